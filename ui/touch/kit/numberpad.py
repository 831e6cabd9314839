"""Typing a whole number on the screen."""

from collections.abc import Callable, Sequence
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
    """`zeros` is what the key beside 0 types, and `spell` how the number is shown."""

    breadth = 460
    is_form = True

    def __init__(
        self,
        title: Text,
        done: Callable[[int], object],
        colour: Colour,
        *,
        spell: Callable[[int], Text] = str,
        zeros: str = "00",
        least: int = 1,
        most: int = 999_999_999,
    ) -> None:
        super().__init__(title)
        self.done, self.colour, self.spell = done, colour, spell
        self.zeros = "±" if least < 0 else zeros
        self.least, self.most = least, most
        self.without: Do | None = None
        """Set it to offer no number at all."""
        self.number, self.sign = 0, 1

    def rows(self) -> Sequence[Child]:
        keys = digit_keys(self.type, self.zeros)
        none = self.without and Button(say("None"), self.then_close(self.without))
        done = primary(say("OK"), self.then_close(self._finish), self.colour)
        shown = Label(
            f"{'−' * (self.sign < 0)}{self.spell(self.number)}", BOLD.font_size(theme.BANNER)
        )
        return [
            shown.sized(theme.TARGET),
            *grid(keys, 3, theme.BAR),
            Row(none, done).sized(theme.BAR),
        ]

    def type(self, text: str) -> None:
        if text in ("±", "-") and self.least < 0:
            self.sign = -self.sign
        self.number = int(with_key(str(self.number), text, self.most) or 0)
        self.refresh()

    def _finish(self) -> None:
        if self.sign * self.number < self.least:
            raise Refusal(say("Type a number."))
        self.done(self.sign * self.number)


def digit_keys(pressed: Callable[[str], object], beside_zero: str) -> list[Element]:
    digits = (*"123456789", beside_zero, "0")
    keys = (
        Button(each, partial(pressed, each), style=BOLD.font_size(theme.KEY)) for each in digits
    )
    return [*keys, Button("", partial(pressed, "\b"), name="delete", icon=Icon.DELETE)]


def with_key(digits: str, key: str, most: int) -> str:
    """What has been typed after one more key. A key that would spoil it changes nothing."""
    if key == "\b":
        return digits[:-1]
    longer = digits + "".join(key.split())
    return str(int(longer)) if longer.isdecimal() and int(longer) <= most else digits
