"""The pieces of a sheet that can be tapped: a cell, and a field under its label."""

from companion.i18n import Text, number_text
from ui.touch import theme
from ui.touch.games.shelf.keypad import total_of
from ui.touch.games.shelf.pen import Pen
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.fitting import fits, folded
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN, Style, width_of
from ui.touch.theme import Colour

NUMERALS = PLAIN.font_size(theme.KEY)


class Cell(Control):
    def __init__(
        self, name: str, do: Do, text: str, note: str = "", style: Style = NUMERALS
    ) -> None:
        super().__init__(name, do)
        self._text, self._note, self._style = text, note, style
        self.mark: Colour | None = None
        """With a colour, the note is a mark such as ×2, which goes beside the number if it can."""
        self._pen: Pen | None = None
        self._outline = theme.INK

    def hold(self, pen: Pen, colour: Colour) -> None:
        """The keypad writes here."""
        self._pen, self._outline = pen, colour
        pen.echoes.append(self)

    def draw(self, area: Area) -> None:
        area = area.inset(2)
        text, style = self._shown(area.inset(3, 0))
        self._draw_outline(area)
        note = "" if self._pen and self._pen.typed else self._note
        small = BOLD.font_size(theme.SMALL).inked(self.mark or theme.MUTED)
        if note and fits(note, small, area):
            beside = area.cut(left=(area.width + width_of(text, style, area.scale)) / 2 + 2)
            if self.mark and fits(note, small, beside):
                self.write(beside, note, small.left)
            else:
                self.write(area.bottom(18), note, small)
                area = area.cut(bottom=18)
        if text:
            self.write(area, text, style)

    def _draw_outline(self, area: Area) -> None:
        if self._pen:
            paint.box(area, self._outline, stroke=2.5)

    def _shown(self, area: Area) -> tuple[str, Style]:
        pen = self._pen
        if not pen or not pen.typed or pen.is_secret:
            return self._text, self._style
        typed, style = pen.typed.replace("-", "−"), self._style.inked(theme.INK)
        is_short = fits(typed, style.font_size(theme.READABLE), area)
        return typed if is_short else number_text(total_of(pen.typed) or 0), style


class Chip(Cell):
    """It is raised for as long as it `waits` for a value."""

    def __init__(
        self, name: str, do: Do, text: str, label: Text, style: Style, *, waits: bool
    ) -> None:
        super().__init__(name, do, text, style=style)
        self._label, self._waits = str(label), waits

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.control if self._waits else theme.palette.background)
        self._draw_outline(area)
        area = area.inset(3)
        text, style = self._shown(area)
        if "\n" in (long_name := folded(text, style, area)):
            self.write(area, long_name, style)
            return
        self.write(area.top(19), self._label, CAPTION)
        if text:
            self.write(area.cut(top=18), text, style)
