"""The middle of the game frame. Each game fills it, by overriding these hooks."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple

from companion.engine.offers import Choice, Offer
from companion.engine.rules import S
from companion.i18n import Text
from companion.table.moment import Hold
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Do
from ui.touch.kit.layout import Element


class Command(NamedTuple):
    """One of the frame's buttons."""

    text: Text
    do: Do


class Animation(NamedTuple):
    element: Element
    seconds: float


class Board(ABC, Generic[S]):
    def __init__(self, game: LiveGame[S]) -> None:
        self.game = game

    @abstractmethod
    def build(self) -> Element: ...

    @abstractmethod
    def result(self) -> Element:
        """Takes the board's place once the game is over."""

    @abstractmethod
    def primary(self) -> Command | Offer:
        """The coloured button."""

    def secondary(self) -> Command | Offer | None:
        """A smaller button beside it."""
        return None

    def sequel(self, offer: Offer) -> Choice | None:
        """What the tap goes on to, when it takes an offer that followed cards have made."""
        return None

    def menu(self) -> Sequence[Element]:
        """This game's own entries."""
        return ()

    def animation(self, hold: Hold[S]) -> Animation | None:
        """To play before the result that is held is shown."""
        return None

    def type(self, text: str) -> None:
        """A key of a real keyboard, on a laptop."""
        return

    def moved(self) -> None:
        """A new moment is about to be drawn: forget what was half chosen."""
        return
