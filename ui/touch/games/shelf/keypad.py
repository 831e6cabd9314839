"""The keypad that stays beside a sheet, and the sums that are typed on it."""

import re
from collections.abc import Callable
from functools import partial

from ui.touch import theme
from ui.touch.kit.controls import Button
from ui.touch.kit.layout import Column, Element, Row, grid
from ui.touch.kit.lettering import BOLD
from ui.touch.theme import Icon

GAP = 4
RUB_OUT = "\b"
_LONGEST_SUM, _MOST_DIGITS = 60, 6
_KEY = BOLD.font_size(theme.KEY)


def sum_with_key(typed: str, key: str) -> str:
    """What has been typed after one more key. A key that would spoil it changes nothing."""
    if key == RUB_OUT:
        return typed[:-1]
    if key in ("+", "-"):
        return (typed.rstrip("+-") + key).lstrip("+")
    longer = re.sub(r"\b0(?=\d)", "", typed + key)
    is_sound = re.fullmatch(rf"-?(\d{{1,{_MOST_DIGITS}}}([+-]|$))+", longer, re.ASCII)
    return longer if is_sound and len(longer) <= _LONGEST_SUM else typed


def total_of(typed: str) -> int | None:
    """None until there is a digit."""
    terms = re.findall(r"-?\d+", typed)
    return sum(map(int, terms)) if terms else None


def keypad(pressed: Callable[[str], object], beside_rub_out: Element | None) -> Element:
    keys = [
        Button(key.replace("-", "−"), partial(pressed, key), name=key, style=_KEY)
        for key in "7894561230-+"
    ]
    rub_out = Button("", partial(pressed, RUB_OUT), name="delete", icon=Icon.DELETE)
    last = Row(beside_rub_out and beside_rub_out.weighted(2.1), rub_out, gap=GAP)
    return Column(*grid(keys, 3, gap=GAP), last, gap=GAP)
