"""Traqué's board: the counters above and, below, whatever the player is in the middle of."""

from collections.abc import Sequence
from functools import partial

from companion.games.traque import dice, rolls
from companion.games.traque.actions import Accept, Hide, Win
from companion.games.traque.state import EARLIEST_ROOF, LOW_TIME, MOST_TIME, State
from companion.i18n import Text, say
from companion.table import Moment
from hardware.dial.faces import Gauge
from ui.touch import theme
from ui.touch.games.traque import scan
from ui.touch.games.traque.base import Base
from ui.touch.games.traque.counters import counters
from ui.touch.games.traque.explore import climb_panel, face_lars, spoils_panel, test_panel
from ui.touch.games.traque.fight import fight_panels, next_round
from ui.touch.games.traque.habits import habit_checks
from ui.touch.games.traque.inventory import inventory_panel
from ui.touch.games.traque.result import result
from ui.touch.kit.controls import Button, Do, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.dice import Tumble
from ui.touch.kit.layout import Column, Element, Row


class TraqueBoard(Base):
    read = scan.read

    def build(self) -> Element:
        if self.counting:
            return Column(counters(self), self._counting_bar())
        return Column(counters(self), self.facing(self.seat, self._below()).weighted(1.3))

    def phase(self) -> Text:
        turn = "" if self.state.solo else self.spell(say("{who} to play", who=self.seat))
        return " · ".join(str(part) for part in (turn, self._hint()) if part)

    def primary(self) -> tuple[Text, Do]:
        state = self.state
        if state.waiting:
            return say("Keep this roll"), self.plays(Accept())
        if state.fight:
            return next_round(self, state.fight)
        if self._looting:
            return say("Continue"), self._leave_spoils
        if state.at_the_top and not self.counting:
            return say("Face Lars"), partial(face_lars, self)
        return self._hide() if state.solo else self._hand_over(say("End turn"))

    def secondary(self) -> tuple[Text, Do] | None:
        """With two players most turns just end, so hiding, which costs, is not the coloured one."""
        state = self.state
        if state.solo or state.waiting or (state.fight and state.fight.round == 1):
            return None
        return self._hand_over(say("Swap fighters")) if state.fight else self._hide()

    def face(self) -> Gauge:
        time = self.state.time
        return Gauge(time, MOST_TIME, theme.RED if time <= LOW_TIME else theme.BLUE)

    def result(self) -> Element:
        return result(self)

    def menu(self) -> Sequence[Element]:
        return habit_checks(self.habits, self.toggle, self.colour)

    def animation(self, moment: Moment[State]) -> tuple[Element, float] | None:
        roll = moment.step.state.roll
        if roll is None or not moment.step.reveals:
            return None
        kept = [die for die, face in enumerate(moment.step.action["dice"]) if face is None]
        verdict = str(rolls.verdict(roll)).capitalize()
        tumble = Tumble(dice.values(roll), roll.sides, verdict, kept)
        return self.facing(roll.seat, tumble), Tumble.SECONDS

    @property
    def _looting(self) -> bool:
        return self.state.beaten is not None and not self.spoils_seen and not self.counting

    def _hide(self) -> tuple[Text, Do]:
        text = say("Hide, and lose") if self.state.time == 1 else say("Hide (−1 Time)")
        return text, self.plays(Hide())

    def _hand_over(self, text: Text) -> tuple[Text, Do]:
        return text, partial(self.take_turn, self.state.partner_of(self.seat))

    def _hint(self) -> Text:
        state = self.state
        if state.waiting:
            return say("Change the roll, or keep it")
        if state.at_the_top:
            return say("On the Roof")
        if state.fight:
            return say("Fight")
        if self._looting:
            return say("Fight won")
        if state.location >= EARLIEST_ROOF - 2:
            return say("The Roof is card 13, 14 or 15")
        return say("Draw a card, or hide")

    def _below(self) -> Element:
        state = self.state
        if state.fight:
            return fight_panels(self, state.fight)
        inventory = inventory_panel(self).weighted(1.72)
        if state.beaten and self._looting:
            return Row(spoils_panel(self, state.beaten).weighted(1.94), inventory)
        return Row(test_panel(self), climb_panel(self).weighted(0.9), inventory)

    def _leave_spoils(self) -> None:
        self.spoils_seen = True
        self.refresh()

    def _counting_bar(self) -> Element:
        full = Button(say("Show dice and inventory"), partial(self.toggle, "counters_only"))
        return Row(full, Button(say("Lars is beaten"), self._declare_victory)).sized(theme.TARGET)

    def _declare_victory(self) -> None:
        def rows() -> list[Element]:
            hostages = [track for track in self.tracks() if track.name.endswith("hostages")]
            return [
                *(self.corrector(track, named=not self.state.solo) for track in hostages),
                primary(say("Count the score"), self.plays(Win()), self.colour).sized(theme.BAR),
            ]

        self.open(Dialog(say("How many hostages?"), rows))
