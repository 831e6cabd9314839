"""The one set of rules that plays any game file."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.actions import Action, Adjust, DrawFirst, Next, TakeTurn
from companion.engine.offers import Choice
from companion.engine.pictures import Look, Picture
from companion.engine.rules import Report, Rules, Standing, TimeLimit, Track
from companion.engine.situation import Prompt, Situation
from companion.engine.spinner import SpinResult
from companion.files import plain
from companion.games.shelf import counters, entries, guide, offers, pages, turns
from companion.games.shelf.actions import (
    Change,
    End,
    Enter,
    EnterRound,
    Finish,
    GoOut,
    Roll,
    Spin,
)
from companion.games.shelf.chance import RollDice, SpinNeedle
from companion.games.shelf.formulas import LARGEST
from companion.games.shelf.game_file import GameFile
from companion.games.shelf.judging import ended, finished
from companion.games.shelf.state import State
from companion.games.shelf.terms import opening, options_type
from companion.i18n import Message, Refusal, Text, say

Play: TypeAlias = Callable[[GameFile, State, Any, int, Report], State]

SCORE = "score"


def _finish(game: GameFile, state: State, action: Finish, seat: int, report: Report) -> State:
    is_pending = game.kind != "boxes" and (any(state.open.entries) or state.open.common)
    if game.kind == "categories" or state.open.kind == "final":
        return entries.close(game, state, action, seat, report)
    if is_pending:
        state = entries.close(game, state, action, seat, report)
        if not state.is_in_play or state.open.kind == "final":
            return state
    report.tell(say("The game ends"))
    return finished(game, state, report)


def _end(game: GameFile, state: State, action: End, seat: int, report: Report) -> State:
    if not set(action.winners) <= set(range(state.players)):
        raise Refusal(say("Choose the winners among the players."))
    report.tell(say("The game ends"))
    return ended(game, state, list(map(state.column_of, action.winners)), report)


_ALWAYS: dict[type[Action], Play] = {
    TakeTurn: turns.take_turn,
    DrawFirst: turns.take_turn,
    Roll: turns.roll,
    Spin: turns.spin,
    Finish: _finish,
    End: _end,
}
_ON_COUNTERS: dict[type[Action], Play] = {
    Next: counters.end_turn,
    GoOut: counters.go_out,
    **_ALWAYS,
}
_ON_A_SHEET: dict[type[Action], Play] = {
    Enter: entries.enter,
    EnterRound: entries.enter_round,
    Next: entries.close,
    Change: entries.change,
    **_ALWAYS,
}


class ShelfRules(Rules[State]):
    state: type[State] = State
    tells_bounds = True
    sent_at_any_time = (Enter, EnterRound, Next, Adjust, GoOut, TakeTurn, RollDice, SpinNeedle)

    def __init__(self, game: GameFile, file: str | None) -> None:
        self.game, self.file = game, file
        self.id, self.title, self.players = game.id, game.name, game.seats
        self.options = options_type(game)
        plays: Mapping[type[Action], Play] = (
            _ON_COUNTERS if game.kind == "counters" else _ON_A_SHEET
        )
        self.plays = {kind: partial(self._play, play) for kind, play in plays.items()}

    def game_of(self, state: State) -> GameFile:
        return self.game

    def start(self, players: int, options: Any) -> State:
        return opening(self.game, State(players=players), options)

    def _play(self, play: Play, state: State, action: Action, seat: int, report: Report) -> State:
        if state.phase == "verdict" and not isinstance(action, End | Change):
            raise Refusal(say("Play is over: say who has won."))
        return play(self.game_of(state), state, action, seat, report)

    def correct(self, state: State, track: Track, value: int, report: Report) -> State:
        game = self.game_of(state)
        names = (track.name, game.main_counter if track.name == SCORE else None)
        for gauge in counters.gauges(game, state):
            if gauge.track.name in names and gauge.track.seat == track.seat:
                moved = counters.moved(game, state, gauge, value, report)
                return counters.after_a_move(game, state, moved, report)
        return entries.corrected(game, state, track.seat or 0, value, report)

    def tracks(self, state: State) -> Iterator[Track]:
        game = self.game_of(state)
        live = [gauge.track for gauge in counters.gauges(game, state)]
        if self.file and SCORE not in game.counter:
            main = game.counter.get(game.main_counter or "")
            least = -LARGEST if game.least is None else game.least
            least, most = (main.least, main.most) if main else (least, LARGEST)
            for seat in range(state.players):
                total = state.totals[state.column_of(seat)]
                yield Track(SCORE, main.label if main else say("Score"), total, most, least, seat)
            live = [replace(t, minor=True) if t.name == game.main_counter else t for t in live]
        yield from live

    def standing(self, state: State) -> Standing:
        wins, totals = state.terms.wins, state.totals
        by_seat = tuple(totals[state.column_of(seat)] for seat in range(state.players))
        return Standing(
            state.turn,
            over=state.winners is not None,
            winners=state.winners or (),
            score=sum(totals) if wins == "together" else None,
            scores=by_seat if state.terms.is_a_race else (),
            lowest_wins=wins == "lowest",
        )

    def time_limit(self, state: State) -> TimeLimit | None:
        timer = self.game_of(state).timer
        if not (timer and state.terms.seconds and state.is_in_play) or state.open.kind == "final":
            return None
        if timer.bank:
            return state.bank(state.turn)
        return TimeLimit(f"turn {state.turns}", state.terms.seconds)

    def situation(self, state: State, options: Any) -> Situation:
        return guide.situation(self.game_of(state), state)

    def summary(self, state: State) -> Text:
        return guide.summary(self.game_of(state), state)

    def round_name(self, state: State) -> Message:
        return guide.round_name(self.game_of(state), state)

    def spin_result(self, state: State, action: Action) -> SpinResult | None:
        weights = self.game_of(state).weights
        return SpinResult(weights, action.roll) if isinstance(action, Spin) else None

    def look(self, players: int, options: Any) -> Look:
        return Look(self.game.emblem, self.game.colour)

    def picture(self, state: State) -> Picture | None:
        return pages.picture(self.game_of(state), state)

    def remark(self, state: State, seat: int) -> Text:
        return pages.remark(self.game_of(state), state, seat)

    def prompt(self, state: State, seat: int) -> Prompt:
        return pages.prompt(self.game_of(state), state, seat)

    def first_player(self, state: State) -> int:
        return state.first

    def is_private(self, state: State, action: Action) -> bool:
        names = map(plain, action.values) if isinstance(action, Enter) else ()
        return state.is_in_play and not set(entries.sealed(state)).isdisjoint(names)

    def secret(self, state: State, seat: int) -> Struct | None:
        return pages.secret(state, seat)

    def offers(self, state: State, seat: int) -> Iterator[Choice]:
        return offers.offers(self.game_of(state), state, seat)

    def may_send(self, state: State, action: Action, sender: int) -> bool:
        return action.seat == sender and offers.may_send(self.game_of(state), state, action, sender)
