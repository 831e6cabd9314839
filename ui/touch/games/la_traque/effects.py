"""Dialogs that move several tracks at once: a card's effect, and a bonus printed on a board."""

from collections.abc import Sequence
from functools import partial

from companion.games.la_traque.actions import CardEffect, EnterBonus
from companion.games.la_traque.ambitions import lane_name, lanes_with_bonuses
from companion.games.la_traque.state import Bonus, Gain, Lane
from companion.i18n import say
from companion.store.library import Library
from ui.touch import theme
from ui.touch.games.la_traque.capture import CaptureDialog
from ui.touch.games.la_traque.common import WIDE, Hunt, gain_counters
from ui.touch.kit.controls import Button, Check, choice, primary, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Child, Row

_SHELF = "la-traque-bonuses"


def known_bonuses(library: Library) -> tuple[Bonus, ...]:
    return tuple(library.shelf(_SHELF, Bonus).values())


class EffectDialog(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, board: Hunt) -> None:
        super().__init__(say("Card effect"))
        self._board = board
        self.seat = board.state.turn
        self.gain = Gain()

    def rows(self) -> Sequence[Child]:
        board = self._board
        apply = self.then_close(board.plays(CardEffect(self.gain, seat=self.seat)))
        return [
            *board.seat_buttons(
                lambda seat: self.change(seat=seat), range(len(board.names)), self.seat, columns=2
            ),
            gain_counters(self.gain, range(-9, 10), lambda gain: self.change(gain=gain)),
            Row(
                Button(say("It grants a capture"), self.then_close(self._capture)),
                primary(say("Apply"), apply, board.colour),
            ).sized(theme.BAR),
        ]

    def _capture(self) -> None:
        board = self._board
        if self.gain.changes():
            board.play(CardEffect(self.gain, seat=self.seat))
        board.open(CaptureDialog(board, self.seat, granted=True), self.seat)


class BonusDialog(Dialog):
    """Entered once, a bonus is applied for the rest of this game and in later ones."""

    breadth = WIDE
    is_form = True

    def __init__(self, board: Hunt, seat: int, lane: Lane | None = None, step: int = 0) -> None:
        super().__init__(say("A bonus printed on your board"))
        self._board, self._seat = board, seat
        self._player = board.state.players[seat]
        lane = lane or self._player.lanes[0]
        self._look_at(lane, step or max(1, self._player.reach(lane)))
        if step:  # A trial has just asked for this bonus.
            self.collect = True

    def rows(self) -> Sequence[Child]:
        board, faction = self._board, self._player.faction
        lanes = [
            choice(
                lane_name(faction, lane),
                partial(self._go, lane, 1),
                chosen=lane == self.lane,
                name=lane,
            )
            for lane in lanes_with_bonuses(board.state, self._seat)
        ]
        steps = range(1, {"trial": 4}.get(self.lane, 6 if faction == "cccp" else 31))
        collect = Check(
            say("Collect it now"),
            partial(self.change, collect=not self.collect),
            on=self.collect,
            colour=board.colour,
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
            gain_counters(self.gain, range(10), lambda gain: self.change(gain=gain)),
            Row(
                collect, primary(say("Remember it"), self.then_close(self._save), board.colour)
            ).sized(theme.BAR),
        ]

    def _look_at(self, lane: Lane, step: int) -> None:
        known = self._board.state.bonus(self._player.faction, lane, step)
        self.lane, self.step, self.gain = lane, step, known or Gain()
        self.collect = not known and lane != "trial" and step <= self._player.reach(lane)

    def _go(self, lane: Lane, step: int) -> None:
        self._look_at(lane, step)
        self.refresh()

    def _save(self) -> None:
        self._board.play(EnterBonus(self.step, self.gain, self.lane, self.collect, seat=self._seat))
        library, faction = self._board.shell.store.library, self._player.faction
        key = f"{faction} {self.lane} {self.step}"
        if self.gain.changes():
            library.remember(_SHELF, key, Bonus(faction, self.lane, self.step, self.gain))
        else:
            library.forget(_SHELF, key)
