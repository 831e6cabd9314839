"""A position of the game as the Table hands it out, and the hold that may keep it back."""

from collections.abc import Callable
from typing import Generic

from msgspec import Struct

from companion.engine.actions import Action
from companion.engine.rules import S
from companion.engine.spinner import SpinResult
from companion.engine.step import Step
from companion.engine.view import View


class Moment(Struct, Generic[S], frozen=True):
    revision: int
    step: Step[S]
    action: Action | None
    """The step's own. The opening position has none."""
    view: View
    redo: Step[S] | None
    played: bool = False
    """It was reached by playing, not by undo, redo or opening the game."""
    saved: bool = True
    sender: int | None = None
    """The seat that played it from a device of its own."""


class Hold(Generic[S]):
    """Keeps a saved result from every subscriber while the dice roll or the needle turns."""

    def __init__(
        self, moment: Moment[S], spin: SpinResult | None, ended: Callable[[], None]
    ) -> None:
        self.moment, self.spin = moment, spin
        self.keepers: set[object] = set()
        self._ended: Callable[[], None] | None = ended

    def keep(self, keeper: object) -> None:
        self.keepers.add(keeper)

    def let_go(self, keeper: object) -> None:
        """The hold ends with its last keeper."""
        self.keepers.discard(keeper)
        if not self.keepers:
            self.end()

    def end(self) -> None:
        """Show the result now, whoever is still keeping it."""
        ended, self._ended = self._ended, None
        if ended:
            ended()
