"""Widgets that only show: text, headings, gauges."""

from typing import Self

from companion.i18n import Text
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.badge import Badge
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import (
    BOLD,
    CAPTION,
    HEADING,
    ICON,
    PLAIN,
    SYMBOL,
    Style,
    height_of,
    width_of,
)
from ui.touch.theme import Colour

CHANGE_SECONDS = 2
_BREATHING = 2


class Label(Element):
    def __init__(self, text: Text, style: Style = PLAIN) -> None:
        super().__init__()
        self.text = text
        self.style = style

    def natural_width(self, scale: float) -> float:
        return width_of(str(self.text), self.style, scale)

    def natural_height(self, width: float, scale: float) -> float:
        return height_of(str(self.text), self.style, width, scale) + _BREATHING

    def draw(self, area: Area) -> None:
        self.write(area, self.text, self.style)


class Heading(Element):
    """A title on the left, after a seat's shape if it has one, and a remark on the right."""

    def __init__(
        self, title: Text, remark: Text = "", style: Style = HEADING, badge: Badge | None = None
    ) -> None:
        super().__init__()
        self.title, self.remark, self.style, self.badge = title, remark, style, badge
        self.change: Text = ""
        self.remark_style = CAPTION
        self.fitted()

    def natural_height(self, width: float, scale: float) -> float:
        """One line, which does not grow for a long title: the title shrinks."""
        return round(self.style.size * 4 / 3)

    def announce(self, change: Text) -> Self:
        """Show, for a moment and in the remark's place, how the number below has changed."""
        self.change = change
        if change:
            self.later(CHANGE_SECONDS, lambda: self.announce("").redraw())
        return self

    def draw(self, area: Area) -> None:
        if self.badge:
            _, _, colour, shape = self.badge
            self.write(area.left(18), shape, SYMBOL.font_size(theme.BODY).inked(colour))
            area = area.cut(left=24)
        if self.change:
            pill = area.right(
                width_of(str(self.change), BOLD, area.scale) + 2 * theme.PADDING
            ).inset(0, -2)
            paint.box(pill, theme.INK, radius=12)
            self.write(area.right(pill.width), self.change, BOLD.inked(theme.DARK_INK))
            area = area.cut(right=pill.width + 4)
        elif self.remark:
            remark = self.write(
                area, self.remark, self.remark_style.font_size(self.style.size).right
            )
            area = area.cut(right=remark.area.width + theme.GAP)
        self.write(area, self.title, self.style)


class Banner(Element):
    """One large line for the whole table, such as what to do with the cardboard."""

    def __init__(self, text: Text, icon: str = "", colour: Colour = theme.INK) -> None:
        super().__init__()
        self.text, self.icon, self.colour = text, icon, colour
        self.sized(theme.TARGET)

    def draw(self, area: Area) -> None:
        paint.box(area, self.colour)
        if self.icon:
            self.write(area.left(52), self.icon, ICON.inked(theme.DARK_INK))
        style = BOLD.font_size(theme.LARGE).inked(theme.DARK_INK).left
        self.write(area.cut(left=52 if self.icon else 14, right=10), self.text, style)


class Gauge(Element):
    """One cell a point, like the track on the board."""

    def __init__(self, value: int, most: int, colour: Colour) -> None:
        super().__init__()
        self.value, self.most, self.colour = value, most, colour
        self.sized(14)

    def draw(self, area: Area) -> None:
        gap = min(4, area.width / self.most / 5)
        for index, cell in enumerate(area.columns(self.most, gap)):
            paint.box(cell, self.colour if index < self.value else theme.palette.control, radius=3)


def caps(text: Text) -> str:
    return str(text).upper()
