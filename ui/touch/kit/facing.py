"""For a screen that lies flat on the table, with players on every side."""

from collections.abc import Sequence
from enum import IntEnum

from kivy.graphics import PopMatrix, PushMatrix, Rotate

from ui.touch.kit.area import Area, Point
from ui.touch.kit.layout import Child, Column, Element, Row


class Side(IntEnum):
    """Of the table, clockwise. Its value is how far a panel is turned to face it, in degrees."""

    NEAR, LEFT, FAR, RIGHT = 0, -90, 180, 90

    @property
    def is_sideways(self) -> bool:
        return self in (Side.LEFT, Side.RIGHT)


class Facing(Element):
    """Turns its child, touches included, towards one side of the table."""

    def __init__(self, child: Element, side: Side) -> None:
        super().__init__(child, _TurnBack())
        self.side = side
        self.span, self.weight, self.is_fitted = child.span, child.weight, child.is_fitted

    def draw(self, area: Area) -> None:
        PushMatrix()
        Rotate(angle=self.side.value, origin=self._pivot)

    def arrange(self, area: Area) -> None:
        super().arrange(area.middle(area.height, area.width) if self.side.is_sideways else area)

    def at(self, point: Point) -> Element | None:
        return super().at(self._turned(point, -self.side))

    def in_window(self, point: Point) -> Point:
        return super().in_window(self._turned(point, self.side))

    def from_window(self, point: Point) -> Point:
        return self._turned(super().from_window(point), -self.side)

    @property
    def _pivot(self) -> Point:
        """A quarter turn about a half pixel would blur the letters."""
        x, y = self.area.centre
        return (round(x), round(y)) if self.side.is_sideways else (x, y)

    def _turned(self, point: Point, degrees: int) -> Point:
        pivot = complex(*self._pivot)
        turned = pivot + (complex(*point) - pivot) * 1j ** (degrees // 90)
        return turned.real, turned.imag


class _TurnBack(Element):
    def draw(self, area: Area) -> None:
        PopMatrix()


def sides_of(seats: int) -> list[Side]:
    """Clockwise from the near side, with as many on each long side as will go."""
    ends = min(2, max(0, seats - 2))
    far = (seats - ends) // 2
    near = seats - ends - far
    return (
        [Side.NEAR] * near + [Side.LEFT] * (ends > 0) + [Side.FAR] * far + [Side.RIGHT] * (ends > 1)
    )


def around(
    panels: Sequence[Element], depth: float, middle: Child = None, gap: float = 4
) -> Element:
    """Each seat's panel on its own side, facing it. With no `middle`, the long sides meet."""
    seats = list(zip(panels, sides_of(len(panels)), strict=True))

    def on(side: Side) -> Child:
        # Play goes clockwise, so the next player is on the left.
        own = [panel for panel, where in reversed(seats) if where is side]
        row = Facing(Row(*own, gap=gap), side) if own else None
        return row.sized(depth) if row and (middle or side.is_sideways) else row

    inner = Column(on(Side.FAR), middle, on(Side.NEAR), gap=gap)
    return Row(on(Side.LEFT), inner, on(Side.RIGHT), gap=gap)
