"""Traqué's board: the counters above and, below, whatever the player is in the middle of."""

from collections.abc import Sequence
from functools import partial

from companion.engine.offers import Offer
from companion.games.traque import dice, offers, rolls
from companion.games.traque.actions import Attack, Reroll, TakeTest, Win
from companion.games.traque.state import State
from companion.i18n import say
from companion.table.moment import Hold
from ui.touch import theme
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.frame.corrections import corrector
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.counters import counters
from ui.touch.games.traque.explore import climb_panel, face_lars, spoils_panel, test_panel
from ui.touch.games.traque.fight import fight_panels, round_button
from ui.touch.games.traque.habits import habit_checks
from ui.touch.games.traque.inventory import inventory_panel
from ui.touch.games.traque.pending import Pending
from ui.touch.games.traque.result import result
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.dice import Tumble
from ui.touch.kit.layout import Column, Element, Row


class TraqueBoard(Board[State]):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game)
        self._pending = Pending(game)

    def build(self) -> Element:
        if self._pending.counting:
            return Column(counters(self.game, self._pending), self._counting_bar())
        return Column(
            counters(self.game, self._pending),
            self.game.facing(self.game.state.active, self._below()).weighted(1.3),
        )

    def primary(self) -> Command | Offer:
        state = self.game.state
        if state.waiting:
            return offers.KEEP_ROLL
        if state.fight:
            return round_button(self.game, self._pending, state.fight)
        if self._looting:
            return Command(say("Continue"), self._leave_spoils)
        if state.at_the_top and not self._pending.counting:
            return Command(say("Face Lars"), partial(face_lars, self.game))
        return offers.hide(state) if state.solo else offers.hand_over(state)

    def secondary(self) -> Offer | None:
        """With two players most turns just end, so hiding, which costs, is not the coloured one."""
        state = self.game.state
        if state.solo or state.waiting or (state.fight and state.fight.round == 1):
            return None
        return offers.hand_over(state) if state.fight else offers.hide(state)

    def result(self) -> Element:
        return result(self.game)

    def menu(self) -> Sequence[Element]:
        return habit_checks(self._pending.habits, self._pending.toggle, self.game.colour)

    def animation(self, hold: Hold[State]) -> Animation | None:
        roll, action = hold.moment.step.state.roll, hold.moment.action
        if roll is None or not isinstance(action, TakeTest | Attack | Reroll):
            return None
        kept = [die for die, face in enumerate(action.dice) if face is None]
        verdict = str(rolls.verdict(roll)).capitalize()
        tumble = Tumble(dice.values(roll), roll.sides, verdict, kept)
        return Animation(self.game.facing(roll.seat, tumble), Tumble.SECONDS)

    def moved(self) -> None:
        self._pending.moved()

    @property
    def _looting(self) -> bool:
        return (
            self.game.state.beaten is not None
            and not self._pending.spoils_seen
            and not self._pending.counting
        )

    def _below(self) -> Element:
        state = self.game.state
        if state.fight:
            return fight_panels(self.game, self._pending, state.fight)
        inventory = inventory_panel(self.game).weighted(1.72)
        if state.beaten and self._looting:
            return Row(spoils_panel(self.game, state.beaten).weighted(1.94), inventory)
        return Row(
            test_panel(self.game, self._pending), climb_panel(self.game).weighted(0.9), inventory
        )

    def _leave_spoils(self) -> None:
        self._pending.spoils_seen = True
        self.game.stage.refresh()

    def _counting_bar(self) -> Element:
        full = Button(
            say("Show dice and inventory"), partial(self._pending.toggle, "counters_only")
        )
        return Row(full, Button(say("Lars is beaten"), self._declare_victory)).sized(theme.TARGET)

    def _declare_victory(self) -> None:
        def rows() -> list[Element]:
            hostages = [track for track in self.game.tracks() if track.name.endswith("hostages")]
            return [
                *(
                    corrector(self.game, track, named=not self.game.state.solo)
                    for track in hostages
                ),
                primary(say("Count the score"), self.game.plays(Win()), self.game.colour).sized(
                    theme.BAR
                ),
            ]

        self.game.open(Dialog(say("How many hostages?"), rows))
