"""How a game appears on the home and set-up screens, and in the menu."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from companion.engine.rules import Rules, S
from companion.engine.step import Setup
from companion.i18n import Message, Text
from companion.table import Table
from ui.touch.frame.board import Board
from ui.touch.kit.layout import Element
from ui.touch.shell import Shell
from ui.touch.theme import Colour


@dataclass(frozen=True)
class GameUi(Generic[S]):
    rules: Rules[S]
    colour: Colour
    icon: str
    title: Text
    """Short enough for a tile of the home screen."""
    board: Callable[[Shell, Table[S], Colour], Board[S]]
    options: Callable[[Shell, Setup[S], Callable[[Any], None]], Element]
    """The set-up's options, and how to replace them."""
    checklist: Callable[[Setup[S]], Sequence[Text]]
    reminder: Sequence[tuple[Message, Message]]
    """The rules at a glance: headings and paragraphs."""
    summary: Callable[[Setup[S], S], Text]
    """Where a game stands, in one line."""
    complete: Callable[[Shell, Any], Any] = lambda shell, options: options
    """Adds to the options what this device knows, as a game starts."""
    fresh: Callable[[], Any] | None = None
    """The options for a first game, if not the rules' defaults."""
    computer: Callable[[Any], Text | None] = lambda options: None
    """The name of the last seat, when the options have the companion play it."""
    level: Callable[[str], Text] = str
    """How a level of difficulty is shown beside its scores."""
    caption: Text = ""
    """On the home screen, in place of the number of players."""
