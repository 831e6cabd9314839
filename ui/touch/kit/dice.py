"""Dice: at rest, and tumbling before a result is shown."""

from collections.abc import Sequence
from math import sin

from companion.i18n import Text
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD, NUMBER
from ui.touch.theme import Colour

_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}


def draw_die(on: Element, area: Area, value: int, sides: int, colour: Colour = theme.INK) -> None:
    """0 is a blank die. Only a d6 has pips."""
    area = area.square()
    side = area.width
    paint.box(area, colour, side * (0.18 if sides == 6 else 0.34))
    if sides == 6 and value in _PIPS:
        pip = area.middle(side * 0.19, side * 0.19)
        for place in _PIPS[value]:
            row, column = divmod(place, 3)
            paint.disc(pip.moved((column - 1) * side / 4, (1 - row) * side / 4), theme.DARK_INK)
    elif value:
        on.write(area.inset(side * 0.08, side * 0.24), str(value), NUMBER.inked(theme.DARK_INK))


def spread(area: Area, count: int, largest: float) -> list[Area]:
    """Where `count` dice lie, side by side in the middle."""
    gap = min(largest, area.width / count) / 7
    side = min(largest, area.height, (area.width - gap * (count - 1)) / count)
    return area.middle(count * side + gap * (count - 1), side).columns(count, gap)


class Dice(Element):
    def __init__(self, values: Sequence[int], sides: int, largest: float = 64) -> None:
        super().__init__()
        self.values, self.sides, self.largest = values, sides, largest

    def draw(self, area: Area) -> None:
        places = spread(area, len(self.values), self.largest)
        for value, place in zip(self.values, places, strict=True):
            draw_die(self, place, value, self.sides, theme.INK if value else theme.palette.control)


class DieButton(Control):
    def __init__(self, name: str, do: Do, value: int, sides: int, colour: Colour) -> None:
        super().__init__(name, do)
        self.value, self.sides, self.colour = value, sides, colour

    def draw(self, area: Area) -> None:
        draw_die(self, area.square(72), self.value, self.sides, self.colour)


class Tumble(Element):
    """Dice rolling to a result that is already saved, then resting long enough to be read."""

    SECONDS = 1.1
    _ROLLING = 0.45

    def __init__(
        self, values: Sequence[int], sides: int, verdict: Text, kept: Sequence[int] = ()
    ) -> None:
        super().__init__()
        self.values, self.sides, self.verdict, self.kept = values, sides, verdict, kept
        self._spin = 1.0
        self.animate(self.SECONDS * self._ROLLING, self._slow)

    def draw(self, area: Area) -> None:
        paint.box(area, theme.faded(theme.palette.background, 0.96), radius=0)
        for index, place in enumerate(spread(area.inset(40), len(self.values), 130)):
            spin = 0 if index in self.kept else self._spin
            face = (self.values[index] - 1 + round(spin * (7 + index))) % self.sides + 1
            place = place.moved(up=40 * spin * abs(sin(spin * 8 + index)))
            with paint.rotated(place, spin * (400 if index % 2 else -340)):
                draw_die(self, place, face, self.sides)
        if not self._spin:
            self.write(
                area.middle(720, 90).moved(up=-125), self.verdict, BOLD.font_size(theme.BANNER)
            )

    def _slow(self, progress: float) -> None:
        self._spin = (1 - progress) ** 2
        self.redraw()
