"""Following the table: the camera looks all the time, and what it sees is offered in the frame."""

from collections.abc import Callable
from typing import Any

from kivy.clock import Clock
from msgspec.structs import replace

from companion.engine.actions import Action
from companion.engine.cues import Cue
from companion.engine.offers import Choice, Menu, Offer, Reading, offers_in
from companion.i18n import Refusal
from ui.touch.cards.aiming import Aiming
from ui.touch.cards.mat import Mat
from ui.touch.cards.viewfinder import Viewfinder
from ui.touch.frame.board import Board
from ui.touch.frame.choices import ask
from ui.touch.frame.in_play import InPlay, identities
from ui.touch.kit.layout import Element

_FRAME_SECONDS = 1 / 10


class Following:
    """It only offers: every step still takes a tap."""

    def __init__(self, screen: Element, board: Board[Any], changed: Callable[[], None]) -> None:
        self._screen = screen
        self.game, self.board, self._changed = board.game, board, changed
        self._ticks = Clock.schedule_interval(self._look, _FRAME_SECONDS)
        self.cards = InPlay(self.game)
        self.reading: Reading | None = None

    def stop(self) -> None:
        self._ticks.cancel()
        self.mat.look_away()

    @property
    def mat(self) -> Mat:
        return self.game.equipment.station.mat_for(self.game.table.setup.rules.id)

    def read(self) -> None:
        """Once the cards or the game have changed."""
        self.cards, self._changes = InPlay(self.game), self.mat.changes
        reading = self.cards.reading()
        self.reading = self._as_allowed(reading) if reading else None

    @property
    def choices(self) -> tuple[Choice, ...]:
        return self.reading.choices if self.reading else ()

    def choose(self, choice: Choice) -> None:
        game, sequel = self.game, self.sequel(choice)
        self.cards.choose(choice)
        if isinstance(choice, Offer) and isinstance(sequel, Menu):
            ask(game, sequel, choice.action.seat)
        elif isinstance(sequel, Offer):
            # It answers the step just played, which a slow disk may not have shown yet.
            game.table.play(sequel.action)
            game.equipment.linger()

    def sequel(self, choice: Choice) -> Choice | None:
        return self.board.sequel(choice) if isinstance(choice, Offer) else None

    def answered(self, action: Action) -> None:
        """Cards count once, whether their offer is tapped or the same is entered another way."""
        alike = [
            (each.action != action, place)
            for place, choice in enumerate(self.choices)
            for each in offers_in([choice])
            if type(each.action) is type(action)
        ]
        if self.reading and alike:
            used = self.cards.used(self.reading, self.choices[min(alike)[1]])
            self.game.equipment.station.played.in_the_next_step(identities(used))

    def _as_allowed(self, reading: Reading) -> Reading:
        """With only what is due, and what the rules would accept. If that is nothing, why."""
        due = reading.choices if reading.due is None else reading.due
        refusals = [self._refusal(each) for each in due]
        allowed = tuple(each for each, refusal in zip(due, refusals, strict=True) if not refusal)
        if refusals and refusals[0] and not allowed:
            return replace(reading, summary=refusals[0].reason, choices=())
        return replace(reading, choices=allowed)

    def _refusal(self, choice: Choice) -> Refusal | None:
        refusal = None
        for offer in offers_in([choice]):
            try:
                self.game.table.preview(offer.action)
            except Refusal as refused:
                refusal = refused.with_traceback(None)
            else:
                return None
        return refusal

    def _look(self, _: float) -> None:
        stage = self.game.stage
        if not self._screen.on_screen:
            self.mat.look_away()
        elif not isinstance(stage.dialog, Viewfinder | Aiming):
            self.mat.look(self._see, preview=False)

    def _see(self) -> None:
        is_wanted = self._ticks.is_triggered and self._screen.on_screen
        if not is_wanted or self.mat.changes == self._changes:
            return
        had, was_urgent = set(identities(self.cards.shown)), self._is_urgent
        self.read()
        if self._is_urgent and not was_urgent:
            self.game.equipment.signals.play([Cue.TIME_SHORT])
        elif self.reading and not had.issuperset(identities(self.cards.used(self.reading))):
            self.game.tick()
        self.game.stage.unasked(self._changed)

    @property
    def _is_urgent(self) -> bool:
        return self.reading is not None and self.reading.is_urgent
