"""The drawn pieces: men, bullets and magazines. And the line that says what to do."""

from collections.abc import Sequence

from companion.games.gang.state import STEN_BULLETS
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.badge import Badge
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD, ICON, SYMBOL, height_of, width_of

WIDE = 784
"""The breadth of a dialog that has a row for each gang."""
BRASS = theme.rgb("f0ab1e")

_MAN_HEIGHTS = (64, 48, 36, 26)
_MAN_WIDTH = 0.78
_CHIP = 22
_INSTRUCTION = BOLD.font_size(theme.READABLE).inked(theme.DARK_INK).left
_COUNTED_AT_A_GLANCE = 4


class Men(Element):
    """The living in their colour, then the dead. Men with two lives stand on a pip for each."""

    def __init__(
        self, colour: theme.Colour, alive: int, dead: int, lives: int, *, wounded: bool
    ) -> None:
        super().__init__()
        self._colour, self.alive, self._dead = colour, alive, dead
        self._lives, self._wounded = lives, wounded

    def draw(self, area: Area) -> None:
        area = _after_the_count(self, area, self.alive, self._colour)
        count, pips = self.alive + self._dead, 7 * (self._lives > 1)
        room = min(area.height - pips - 2, 1.2 * area.width / count / _MAN_WIDTH)
        height = next((each for each in _MAN_HEIGHTS if each <= room), _MAN_HEIGHTS[-1])
        places = _in_file(area.middle(area.width, height + pips), count, height * _MAN_WIDTH)
        for index, place in reversed(list(enumerate(places))):
            is_alive = index < self.alive
            draw_art(
                place.top(height), "gang/man", self._colour if is_alive else theme.palette.raised
            )
            if pips and is_alive:
                self._pips(place, self._lives - (self._wounded and index == self.alive - 1))

    def _pips(self, place: Area, left: int) -> None:
        for life, pip in enumerate(place.bottom(5).inset(3, 0).columns(self._lives, gap=2)):
            paint.box(pip, theme.INK if life < left else theme.palette.raised, radius=0)


class Bullets(Element):
    def __init__(self, count: int) -> None:
        super().__init__()
        self.count = count

    def draw(self, area: Area) -> None:
        area = _after_the_count(self, area, self.count, theme.RED)
        height = 32 if area.height >= 32 else 22
        for place in _in_file(area.middle(area.width, height), self.count, height / 2):
            draw_art(place, "gang/bullet", theme.RED)


class Magazine(Element):
    def __init__(self, bullets: int) -> None:
        super().__init__()
        self._bullets = bullets

    def draw(self, area: Area) -> None:
        draw_magazine(area.middle(area.width, 32), self._bullets)


class Instruction(Element):
    """A banner that grows to hold long names, and never shrinks below what the table can read."""

    def __init__(self, text: str, icon: str = "", colour: theme.Colour = theme.INK) -> None:
        super().__init__()
        self._text, self._icon, self._colour = text, icon, colour
        self._indent = 48 if icon else 12
        self.fitted()

    def natural_height(self, width: float, scale: float) -> float:
        return max(40, height_of(self._text, _INSTRUCTION, width - self._indent - 10, scale) + 3)

    def draw(self, area: Area) -> None:
        paint.box(area, self._colour)
        if self._icon:
            self.write(area.left(self._indent), self._icon, ICON.inked(theme.DARK_INK))
        self.write(area.cut(left=self._indent, right=8), self._text, _INSTRUCTION)


def draw_magazine(area: Area, bullets: int) -> None:
    for index, place in enumerate(_in_file(area, STEN_BULLETS, area.height / 2)):
        draw_art(place, "gang/bullet", BRASS if index < bullets else theme.palette.raised)


def draw_chips(on: Element, line: Area, badges: Sequence[Badge], room: float) -> Area:
    """Other gangs in their colours, and named if `room` allows. Returns the rest of the line."""
    style = BOLD.font_size(theme.SMALL).inked(theme.DARK_INK).left
    widths = [_CHIP + width_of(badge.name, style, line.scale) + 4 for badge in badges]
    is_named = sum(widths) + 2 * len(badges) <= room
    for (_, name, colour, shape), named in zip(badges, widths, strict=True):
        width = named if is_named else _CHIP
        chip = line.left(width).middle(width, 20)
        paint.box(chip, colour, radius=5)
        on.write(chip.left(_CHIP), shape, SYMBOL.font_size(theme.SMALL).inked(theme.DARK_INK))
        if is_named:
            on.write(chip.cut(left=_CHIP), name, style)
        line = line.cut(left=width + 2)
    return line


def _after_the_count(on: Element, area: Area, count: int, colour: theme.Colour) -> Area:
    if count <= _COUNTED_AT_A_GLANCE:
        return area
    on.write(area.left(28), str(count), BOLD.font_size(theme.LARGE).inked(colour))
    return area.cut(left=28)


def _in_file(area: Area, count: int, width: float) -> list[Area]:
    """From the left, overlapping if they must."""
    step = min(width, (area.width - width) / max(1, count - 1))
    return [area.left(width).moved(right=round(index * step)) for index in range(count)]
