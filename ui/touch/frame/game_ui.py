"""How a game appears on the touchscreen: on the home and set-up screens, and in the frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from companion.engine.cards import Named
from companion.engine.offers import Offer
from companion.engine.rules import Rules, S
from companion.engine.step import Setup
from companion.i18n import Message, Text
from companion.paths import Paths
from companion.store.library import Library
from ui.touch.frame.board import Board
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.badge import Badge
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Element
from ui.touch.kit.stage import Stage
from ui.touch.theme import Colour, Palette


class SetupForm(NamedTuple, Generic[S]):
    """What a game's panel of options works from."""

    setup: Setup[S]
    change: Callable[[Any], None]
    """Replaces the options."""
    badges: Sequence[Badge]
    stage: Stage
    library: Library


@dataclass(frozen=True)
class GameUi(Generic[S]):
    rules: Rules[S]
    colour: Colour
    palette: Palette
    title: Text
    board: Callable[[LiveGame[S]], Board[S]]
    options: Callable[[SetupForm[S]], Element]
    reminder: Callable[[Setup[S]], Sequence[tuple[Message, Message]]]
    """The rules at a glance, for the options in play: headings and paragraphs."""
    checklist: Callable[[Setup[S]], Sequence[Text]] = lambda setup: ()
    form: Callable[[LiveGame[S], Offer, Sequence[Named]], Dialog] | None = None
    """The dialog in which to fill in an offer that these cards have made."""
    complete: Callable[[Any, Library, Paths], Any] = lambda options, library, paths: options
    """Adds to the options what this device knows, as a game starts."""
    fresh: Callable[[], Any] | None = None
    """The options for a first game, if not the rules' defaults."""
    level: Callable[[str], Text] = str
    """How a level of difficulty is shown beside its scores."""
    art: str = ""
    """Its emblem, if that is not in a folder of its own."""

    @property
    def emblem(self) -> str:
        """One white piece that stands for it."""
        return self.art or f"{self.rules.id}/emblem"
