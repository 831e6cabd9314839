"""Vector drawings. SDL turns each into pixels at the size at which it is shown."""

import re
from functools import cache, lru_cache
from pathlib import Path

from kivy.core.image import _img_sdl2
from kivy.graphics import Color, Rectangle
from kivy.graphics.texture import Texture

from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.layout import Element
from ui.touch.theme import Colour

WHITE: Colour = (1, 1, 1, 1)

_FOLDER = Path(__file__).parents[2] / "art"
_VIEW_BOX = re.compile(r'viewBox="0 0 ([\d.]+) ([\d.]+)"')


def draw_art(area: Area, name: str, tint: Colour = WHITE, *, fills: bool = False) -> None:
    """`name` is an SVG file of `ui/art`, such as "gang/car". What is white in it takes the tint.

    It is as large as fits or, if it `fills` the area, cropped to it.
    """
    area = area.snapped() if fills else _fitted(area, name)
    if area.w >= 1 and area.h >= 1:
        Color(*tint)
        Rectangle(texture=_texture(name, area.w, area.h), pos=area[:2], size=area[2:4])


class Art(Element):
    def __init__(self, name: str, tint: Colour = WHITE, *, fills: bool = False) -> None:
        super().__init__()
        self.name, self.tint, self.fills = name, tint, fills

    def draw(self, area: Area) -> None:
        draw_art(area, self.name, self.tint, fills=self.fills)
        if self.fills:
            paint.round_off(area)


@lru_cache(maxsize=512)
def _fitted(area: Area, name: str) -> Area:
    area, (width, height) = area.snapped(), _source(name)[1]
    zoom = min(area.width / width, area.height / height)
    return area.middle(width * zoom, height * zoom).snapped()


@cache
def _source(name: str) -> tuple[str, tuple[float, float]]:
    source = (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    box = _VIEW_BOX.search(source)
    assert box, f"{name} needs a viewBox that starts at 0 0"
    return source, (float(box[1]), float(box[2]))


@lru_cache(maxsize=96)
def _texture(name: str, width: int, height: int) -> Texture:
    size = f'<svg width="{width}" height="{height}" preserveAspectRatio="xMidYMid slice" '
    source = _source(name)[0].replace("<svg ", size, 1)
    width, height, _, pixels, _ = _img_sdl2.load_from_memory(source.encode())
    texture = Texture.create(size=(width, height), colorfmt="rgba")
    texture.blit_buffer(pixels, colorfmt="rgba")
    texture.flip_vertical()
    return texture
