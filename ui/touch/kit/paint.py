"""Smooth rounded shapes, drawn on whichever canvas is open.

Kivy's own are jagged without multisampling, which software rendering lacks, and slow to build.
These stretch one small cached texture.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import hypot

from kivy.graphics import BorderImage, Color, PopMatrix, PushMatrix, Rectangle, Rotate
from kivy.graphics.texture import Texture

from ui.touch import theme
from ui.touch.kit.area import Area
from ui.touch.theme import Colour


def box(area: Area, colour: Colour, radius: float = theme.RADIUS, stroke: float = 0) -> None:
    """Filled, or only outlined if there is a `stroke`."""
    x, y, w, h, scale = area.snapped()
    corner = int(min(radius * scale, w / 2, h / 2))
    Color(*colour)
    if corner < 1:
        Rectangle(pos=(x, y), size=(max(w, 0), max(h, 0)))
    else:
        texture = _corners(corner, round(stroke * scale))
        BorderImage(texture=texture, pos=(x, y), size=(w, h), border=(corner,) * 4)


def disc(area: Area, colour: Colour, stroke: float = 0) -> None:
    square = area.square()
    box(square, colour, square.width, stroke)


def round_off(area: Area, radius: float = theme.RADIUS + 2) -> None:
    """Hides the corners of what has been drawn here, under the screen's background."""
    rim = radius / 2
    box(area.inset(-rim), theme.palette.background, radius + rim, stroke=rim)


@contextmanager
def rotated(area: Area, degrees: float) -> Iterator[None]:
    PushMatrix()
    Rotate(angle=degrees, origin=area.centre)
    yield
    PopMatrix()


@lru_cache(maxsize=128)
def _corners(radius: int, stroke: int) -> Texture:
    """A disc or a ring, with two straight pixels between its quarters for stretching."""

    def pixel(across: int, up: int) -> bytes:
        inside = radius + 0.5 - hypot(max(across - 0.5, 0), max(up - 0.5, 0))
        cover = min(1, max(0, inside)) - (min(1, max(0, inside - stroke)) if stroke else 0)
        return bytes((255, 255, 255, round(255 * cover)))

    outwards = range(radius + 1)
    halves = [[pixel(across, up) for across in outwards] for up in outwards]
    rows = [b"".join(half[::-1] + half) for half in halves]
    texture = Texture.create(size=(2 * radius + 2,) * 2, colorfmt="rgba")
    texture.blit_buffer(b"".join(rows[::-1] + rows), colorfmt="rgba")
    return texture
