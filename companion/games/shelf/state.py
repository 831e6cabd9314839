"""Where a game from the shelf stands.

It holds every result of a formula that the frame needs, so a formula can fail only while an action
is played, which refuses that action. Whatever is "by column" is by seat, or by team.
"""
# ruff: noqa: RUF012 (msgspec copies an empty default)

from typing import Literal, TypeAlias

from companion.engine.rules import Frozen, TimeLimit
from companion.games.shelf.actions import Roll

Values: TypeAlias = dict[str, int]
"""By field. A yes is 1, and a choice is its place in the list."""


class Terms(Frozen, frozen=True, kw_only=True, omit_defaults=True):
    """What the file's formulas and the house rules settle as the game starts."""

    options: Values = {}
    teams: int = 0
    rounds: int = 0
    wins: str = "table"
    start: int = 0
    seconds: int = 0
    increment: int = 0
    spinner: int = 0
    """The total of its weights."""
    secret: tuple[str, ...] = ()
    """Fields."""

    @property
    def is_a_race(self) -> bool:
        """The totals decide who wins."""
        return self.wins in ("highest", "lowest")


class Line(Frozen, frozen=True, kw_only=True, omit_defaults=True):
    """A round, one player's turn, the final count or a correction: what was entered and scored."""

    kind: Literal["round", "turn", "final", "correction"] = "round"
    number: int = 1
    """Of the round. For a turn, how many its player has had."""
    seat: int = 0
    """Who dealt, or who played."""
    entries: tuple[Values, ...] = ()
    """By column."""
    common: Values = {}
    scores: tuple[int | None, ...] = ()
    """By column, once it is scored. None for whoever had no part in it."""
    totals: tuple[int, ...] = ()
    carried: tuple[Values, ...] = ()
    marks: tuple[tuple[int, int], ...] = ()
    """Each is a column, and the place of a note in the file."""
    out: tuple[int, ...] = ()


class State(Frozen, frozen=True, kw_only=True):
    players: int
    terms: Terms = Terms()
    phase: Literal["play", "verdict"] = "play"
    """In the verdict, play is over and the table is asked who has won."""
    turn: int = 0
    """Who plays, or who deals."""
    turns: int = 1
    first: int = 0
    """A round is in when the turn comes back to this seat."""
    round: int = 1
    moves: tuple[int, ...] = ()
    """By seat, the turns that were ended. Each earns the time bank's increment."""

    lines: tuple[Line, ...] = ()
    open: Line = Line()
    """What is being entered. A sheet of boxes is all here."""
    values: tuple[tuple[int, ...], ...] = ()
    """By counter, and then by seat. A shared one has one value, and an opponent's one for each."""

    totals: tuple[int, ...] = ()
    ranks: tuple[int, ...] = ()
    """By column, from 1. Those who are level share a rank."""
    beaten: tuple[int, ...] = ()
    """The columns that the rules put out, whether or not they have confirmed it."""
    out: tuple[int, ...] = ()
    """The columns that have left the game, the earliest first."""
    conceded: tuple[int, ...] = ()
    """Of those, the ones who left without being beaten."""
    winners: tuple[int, ...] | None = None
    """Seats."""

    roll: Roll | None = None
    rolls: int = 0
    """In this turn."""
    spin: int | None = None

    @property
    def columns(self) -> range:
        return range(self.terms.teams or self.players)

    def column_of(self, seat: int) -> int:
        return seat % len(self.columns)

    def seats_of(self, column: int) -> range:
        return range(column, self.players, len(self.columns))

    @property
    def playing(self) -> list[int]:
        """Columns."""
        return [column for column in self.columns if column not in self.out]

    @property
    def alive(self) -> list[int]:
        """Seats."""
        return [seat for seat in range(self.players) if self.column_of(seat) not in self.out]

    @property
    def is_in_play(self) -> bool:
        return self.winners is None and self.phase == "play"

    def after(self, seat: int, way: int = 1) -> int:
        around = ((seat + way * places) % self.players for places in range(1, self.players + 1))
        return next((other for other in around if other in self.alive), seat)

    def counted(self, counter: int, kind: str, seat: int) -> tuple[int, ...]:
        """What one seat has on a counter: one value, or one from each opponent."""
        values = self.values[counter]
        if kind != "opponent":
            return (values[0 if kind == "shared" else seat],)
        return tuple(values[seat * self.players + by] for by in self.columns if by != seat)

    def bank(self, seat: int) -> TimeLimit:
        earned = self.terms.increment * self.moves[seat]
        return TimeLimit(f"seat {seat}", self.terms.seconds + earned, is_bank=True)
