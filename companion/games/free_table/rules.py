"""The rules of the free table, which are only those that its set-up gives."""

from collections.abc import Iterator, Sequence

from companion.engine.actions import Action, Adjust, DrawFirst, Next, TakeTurn
from companion.engine.cues import Cue
from companion.engine.offers import Choice
from companion.engine.rules import (
    Plays,
    Report,
    Rules,
    Standing,
    TimeLimit,
    Track,
    check_faces,
    with_item,
)
from companion.engine.situation import Situation
from companion.engine.spinner import SpinResult, sector_of
from companion.games.free_table.actions import End, Roll, Spin
from companion.games.free_table.chance import RollDice, SpinNeedle
from companion.games.free_table.offers import offers
from companion.games.free_table.options import Options
from companion.games.free_table.state import State
from companion.i18n import Message, Refusal, Text, dotted, say
from companion.people import MOST_SEATS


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
    if isinstance(action, DrawFirst):
        report.tell_first_player(seat)
    else:
        report.tell(say("{who} to play", who=seat), Cue.TURN)
    return state.but(turn=seat, turns=state.turns + 1)


def _roll(state: State, action: Roll, seat: int, report: Report) -> State:
    check_faces(action.dice, action.sides)
    report.tell(dice_line(action))
    report.reveals = True
    return state.but(roll=Roll(action.dice, action.sides))


def _spin(state: State, action: Spin, seat: int, report: Report) -> State:
    weights = state.options.weights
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
    report.log.extend(_victors(winners))
    return state.but(winners=tuple(winners))


def _victors(winners: Sequence[int]) -> list[Message]:
    return [say("{who} wins", who=seat) for seat in winners] or [say("Nobody wins")]


_PLAYS: Plays[State] = {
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
    players = range(1, MOST_SEATS + 1)
    options = Options
    plays = _PLAYS
    state = State
    sent_at_any_time = (Adjust, TakeTurn, RollDice, SpinNeedle)
    sent_in_turn = (Next,)

    def start(self, players: int, options: Options) -> State:
        options.check()
        values = tuple((c.start,) * (1 if c.shared else players) for c in options.counters)
        return State(options, values, players)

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

    def situation(self, state: State, options: Options) -> Situation:
        turn = say("{who} to play", who=state.turn) if options.turns else None
        return Situation(dotted(options.name, turn))

    def summary(self, state: State) -> Text:
        if state.winners is None:
            turn = say("{who} to play", who=state.turn)
            lines = [turn if state.options.turns else say("In progress")]
        elif len(state.winners) > 2:
            lines = [say("{n} winners", n=len(state.winners))]
        else:
            lines = _victors(state.winners)
        return dotted(state.options.name, *lines)

    def round_name(self, state: State) -> Message:
        return say("Round {n}", n=(state.turns - 1) // state.players + 1)

    def title_for(self, options: Options) -> Text:
        return options.name or self.title

    def spin_result(self, state: State, action: Action) -> SpinResult | None:
        return SpinResult(state.options.weights, action.roll) if isinstance(action, Spin) else None

    def offers(self, state: State, seat: int) -> Iterator[Choice]:
        return offers(state)
