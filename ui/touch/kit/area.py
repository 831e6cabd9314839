"""A rectangle of the real screen, cut up in the pixels of an 800×480 one."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Area(NamedTuple):
    """In real pixels, from the bottom left. Its methods take design pixels, and scale them."""

    x: float
    y: float
    w: float
    h: float
    scale: float = 1

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def width(self) -> float:
        return self.w / self.scale

    @property
    def height(self) -> float:
        return self.h / self.scale

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x <= self.w and 0 <= point[1] - self.y <= self.h

    def cut(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Area":
        x, y, w, h, s = self
        return Area(x + left * s, y + bottom * s, w - (left + right) * s, h - (top + bottom) * s, s)

    def inset(self, sides: float, ends: float | None = None) -> "Area":
        ends = sides if ends is None else ends
        return self.cut(sides, ends, sides, ends)

    def left(self, width: float) -> "Area":
        return self.cut(right=self.width - width)

    def right(self, width: float) -> "Area":
        return self.cut(left=self.width - width)

    def top(self, height: float) -> "Area":
        return self.cut(bottom=self.height - height)

    def bottom(self, height: float) -> "Area":
        return self.cut(top=self.height - height)

    def middle(self, width: float, height: float) -> "Area":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def square(self, most: float = float("inf")) -> "Area":
        side = min(self.width, self.height, most)
        return self.middle(side, side)

    def moved(self, right: float = 0, up: float = 0) -> "Area":
        return self.cut(right, -up, -right, up)

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        width = (self.width - gap * (count - 1)) / count
        return [self.left(width).moved(right=index * (width + gap)) for index in range(count)]

    def snapped(self) -> "Area":
        """On whole pixels, where edges and letters are sharp."""
        return _snapped(self)


@lru_cache(maxsize=2048)
def _snapped(area: Area) -> Area:
    """A screen asks for the same few hundred at each touch."""
    x, y = round(area.x), round(area.y)
    return Area(x, y, round(area.x + area.w) - x, round(area.y + area.h) - y, area.scale)


NOWHERE = Area(0, 0, 0, 0)
