"""Traqué's board: the tower and, beside it, one player's screen or two players' panels."""

from collections.abc import Sequence
from functools import partial

from companion.engine.offers import Choice, Offer
from companion.games.traque import offers
from companion.games.traque.actions import StartFight
from companion.games.traque.scanning import first_round
from companion.games.traque.state import State
from companion.i18n import say
from companion.table.moment import Hold
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.counting import counting
from ui.touch.games.traque.encounter import face_lars
from ui.touch.games.traque.fight import card_effect
from ui.touch.games.traque.habits import habit_checks
from ui.touch.games.traque.moments import lead_up
from ui.touch.games.traque.pair import pair
from ui.touch.games.traque.pending import Pending
from ui.touch.games.traque.result import result
from ui.touch.games.traque.solo import solo
from ui.touch.games.traque.tower import climb
from ui.touch.kit.layout import Element, Row


class TraqueBoard(Board[State]):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game)
        self._pending = Pending(game)

    def build(self) -> Element:
        game, pending = self.game, self._pending
        if pending.counting:
            return counting(game, pending)
        return Row(climb(game), (solo if game.state.solo else pair)(game, pending), gap=6)

    def primary(self) -> Command | Offer:
        state = self.game.state
        if state.waiting:
            return offers.KEEP_ROLL
        if state.fight:
            return self._pending.next_round(state.fight).offer
        if state.at_the_top and not self._pending.counting:
            return Command(say("Face Lars"), partial(face_lars, self.game))
        return offers.hand_over(state) if state.names_who_acts else offers.hide(state)

    def secondary(self) -> Command | Offer | None:
        """Where turns are followed, most just end, so hiding, which costs, is not coloured."""
        game, state = self.game, self.game.state
        if state.fight:  # Two players have it on the fighter's panel.
            return Command(say("Card effect"), partial(card_effect, game)) if state.solo else None
        return offers.hide(state) if state.names_who_acts and not state.waiting else None

    def sequel(self, offer: Offer) -> Choice | None:
        if not isinstance(offer.action, StartFight):
            return None
        return first_round(self.game.state, offer.action, real_dice=self._pending.habits.real_dice)

    def result(self) -> Element:
        return result(self.game)

    def menu(self) -> Sequence[Element]:
        return habit_checks(self._pending.habits, self._pending.toggle, self.game.colour)

    def animation(self, hold: Hold[State]) -> Animation | None:
        return lead_up(self.game, hold.moment)

    def moved(self) -> None:
        self._pending.moved()
