"""How this table likes to play Traqué. The device keeps it; the rules do not care."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from companion.i18n import say
from companion.store.library import Library
from ui.touch.kit.controls import Check
from ui.touch.kit.layout import Element
from ui.touch.theme import Colour

_LABELS = {"real_dice": say("Real dice"), "counters_only": say("Counters only")}


class Habits(Struct, frozen=True):
    real_dice: bool = False
    counters_only: bool = False


def habits(library: Library) -> Habits:
    return library.drawer("habits", Habits).get("traque", Habits())


def toggle_habit(library: Library, name: str) -> None:
    now = habits(library)
    library.remember("habits", "traque", replace(now, **{name: not getattr(now, name)}))


def habit_checks(now: Habits, toggle: Callable[[str], None], colour: Colour) -> list[Element]:
    return [
        Check(text, partial(toggle, name), on=getattr(now, name), colour=colour)
        for name, text in _LABELS.items()
    ]
