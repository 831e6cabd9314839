"""Photographs on the screen: one card, or the camera's view with its cards outlined."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, cast

import cv2
import numpy as np
from kivy.graphics import Color, Rectangle, SmoothLine
from kivy.graphics.texture import Texture

from companion.cards.vision.geometry import Image, Quad, holds, shrunk, size_of
from companion.i18n import Text
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.controls import Control
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD
from ui.touch.theme import Colour

_THUMBNAIL = 72


class Photo(Element):
    """As large as fits, in its own proportions."""

    def __init__(self, image: Image | None) -> None:
        super().__init__()
        self._texture: Texture | None = None
        self.show(image)

    @property
    def frame(self) -> Area:
        width, height = self._texture.size if self._texture else self.area[2:4]
        scale = min(self.area.width / width, self.area.height / height)
        return self.area.middle(width * scale, height * scale)

    def show(self, image: Image | None) -> None:
        before = self._texture
        if image is None:
            self._texture = None
        else:
            if before is None or tuple(before.size) != size_of(image):
                self._texture = Texture.create(size=size_of(image), colorfmt="rgba")
                self._texture.flip_vertical()
            rgba = cv2.cvtColor(image, cv2.COLOR_BGR2RGBA)
            cast(Texture, self._texture).blit_buffer(rgba.tobytes(), colorfmt="rgba")
        self.redraw()

    def draw(self, area: Area) -> None:
        if self._texture is None:
            paint.box(area, theme.palette.background)
        else:
            Color(1, 1, 1)
            Rectangle(texture=self._texture, pos=self.frame[:2], size=self.frame[2:4])


def thumbnail(card: Image) -> Element:
    return Photo(shrunk(card, _THUMBNAIL)[0])


class Mark(NamedTuple):
    corners: Quad
    """As shares of the picture's width and height."""
    text: Text
    colour: Colour
    tapped: Callable[[], object]


class Marks(Control):
    """Lies over a `Photo`. A card is tapped where it is seen."""

    def __init__(self, photo: Photo, marks: Sequence[Mark]) -> None:
        super().__init__("preview", lambda: None)
        self._photo, self.marks = photo, marks

    def tap(self) -> None:
        pass

    def press(self, point: Point) -> None:
        if mark := next(
            (each for each in self.marks if holds(self.on_screen_at(each), np.array(point))), None
        ):
            mark.tapped()

    def on_screen_at(self, mark: Mark) -> Quad:
        x, y, w, h, _ = self._photo.frame
        corners: Quad = mark.corners.clip(0, 1) * (w, -h) + (x, y + h)
        return corners

    def draw(self, area: Area) -> None:
        for mark in self.marks:
            corners = self.on_screen_at(mark)
            Color(*mark.colour)
            SmoothLine(points=corners.ravel().tolist(), close=True, width=2.2 * area.scale)
            self._name(mark, corners, area)

    def _name(self, mark: Mark, corners: Quad, area: Area) -> None:
        """As wide as the room that the other cards leave it."""
        middle = corners.mean(axis=0)
        apart = [
            abs(self.on_screen_at(each).mean(axis=0) - middle) / area.scale
            for each in self.marks
            if each is not mark
        ]
        edges = 2 * min(middle[0] - area.x, area.x + area.w - middle[0]) / area.scale
        width = min(144, 22 + 11 * len(str(mark.text)), edges, *(x - 4 for x, y in apart if y < 44))
        if width > 24:
            tag = Area(middle[0], middle[1], 0, 0, area.scale).inset(-width / 2, -20)
            paint.box(tag, mark.colour, radius=8)
            self.write(tag.inset(2, 1), mark.text, BOLD.inked(theme.DARK_INK))
