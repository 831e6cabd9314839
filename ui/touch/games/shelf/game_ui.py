"""A game from the shelf on the set-up screen and in the frame, in the look that its file chose."""

from functools import partial
from typing import Any

from companion.engine.rules import Rules
from companion.engine.step import Setup
from companion.games.shelf.game_file import GameFile
from companion.games.shelf.reminder import REMINDER
from companion.games.shelf.rules import ShelfRules
from companion.games.shelf.state import State
from companion.i18n import Message, say
from ui.touch.frame.game_ui import GameUi
from ui.touch.games.shelf import look
from ui.touch.games.shelf.counters_board import CountersBoard
from ui.touch.games.shelf.free_table import free_options, fresh_options
from ui.touch.games.shelf.house_rules import house_rules
from ui.touch.games.shelf.sheet_board import SheetBoard

_ON_A_SHEET = say(
    "The keypad takes sums, such as 3+8. Tap any cell to change it: "
    "all that follows is scored again."
)
_ON_COUNTERS = say("Hold plus or minus, slide a finger up or down a number, or tap it to type.")


def shelf_ui(rules: Rules[Any]) -> GameUi[State]:
    assert isinstance(rules, ShelfRules)
    file, is_free = rules.game, rules.file is None
    colour = look.COLOURS[file.colour]
    return GameUi(
        rules=rules,
        colour=colour,
        palette=look.palette_of(colour),
        title=rules.title,
        art=look.art_of(file.emblem),
        board=CountersBoard if file.kind == "counters" else SheetBoard,
        options=free_options if is_free else partial(house_rules, file),
        reminder=(lambda setup: REMINDER) if is_free else partial(_reminder, file),
        fresh=fresh_options if is_free else None,
    )


def _reminder(file: GameFile, setup: Setup[State]) -> list[tuple[Message, Message]]:
    headings = (say("Scoring"), *[Message("", french="")] * len(file.help))
    use = _ON_COUNTERS if file.kind == "counters" else _ON_A_SHEET
    return [*zip(headings, file.help, strict=False), (say("On screen"), use)]
