"""Dialogs that move several tracks at once: a card's effect, and a bonus printed on a board."""

from collections.abc import Sequence
from functools import partial

from companion.games.la_traque.actions import CardEffect, EnterBonus
from companion.games.la_traque.ambitions import lane_name, lanes_with_bonuses, steps_with_bonuses
from companion.games.la_traque.state import LAST_BONUS_STEP, Bonus, Gain, Lane, State
from companion.i18n import say
from companion.store.library import Library
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.la_traque.capture import CaptureDialog
from ui.touch.games.la_traque.forms import WIDE, faction_heading, gain_counters
from ui.touch.kit.controls import Button, Check, choice, primary, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row
from ui.touch.kit.lettering import BOLD

_DRAWER = "la-traque-bonuses"


def known_bonuses(library: Library) -> tuple[Bonus, ...]:
    return tuple(library.drawer(_DRAWER, Bonus).values())


class EffectDialog(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(say("Card effect"))
        self._game, self._seat = game, seat
        self.gain = self.watch(Gain())

    def title_row(self) -> Sequence[Child]:
        return [faction_heading(self._game, self._seat), Label(self.title, BOLD).fitted()]

    def rows(self) -> Sequence[Child]:
        game = self._game
        apply = self.then_close(game.plays(CardEffect(self.gain.value, seat=self._seat)))
        return [
            gain_counters(self.gain.value, range(-9, 10), self.gain.set),
            Row(
                Button(say("It grants a capture"), self.then_close(self._capture)),
                primary(say("Apply"), apply, game.colour),
            ).sized(theme.BAR),
        ]

    def _capture(self) -> None:
        game = self._game
        if self.gain.value.changes():
            game.play(CardEffect(self.gain.value, captures=True, seat=self._seat))
        else:
            game.open(CaptureDialog(game, self._seat, granted=True), self._seat)


class BonusDialog(Dialog):
    """Entered once, a bonus is applied for the rest of this game and in later ones."""

    breadth = WIDE
    is_form = True

    def __init__(
        self, game: LiveGame[State], seat: int, lane: Lane | None = None, step: int = 0
    ) -> None:
        super().__init__(say("A bonus printed on your board"))
        self._game, self._seat = game, seat
        self._player = game.state.players[seat]
        self.gain, self.collect = self.watch(Gain()), self.watch(False)
        lane = lane or self._player.lanes[0]
        self._look_at(lane, min(LAST_BONUS_STEP, step or max(1, self._player.reach(lane))))
        if step:  # It has just been reached.
            self.collect.value = True

    def rows(self) -> Sequence[Child]:
        game, faction = self._game, self._player.faction
        lanes = [
            choice(
                lane_name(faction, lane),
                partial(self._go, lane, 1),
                chosen=lane == self.lane,
                name=lane,
            )
            for lane in lanes_with_bonuses(game.state, self._seat)
        ]
        steps = steps_with_bonuses(faction, self.lane)
        collect = Check(
            say("Collect it now"),
            self.collect.setter(not self.collect.value),
            on=self.collect.value,
            colour=game.colour,
        )
        return [
            Row(*lanes).sized(theme.TARGET) if len(lanes) > 1 else None,
            stepper(
                "step",
                lane_name(faction, self.lane),
                self.step,
                steps,
                lambda by: self._go(self.lane, self.step + by),
            ),
            gain_counters(self.gain.value, range(10), self.gain.set),
            Row(
                collect, primary(say("Remember it"), self.then_close(self._save), game.colour)
            ).sized(theme.BAR),
        ]

    def _look_at(self, lane: Lane, step: int) -> None:
        known = self._game.state.bonus(self._player.faction, lane, step)
        self.lane, self.step, self.gain.value = lane, step, known or Gain()
        self.collect.value = not known and lane != "trial" and step <= self._player.reach(lane)

    def _go(self, lane: Lane, step: int) -> None:
        self._look_at(lane, step)
        self.refresh()

    def _save(self) -> None:
        self._game.play(
            EnterBonus(self.step, self.gain.value, self.lane, self.collect.value, seat=self._seat)
        )
        library, faction = self._game.library, self._player.faction
        key = f"{faction} {self.lane} {self.step}"
        if self.gain.value.changes():
            library.remember(_DRAWER, key, Bonus(faction, self.lane, self.step, self.gain.value))
        else:
            library.forget(_DRAWER, key)
