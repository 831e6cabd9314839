"""A track of the player board, drawn as a bar with a cell for each point."""

from functools import lru_cache

from kivy.graphics import Color, Mesh

from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.layout import Element
from ui.touch.theme import Colour

_RADIUS = 4


class TrackBar(Element):
    """It lies on a panel. Its cells are notches in one bar: a box each is slow to draw."""

    def __init__(self, value: int, most: int, colour: Colour, thickness: float = 10) -> None:
        super().__init__()
        self.value, self.most, self.colour, self.thickness = value, most, colour, thickness

    def draw(self, area: Area) -> None:
        bar = area.middle(area.width, self.thickness).snapped()
        if self.value < self.most:
            paint.box(bar, theme.palette.control, _RADIUS)
        if self.value > 0:
            paint.box(bar.left(bar.width * self.value / self.most), self.colour, _RADIUS)
        vertices, indices = _notches(bar, self.most)
        Color(*theme.palette.panel)
        Mesh(vertices=vertices, indices=indices, mode="triangles")


@lru_cache(maxsize=16)
def _notches(bar: Area, cells: int) -> tuple[list[float], list[int]]:
    width = round(min(4, bar.width / cells / 4) * bar.scale)
    vertices: list[float] = []
    for cell in range(1, cells):
        x = round(bar.x + bar.w * cell / cells - width / 2)
        for across, up in ((0, 0), (width, 0), (width, bar.h), (0, bar.h)):
            vertices += x + across, bar.y + up, 0, 0
    return vertices, [4 * notch + at for notch in range(cells - 1) for at in (0, 1, 2, 2, 3, 0)]
