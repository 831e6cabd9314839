"""For the games in which a turn may end by itself."""

from typing import Any

from companion.engine.actions import Action, DrawFirst, Next, TakeTurn
from companion.i18n import say
from ui.touch.frame.board import Command
from ui.touch.frame.live_game import LiveGame


class HandOver:
    """Stands in for "end the turn", which out of habit would then end the next player's."""

    def __init__(self, game: LiveGame[Any], *deliberate: type[Action]) -> None:
        self._game = game
        self._deliberate: tuple[type[Action], ...] = (Next, TakeTurn, DrawFirst, *deliberate)
        self._turn = game.turn
        self.is_unnoticed = False

    def moved(self) -> None:
        moment, before, self._turn = self._game.moment, self._turn, self._game.turn
        by_itself = moment.played and not isinstance(moment.action, self._deliberate)
        self.is_unnoticed = by_itself and self._turn != before

    def command(self) -> Command:
        return Command(self._game.spell(say("Over to {who}", who=self._turn)), self._notice)

    def _notice(self) -> None:
        self.is_unnoticed = False
        self._game.stage.refresh()
