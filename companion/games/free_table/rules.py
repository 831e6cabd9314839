"""The rules of the free table, which are only those that its set-up gives."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from companion.engine.cues import Cue
from companion.engine.rules import (
    Action,
    Frozen,
    Report,
    Rules,
    Standing,
    TakeTurn,
    TimeLimit,
    Track,
    check_faces,
    with_item,
)
from companion.engine.spinner import sector_of
from companion.games.free_table.options import Options
from companion.i18n import Message, Refusal, say

MOST_DICE = 8
Sides: TypeAlias = Literal[4, 6, 8, 10, 12, 20]


class Next(Action, frozen=True, tag="next"):
    pass


class DrawFirst(Action, frozen=True, tag="first"):
    pass


class Roll(Action, frozen=True, tag="roll"):
    dice: Annotated[tuple[int, ...], Meta(min_length=1, max_length=MOST_DICE)]
    sides: Sides = 6


class Spin(Action, frozen=True, tag="spin"):
    roll: int


class End(Action, frozen=True, tag="end"):
    winners: tuple[int, ...] = ()


class State(Frozen, frozen=True):
    options: Options
    values: tuple[tuple[int, ...], ...]
    """By counter, and then by seat. A shared counter has one value."""
    players: int
    turn: int = 0
    turns: int = 1
    roll: Roll | None = None
    spin: int | None = None
    winners: tuple[int, ...] | None = None

    @property
    def alive(self) -> list[int]:
        pairs = list(zip(self.options.counters, self.values, strict=True))
        return [
            seat
            for seat in range(self.players)
            if not any(c.reached(c.lose, values[0 if c.shared else seat]) for c, values in pairs)
        ]

    def after(self, seat: int) -> int:
        clockwise = ((seat + places) % self.players for places in range(1, self.players + 1))
        return next((other for other in clockwise if other in self.alive), seat)

    def bank(self, seat: int) -> TimeLimit:
        return TimeLimit(f"seat {seat}", self.options.seconds, is_bank=True)


def dice_line(roll: Roll) -> Message:
    line = say("{n}d{sides}: {dice}", n=len(roll.dice), sides=roll.sides, dice=roll.dice)
    return (
        say("{what}, {total} in all", what=line, total=sum(roll.dice))
        if len(roll.dice) > 1
        else line
    )


def _next(state: State, action: Next, seat: int, report: Report) -> State:
    _check_alive(state, seat)
    return _hand_on(state, seat, report)


def _hand_on(state: State, seat: int, report: Report) -> State:
    turn = state.after(seat) if state.options.turns else state.turn
    line = (
        say("{who} to play", who=turn)
        if state.options.turns
        else say("Turn {n}", n=state.turns + 1)
    )
    report.tell(line, Cue.TURN)
    return state.but(turn=turn, turns=state.turns + 1)


def _take_turn(state: State, action: Action, seat: int, report: Report) -> State:
    _check_alive(state, seat)
    report.reveals = isinstance(action, DrawFirst)
    line = say("{who} is drawn as first player") if report.reveals else say("{who} to play")
    report.tell(line.given(who=seat), Cue.TURN)
    return state.but(turn=seat, turns=state.turns + 1)


def _roll(state: State, action: Roll, seat: int, report: Report) -> State:
    check_faces(action.dice, action.sides)
    report.tell(dice_line(action))
    report.reveals = True
    return state.but(roll=Roll(action.dice, action.sides))


def _spin(state: State, action: Spin, seat: int, report: Report) -> State:
    weights = [sector.weight for sector in state.options.spinner]
    if not 0 <= action.roll < sum(weights):
        raise Refusal(say("This table’s spinner has no such roll."))
    sector = state.options.spinner[sector_of(weights, action.roll)]
    report.tell(say("The spinner: {name}", name=sector.name), Cue.SUCCESS)
    report.reveals = True
    return state.but(spin=action.roll)


def _end(state: State, action: End, seat: int, report: Report) -> State:
    if not set(action.winners) <= set(range(state.players)):
        raise Refusal(say("Choose the winners among the players."))
    report.tell(say("The game ends"))
    return _finish(state, sorted(set(action.winners)), report)


def _check_alive(state: State, seat: int) -> None:
    if seat not in state.alive:
        raise Refusal(say("{who} is already out.", who=seat))


def _finish(state: State, winners: list[int], report: Report) -> State:
    report.log.extend([say("{who} wins", who=seat) for seat in winners] or [say("Nobody wins")])
    return state.but(winners=tuple(winners))


_PLAYS: dict[type[Action], Callable[[State, Any, int, Report], State]] = {
    Next: _next,
    TakeTurn: _take_turn,
    DrawFirst: _take_turn,
    Roll: _roll,
    Spin: _spin,
    End: _end,
}


class FreeTable(Rules[State]):
    id = "free-table"
    title = say("Free table")
    players = range(1, 7)
    options = Options
    actions = tuple(_PLAYS)
    state = State

    def start(self, players: int, options: Options) -> State:
        options.check()
        values = tuple((c.start,) * (1 if c.shared else players) for c in options.counters)
        return State(options, values, players)

    def apply(self, state: State, action: Action, seat: int, report: Report) -> State:
        return _PLAYS[type(action)](state, action, seat, report)

    def correct(self, state: State, track: Track, value: int, report: Report) -> State:
        index = [counter.name for counter in state.options.counters].index(track.name)
        counter, was_alive = state.options.counters[index], state.alive
        values = with_item(state.values[index], track.seat or 0, value)
        state = state.but(values=with_item(state.values, index, values))
        concerned = [seat for seat in state.alive if track.seat in (seat, None)]
        if counter.reached(counter.win, value) and concerned:
            return _finish(state, concerned, report)
        if len(state.alive) >= len(was_alive):
            return state
        if track.seat is not None:
            report.tell(say("{who} is out", who=track.seat), Cue.ELIMINATED)
        if len(state.alive) <= 1:
            return _finish(state, state.alive, report)
        return state if state.turn in state.alive else _hand_on(state, state.turn, report)

    def tracks(self, state: State) -> Iterator[Track]:
        for counter, values in zip(state.options.counters, state.values, strict=True):
            least, most = counter.bounds
            label = say("{what}", what=counter.name)
            for seat, value in enumerate(values):
                yield Track(
                    counter.name, label, value, most, least, None if counter.shared else seat
                )

    def standing(self, state: State) -> Standing:
        return Standing(state.turn, state.winners is not None, state.winners or ())

    def time_limit(self, state: State) -> TimeLimit | None:
        if state.options.timer == "none" or state.winners is not None:
            return None
        if state.options.timer == "bank":
            return state.bank(state.turn)
        return TimeLimit(f"turn {state.turns}", state.options.seconds)
