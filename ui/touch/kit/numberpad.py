"""Typing a number on the screen."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial

from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.kit.controls import Button, Do, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import BOLD
from ui.touch.theme import Colour, Icon


class NumberPad(Dialog):
    """`spell` is how the number is shown. With a `scale`, it is typed divided by that: 1.5."""

    breadth = 460
    is_form = True

    def __init__(
        self,
        title: Text,
        done: Callable[[int], object],
        colour: Colour,
        *,
        spell: Callable[[int], Text] = str,
        scale: int = 1,
        least: int = 1,
        most: int = 999_999_999,
    ) -> None:
        super().__init__(title)
        self.done, self.colour, self.spell = done, colour, spell
        self.least, self.most, self.scale = least, most, scale
        self.without: Do | None = None
        """Set it to offer no number at all."""
        self.typed, self.sign = "", 1

    def rows(self) -> Sequence[Child]:
        is_signed, has_point = self.least < 0, self.scale > 1
        keys = digit_keys(self.type, decimal_point() if has_point else "±" if is_signed else "00")
        sign = Button("±", partial(self.type, "±")).sized(theme.BAR)
        none = self.without and Button(say("None"), self.then_close(self.without))
        done = primary(say("OK"), self.then_close(self._finish), self.colour)
        typed = self.typed or "0"
        text = typed.replace(".", decimal_point()) if has_point else self.spell(int(typed))
        shown = Label(f"{'−' * (self.sign < 0)}{text}", BOLD.font_size(theme.BANNER))
        return [
            shown.sized(theme.TARGET),
            *grid(keys, 3, theme.BAR),
            Row(none, sign if is_signed and has_point else None, done).sized(theme.BAR),
        ]

    def type(self, text: str) -> None:
        if text in ("±", "-") and self.least < 0:
            self.sign = -self.sign
        self.typed = with_key(self.typed, text, self.most, self.scale)
        self.refresh()

    def _finish(self) -> None:
        number = self.sign * value_of(self.typed, self.scale)
        if number < self.least:
            raise Refusal(say("Type a number."))
        self.done(number)


def digit_keys(pressed: Callable[[str], object], beside_zero: str) -> list[Element]:
    digits = (*"789456123", beside_zero, "0")
    keys = (
        Button(each, partial(pressed, each), style=BOLD.font_size(theme.KEY)) for each in digits
    )
    return [*keys, Button("", partial(pressed, "\b"), name="delete", icon=Icon.DELETE)]


def with_key(typed: str, key: str, most: int, scale: int = 1) -> str:
    """What has been typed after one more key. A key that would spoil it changes nothing."""
    if key == "\b":
        return typed[:-1]
    whole, point, fraction = (typed + "".join(key.split()).replace(",", ".")).partition(".")
    is_too_fine = point and 10 ** len(fraction or "0") > scale
    if is_too_fine or not f"0{whole}{fraction}".isdecimal():
        return typed
    longer = f"{int(whole or 0)}{point}{fraction}" if whole or point else ""
    return longer if value_of(longer, scale) <= most else typed


def value_of(typed: str, scale: int) -> int:
    return int(Decimal(typed or 0) * scale)


def decimal_point() -> str:
    return str(say("{whole}.{fraction}", whole="", fraction=""))
