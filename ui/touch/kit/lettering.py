"""Text drawn at the screen's real size, wrapped and shrunk to fit. It is never read as markup."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

import kivy
from kivy.core.text import Label as CoreLabel
from kivy.graphics import Color, Rectangle
from kivy.graphics.texture import Texture

from ui.touch import theme
from ui.touch.kit.area import Area
from ui.touch.theme import Colour

Font: TypeAlias = Literal[
    "Roboto-Regular", "Roboto-Bold", "DejaVuSans", "materialdesignicons-webfont"
]
Align: TypeAlias = Literal["left", "centre", "right"]

_NOT_IN_ROBOTO = re.compile(r"[^\0-\u024f\u0384-\u0513\u1e00-\u1ef9\u2000-\u2044€−]+")
_LARGE = 48
_LINE = 1.2
_DIGIT = 0.8  # Figures have no descenders, so a number can stand in far less than a line.
_SHARE = {"left": 0, "centre": 0.5, "right": 1}


class Style(NamedTuple):
    size: float = theme.BODY
    """The largest size. Text shrinks to fit, down to `theme.SMALL`."""
    colour: Colour = theme.INK
    font: Font = "Roboto-Regular"
    align: Align = "centre"
    figures: bool = False

    def inked(self, colour: Colour) -> "Style":
        return Style(self.size, colour, self.font, self.align, self.figures)

    def font_size(self, size: float) -> "Style":
        return Style(size, self.colour, self.font, self.align, self.figures)

    @property
    def leading(self) -> float:
        return _DIGIT if self.figures else _LINE

    @property
    def left(self) -> "Style":
        return self._replace(align="left")

    @property
    def right(self) -> "Style":
        return self._replace(align="right")


PLAIN = Style()
BOLD = Style(font="Roboto-Bold")
CAPTION = Style(theme.SMALL, theme.MUTED)
HEADING = Style(theme.SMALL, theme.MUTED, "Roboto-Bold", "left")
TITLE = Style(theme.TITLE, font="Roboto-Bold", align="left")
NUMBER = Style(400, font="Roboto-Bold", figures=True)
SYMBOL = Style(24, font="DejaVuSans")
"""For the players' shapes."""
ICON = Style(28, font="materialdesignicons-webfont")


class Writing(NamedTuple):
    """What was drawn, and where."""

    text: str
    style: Style
    area: Area
    shortened: bool
    lines: tuple[str, ...]


def write(area: Area, text: str, style: Style) -> Writing:
    leading = style.leading
    size, lines, shortened = _fit_in(area, text, style)
    Color(*style.colour)
    share, widest = _SHARE[style.align], 0
    top = area.centre[1] + len(lines) * size * leading / 2
    for index, line in enumerate(lines):
        if line:
            render = _large_texture if size > _LARGE * area.scale else _texture
            texture = render(line, style.font, size)
            x = area.x + (area.w - texture.width) * share
            y = top - (index + 0.5) * size * leading - texture.height / 2
            Rectangle(texture=texture, pos=(round(x), round(y)), size=texture.size)
            widest = max(widest, texture.width)
    height = len(lines) * size * leading
    used = Area(area.x + (area.w - widest) * share, top - height, widest, height, area.scale)
    return Writing(text, style.font_size(size / area.scale), used, shortened, lines)


def size_in(area: Area, text: str, style: Style) -> float:
    """The size at which it would be written there, or 0 if it would be shortened."""
    size, _, shortened = _fit_in(area, text, style)
    return 0 if shortened else size / area.scale


def width_of(text: str, style: Style, scale: float) -> float:
    """On one line, at the style's full size."""
    measure = _ruler(style.font, round(style.size * scale))
    return ceil(max(map(measure, _drawable(text, style.font).split("\n"))) / scale) + 1


def height_of(text: str, style: Style, width: float, scale: float) -> float:
    """At the style's full size, wrapped to this width."""
    size = round(style.size * scale)
    lines = _wrap(_drawable(text, style.font), _ruler(style.font, size), int(width * scale) - 1)
    return ceil(len(lines) * size * style.leading / scale) + 1


@cache
def font_file(font: Font) -> Path:
    if font != ICON.font:
        return Path(kivy.kivy_data_dir, "fonts", f"{font}.ttf")
    # Found without importing its package, which would load 7,000 names.
    package = find_spec("fonticon_mdi7")
    assert package is not None
    assert package.origin is not None
    return Path(package.origin).with_name("fonts") / f"{font}.ttf"


def _drawable(text: str, font: Font) -> str:
    """A name in a script that the font lacks is spelt in Latin letters, rather than as boxes."""
    if not font.startswith("Roboto") or not _NOT_IN_ROBOTO.search(text):
        return text
    from anyascii import anyascii

    return _NOT_IN_ROBOTO.sub(lambda letters: anyascii(letters[0]), text)


def _fit_in(area: Area, text: str, style: Style) -> tuple[int, tuple[str, ...], bool]:
    largest, least = round(style.size * area.scale), round(theme.SMALL * area.scale)
    room = round(area.w), round(area.h)
    return _fit(_drawable(text, style.font), style.font, style.leading, largest, least, *room)


@lru_cache(maxsize=2048)
def _fit(
    text: str, font: Font, leading: float, largest: int, least: int, width: int, height: int
) -> tuple[int, tuple[str, ...], bool]:
    size = max(least, min(largest, int(height / leading)))
    while True:
        measure = _ruler(font, size)
        lines = _wrap(text, measure, width)
        room = max(1, int((height + 1) / (size * leading)))
        if len(lines) <= room and all(measure(line) <= width for line in lines):
            return size, tuple(lines), False
        if size == least:
            kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
            return size, tuple(_shorten(line, measure, width) for line in kept if line), True
        size = max(least, min(size - 1, int(size * 0.94)))


def _wrap(text: str, measure: Callable[[str], int], width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = re.split(r"(?<!\d) ", paragraph)  # A number stays with what it counts.
        for word in words:
            if measure(f"{line} {word}") <= width:
                line += f" {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def _shorten(line: str, measure: Callable[[str], int], width: int) -> str:
    if measure(line) <= width:
        return line
    line = line[:200]
    while line and measure(f"{line}…") > width:
        line = line[:-1]
    return f"{line.rstrip()}…"


@lru_cache(maxsize=128)
def _ruler(font: Font, size: int) -> Callable[[str], int]:
    label = _label("", font, size)
    return lru_cache(maxsize=64)(lambda text: int(label.get_extents(text)[0]))


@lru_cache(maxsize=512)
def _texture(line: str, font: Font, size: int) -> Texture:
    label = _label(line, font, size)
    label.refresh()
    label.texture.bind()  # Filled now, it outlives the label and its copy of the pixels.
    return label.texture


# A timer draws new figures every second, of half a megabyte each.
_large_texture = lru_cache(maxsize=16)(_texture.__wrapped__)


def _label(text: str, font: Font, size: int) -> CoreLabel:
    file = str(font_file(font))
    return CoreLabel(text=text, font_name=file, font_size=size, font_hinting="light", strip=False)
