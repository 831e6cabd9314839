"""What a game file says. These types are the format, which docs/game-files.md describes."""
# ruff: noqa: RUF012 (msgspec copies an empty default)

import re
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from companion.engine.rules import Frozen
from companion.games.shelf.actions import MOST_DICE, Entered, Sides
from companion.games.shelf.formulas import Formula
from companion.games.shelf.options import FARTHEST, MOST_SECTORS, Value
from companion.i18n import Message
from companion.people import MOST_SEATS

FORMAT = 1
NOBODY = -1
"""What a field of the kind `player` holds until someone is chosen."""

Kind: TypeAlias = Literal["rounds", "categories", "turns", "boxes", "counters"]
FieldKind: TypeAlias = Literal["number", "choice", "yes-no", "player"]
Wins: TypeAlias = Literal["highest", "lowest", "last", "together", "table"]
Colour: TypeAlias = Literal[
    "pink", "red", "orange", "amber", "yellow", "green", "teal", "blue", "purple", "sand"
]
Emblem: TypeAlias = Literal[
    "meeple", "cards", "grid", "club", "temple", "hat", "skittles", "dice", "skull",
    "bird", "wheat", "hexagons", "bull", "target", "tile", "shield", "pencil", "list",
]  # fmt: skip

Label: TypeAlias = Annotated[Message, Meta(extra={"longest": 40})]
Sentence: TypeAlias = Annotated[Message, Meta(extra={"longest": 200})]
Seats: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_SEATS)]


class Field(Frozen, frozen=True, kw_only=True):
    """Something that is entered: by a player, for a round as a whole, or as a house rule."""

    label: Label
    kind: FieldKind = "number"
    choices: Annotated[dict[str, Label], Meta(max_length=12)] = {}
    least: Value = -FARTHEST
    most: Value = FARTHEST
    step: Annotated[int, Meta(ge=1, le=FARTHEST)] = 1
    default: Entered = None
    """A field that has none is asked for."""
    help: Sentence | None = None
    nobody: Label | None = None
    """What it means to choose no player, if "Nobody" would not say it."""
    when: Formula | None = None
    first: bool = False
    """Everyone enters it before anyone goes on to the others."""
    secret: Formula | None = None
    """It is hidden until everyone has entered it."""
    score: Formula | None = None
    """What it is worth, if not its own value."""
    dice: Formula | None = None
    """What the dice would put in this box."""

    @property
    def numbers(self) -> list[int]:
        """What its choices stand for in formulas, if every one of them is a number."""
        are_numbers = all(re.fullmatch(r"-?[0-9]{1,6}", word) for word in self.choices)
        return list(map(int, self.choices)) if are_numbers else []

    @property
    def allowed(self) -> range:
        return range(self.least, self.most + 1, self.step)


class Subtotal(Frozen, frozen=True, kw_only=True):
    label: Label
    score: Formula
    after: str = ""
    """The field under which it is shown. It comes last by default."""


class Carry(Frozen, frozen=True, kw_only=True):
    """A value that each player takes from one round or turn to the next."""

    start: Value = 0
    next: Formula


class Counter(Frozen, frozen=True, kw_only=True):
    label: Label
    kind: Literal["player", "shared", "title", "opponent"] = "player"
    """One for each player, one for all, a yes that one player holds, or one for each opponent."""
    start: Value = 0
    least: Value = -FARTHEST
    most: Value = FARTHEST
    win: Value | None = None
    lose: Value | None = None
    end: Value | None = None
    """Unlike the other two, this mark is judged when the round is in."""
    costs: str = ""
    """Another counter, which falls as this one rises."""

    def reached(self, mark: int | None, value: int) -> bool:
        """At the mark, or past it on the side away from the start."""
        return mark is not None and (value >= mark if mark > self.start else value <= mark)


class Note(Frozen, frozen=True, kw_only=True):
    """A part of the explanation of a score."""

    text: Sentence
    when: Formula | None = None
    mark: Annotated[Message, Meta(extra={"longest": 6})] | None = None


class Caution(Frozen, frozen=True, kw_only=True):
    text: Sentence
    when: Formula
    refuse: bool = False


class Timer(Frozen, frozen=True, kw_only=True):
    seconds: Formula
    """0 does without the timer."""
    bank: bool = False
    increment: Formula | None = None


class Dice(Frozen, frozen=True, kw_only=True):
    count: Annotated[int, Meta(ge=1, le=MOST_DICE)]
    sides: Sides = 6
    rolls: Annotated[int, Meta(ge=1, le=9)] = 1
    """In one turn. Dice may be held between them."""


class Sector(Frozen, frozen=True, kw_only=True):
    label: Label
    weight: Annotated[int, Meta(ge=1, le=99)] = 1


class Example(Frozen, frozen=True, kw_only=True):
    players: Seats | None = None
    options: dict[str, Entered] = {}
    play: tuple[dict[str, Entered | tuple[Entered, ...]], ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...] | None = None
    out: tuple[int, ...] | None = None


class GameFile(Frozen, frozen=True, kw_only=True):
    format: int
    id: str
    name: Label
    players: Annotated[tuple[Seats, ...], Meta(min_length=1, max_length=2)] = (1, MOST_SEATS)
    kind: Kind = "rounds"
    colour: Colour = "pink"
    emblem: Emblem = "meeple"
    goal: Sentence | None = None
    help: Annotated[
        tuple[Annotated[Message, Meta(extra={"longest": 400})], ...], Meta(max_length=6)
    ] = ()

    teams: Formula | None = None
    dealer: Literal["none", "clockwise", "anticlockwise"] = "none"
    turns: bool = True
    """Whether a game of counters follows whose turn it is."""

    start: Formula | None = None
    score: Formula | None = None
    reset: Formula | None = None
    least: Value | None = None
    final_score: Formula | None = None

    rounds: Formula | None = None
    end: Formula | None = None
    win: Formula | None = None
    out: Formula | None = None
    confirm_out: bool = False
    wins: str = "highest"
    """One of `Wins`, or the name of an option that chooses among them."""
    ties: Annotated[tuple[Formula, ...], Meta(max_length=6)] = ()

    option: Annotated[dict[str, Field], Meta(max_length=8)] = {}
    player: Annotated[dict[str, Field], Meta(max_length=30)] = {}
    round: Annotated[dict[str, Field], Meta(max_length=12)] = {}
    final: Annotated[dict[str, Field], Meta(max_length=8)] = {}
    counter: Annotated[dict[str, Counter], Meta(max_length=10)] = {}
    subtotal: Annotated[dict[str, Subtotal], Meta(max_length=10)] = {}
    carry: Annotated[dict[str, Carry], Meta(max_length=10)] = {}
    formulas: Annotated[dict[str, Formula], Meta(max_length=60)] = {}
    note: Annotated[tuple[Note, ...], Meta(max_length=20)] = ()
    warning: Annotated[tuple[Caution, ...], Meta(max_length=20)] = ()

    timer: Timer | None = None
    dice: Dice | None = None
    spinner: Annotated[tuple[Sector, ...], Meta(max_length=MOST_SECTORS)] = ()
    example: Annotated[tuple[Example, ...], Meta(max_length=40)] = ()

    @property
    def seats(self) -> range:
        return range(self.players[0], self.players[-1] + 1)

    @property
    def fields(self) -> dict[str, Field]:
        return self.option | self.player | self.round | self.final

    @property
    def deal_way(self) -> int:
        """By how many seats the deal moves on."""
        return {"clockwise": 1, "anticlockwise": -1, "none": 0}[self.dealer]

    @property
    def is_by_turns(self) -> bool:
        return self.kind in ("turns", "boxes") or (self.kind == "counters" and self.turns)

    @property
    def is_live(self) -> bool:
        """Its totals follow what is on the table, rather than adding up line after line."""
        return self.kind in ("boxes", "counters")

    @property
    def main_counter(self) -> str | None:
        """With no formula for the score, the first counter that each player has is the score."""
        own = (name for name, counter in self.counter.items() if counter.kind == "player")
        return None if self.score else next(own, None)

    @property
    def weights(self) -> list[int]:
        return [sector.weight for sector in self.spinner]
