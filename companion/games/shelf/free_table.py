"""The free table: the simplest game file, which its players write on the set-up screen."""

from functools import lru_cache
from typing import Any

import msgspec

from companion.engine.situation import Situation
from companion.games.shelf.formulas import Formula
from companion.games.shelf.game_file import FORMAT, Counter, GameFile, Sector, Timer
from companion.games.shelf.judging import settled
from companion.games.shelf.options import Options
from companion.games.shelf.rules import ShelfRules
from companion.games.shelf.state import State
from companion.games.shelf.terms import opening
from companion.i18n import Text, as_written, dotted, say


class FreeState(State, frozen=True, kw_only=True):
    options: Options


@lru_cache(maxsize=8)
def game_file_of(options: Options) -> GameFile:
    counters = {
        each.name: Counter(
            label=as_written(each.name),
            kind="shared" if each.shared else "player",
            start=each.start,
            least=each.bounds[0],
            most=each.bounds[1],
            win=each.win,
            lose=each.lose,
            end=each.end,
        )
        for each in options.counters
    }
    timer = Timer(
        seconds=Formula(str(options.seconds)),
        bank=options.timer == "bank",
        increment=Formula(str(options.increment)),
    )
    return GameFile(
        format=FORMAT,
        id="free-table",
        name=as_written(options.name) if options.name else say("Free table"),
        kind="counters",
        turns=options.turns,
        wins=options.wins,
        counter=counters,
        timer=None if options.timer == "none" else timer,
        spinner=tuple(Sector(label=as_written(s.name), weight=s.weight) for s in options.spinner),
    )


class FreeTable(ShelfRules):
    state = FreeState
    version = 2

    def __init__(self) -> None:
        super().__init__(game_file_of(Options()), file=None)
        self.options = Options

    def game_of(self, state: State) -> GameFile:
        return game_file_of(_options(state))

    def start(self, players: int, options: Options) -> State:
        options.check()
        return opening(game_file_of(options), FreeState(players=players, options=options))

    def upgrade(self, stored: dict[str, Any], version: int) -> dict[str, Any]:
        """The first form held only the counters, the turn, the dice and the result."""
        old = msgspec.convert(stored, FreeState)
        new = self.start(old.players, old.options)
        state = old.but(terms=new.terms, open=new.open, moves=new.moves)
        state = state.but(round=(old.turns - 1) // old.players + 1)
        upgraded: dict[str, Any] = msgspec.to_builtins(settled(self.game_of(state), state))
        return upgraded

    def title_for(self, options: Options) -> Text:
        return options.name or self.title

    def situation(self, state: State, options: Options) -> Situation:
        return Situation(dotted(options.name, super().situation(state, options).phase))

    def summary(self, state: State) -> Text:
        return dotted(_options(state).name, super().summary(state))


def _options(state: State) -> Options:
    assert isinstance(state, FreeState)
    return state.options
