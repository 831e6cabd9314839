"""How numbers moved over a game, as lines."""

from collections.abc import Sequence
from typing import NamedTuple

from kivy.graphics import Color, SmoothLine

from companion.i18n import number_text
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import CAPTION, SYMBOL
from ui.touch.theme import Colour


class Series(NamedTuple):
    values: Sequence[int]
    colour: Colour
    shape: str


class Chart(Element):
    """Each line carries its shape, at a place of its own, so colour is not the only cue."""

    def __init__(self, lines: Sequence[Series], scale: int = 1) -> None:
        super().__init__()
        self._lines, self._scale = lines, scale
        values = [value for line in lines for value in line.values]
        self._least, self._most = min(0, *values), max(1, *values)

    def draw(self, area: Area) -> None:
        top, bottom = (number_text(each, self._scale) for each in (self._most, self._least))
        axis = area.left(8 + 9 * max(len(top), len(bottom)))
        plot = area.cut(left=axis.width + 8).inset(0, 10)
        self.write(axis.top(20), top, CAPTION.right)
        self.write(axis.bottom(20), bottom, CAPTION.right)
        for rule in (plot.top(1), plot.bottom(1)):
            paint.box(rule, theme.palette.raised, radius=0)
        for line in self._lines:
            shares = (step / max(1, len(line.values) - 1) for step in range(len(line.values)))
            Color(*line.colour)
            SmoothLine(
                points=[each for share in shares for each in self._at(plot, line, share)],
                width=1.6 * area.scale,
            )
        for place, line in enumerate(each for each in self._lines if each.shape):
            spot = Area(*self._at(plot, line, 0.96 - 0.07 * place), 0, 0, area.scale).inset(-10)
            paint.disc(spot, theme.palette.panel)
            self.write(spot, line.shape, SYMBOL.font_size(theme.COMPACT).inked(line.colour))

    def _at(self, plot: Area, line: Series, share: float) -> Point:
        value = line.values[round(share * (len(line.values) - 1))]
        return plot.x + share * plot.w, plot.y + plot.h * (value - self._least) / (
            self._most - self._least
        )
