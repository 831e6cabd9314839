"""Typing a name on the screen, accents included."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.i18n import Text, say, spoken
from ui.touch import theme
from ui.touch.kit.controls import Button, Do, choice, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row
from ui.touch.kit.lettering import CAPTION, PLAIN, TITLE
from ui.touch.theme import Colour, Icon

_LETTERS = {
    "fr": ("éèêëàâçîïô", "azertyuiop", "qsdfghjklm", "wxcvbnùû-’"),
    "en": ("éèêëàâçîïô", "qwertyuiop", "asdfghjkl’", "zxcvbnmùû-"),
}
_OTHERS = ("1234567890", "áäãåæíìñóò", "öõøœúüÿßšž", "čćłńśżğş.&")
_KEY = 54


class Keyboard(Dialog):
    """`suggestions` are answers that one tap gives whole."""

    breadth = 784
    is_form = True

    def __init__(
        self,
        prompt: Text,
        text: str,
        done: Callable[[str], object],
        colour: Colour,
        suggestions: Sequence[str] = (),
        longest: int = 16,
    ) -> None:
        super().__init__(prompt)
        self.text, self.done, self.colour, self.suggestions = text, done, colour, suggestions
        self.longest = longest
        self.remove: Do | None = None
        """Set it to offer removing whatever is being named."""
        self.others = self.watch(False)
        self.shifted = self.watch(False)

    @property
    def capital(self) -> bool:
        starts_word = self.text[-1:] in ("", " ", "-")
        return starts_word != self.shifted.value

    def title_row(self) -> Sequence[Child]:
        prompt = Label(self.title, CAPTION.font_size(theme.LARGE).left)
        remove = self.remove and Button(say("Remove"), self.then_close(self.remove)).fitted()
        return [Label(f"{self.text}|", TITLE) if self.text else prompt, remove]

    def rows(self) -> Sequence[Child]:
        layout = _OTHERS if self.others.value else _LETTERS[spoken()]
        ready = [Button(name, self._answer(name)) for name in self.suggestions[:4]]
        return [
            Row(*ready).sized(theme.TARGET) if ready else None,
            *(Row(*map(self._key, keys), gap=6).sized(_KEY) for keys in layout),
            self._last_row().sized(theme.BAR),
        ]

    def type(self, text: str) -> None:
        if text == "\b":
            self.text, self.shifted.value = self.text[:-1], False
            self.refresh()
        elif text.isprintable():
            self.text, self.shifted.value = (self.text + text).lstrip()[: self.longest], False
            self.refresh()

    def _key(self, letter: str) -> Button:
        shown = letter.upper() if self.capital and len(letter.upper()) == 1 else letter
        return Button(
            shown, partial(self.type, shown), name=letter, style=PLAIN.font_size(theme.KEY)
        )

    def _last_row(self) -> Row:
        shift = self.shifted.setter(not self.shifted.value)
        switch = self.others.setter(not self.others.value)
        return Row(
            choice("", shift, chosen=self.capital, name="shift", icon=Icon.SHIFT),
            Button("abc" if self.others.value else "ñ 123", switch, name="others").weighted(1.3),
            Button(say("Space"), partial(self.type, " "), name=" ", style=CAPTION).weighted(3.4),
            Button("", partial(self.type, "\b"), name="delete", icon=Icon.DELETE).weighted(1.5),
            primary(say("OK"), self._answer(self.text.strip()), self.colour).weighted(2.4),
            gap=6,
        )

    def _answer(self, text: str) -> Callable[[], object]:
        return self.then_close(partial(self.done, text))
