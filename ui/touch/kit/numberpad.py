"""Typing a whole number on the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.words import Refusal, Text, say
from ui.touch import theme
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Part, grid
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
        most: int = 999_999_999,
    ) -> None:
        super().__init__(title)
        self.done, self.colour, self.spell, self.zeros = done, colour, spell, zeros
        self.most = most
        self.number = 0

    def rows(self) -> Sequence[Part]:
        keys = [
            Button(digits, partial(self.type, digits), style=BOLD.sized(26))
            for digits in (*"123456789", self.zeros, "0")
        ]
        keys.append(Button("", partial(self.type, "\b"), name="delete", icon=Icon.DELETE))
        done = primary(say("OK"), self.then_close(self._finish), self.colour)
        shown = Label(self.spell(self.number), BOLD.sized(32))
        return [shown.sized(theme.TARGET), *grid(keys, 3, theme.BAR), done.sized(theme.BAR)]

    def _finish(self) -> None:
        if not self.number:
            raise Refusal(say("Type a number."))
        self.done(self.number)

    def type(self, text: str) -> None:
        digits = str(self.number)[:-1] if text == "\b" else str(self.number) + "".join(text.split())
        if digits.isdecimal() or not digits:
            number = int(digits or 0)
            self.change(number=number if number <= self.most else self.number)
