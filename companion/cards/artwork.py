"""Draws a practice card. Printed ones must still be known, so a drawing never changes."""

import math
from colorsys import hsv_to_rgb
from random import Random
from typing import NamedTuple

import PIL.Image
from PIL import ImageDraw, ImageFont

SIZE = (630, 880)
"""Ten pixels a millimetre."""

_INK, _PAPER = (24, 26, 32), (248, 244, 234)
_INKS = {
    "red": (205, 35, 40),
    "yellow": (235, 185, 20),
    "green": (20, 135, 70),
    "blue": (20, 90, 190),
    "black": _INK,
}
_WINDOW = (60, 170, 570, 560)


class Design(NamedTuple):
    title: str
    """Cards with one title have one picture, and are twins."""
    figure: str
    caption: str = ""


class Twin(NamedTuple):
    """Flat print in one ink, as on the cards that a camera confuses most easily."""

    ink: str
    pips: int | None = None
    """How many corners each of its five pips has. With none, it has a panel and a number."""


def draw(design: Design | Twin) -> PIL.Image.Image:
    return _twin(design) if isinstance(design, Twin) else _illustrated(design)


def _twin(design: Twin) -> PIL.Image.Image:
    card, ink = PIL.Image.new("RGB", SIZE, _PAPER), _INKS[design.ink]
    pen = ImageDraw.Draw(card)
    if design.pips:
        for x, y in ((190, 260), (440, 260), (315, 430), (190, 600), (440, 600)):
            pen.regular_polygon((x, y, 62), design.pips, fill=ink)
        _write(pen, "5", 110, 120, ink)
    else:
        pen.rounded_rectangle((45, 45, 585, 835), 24, fill=ink)
        pen.ellipse((105, 190, 525, 670), fill=_PAPER)
        _write(pen, "7", 430, 340, ink)
    _write(pen, "Table Companion / essai / practice", 780, 24, ink if design.pips else _PAPER)
    return card


def _illustrated(design: Design) -> PIL.Image.Image:
    dice = Random(design.title)
    hue = dice.random()
    card = PIL.Image.new("RGB", SIZE, _PAPER)
    pen = ImageDraw.Draw(card)
    card.paste(_picture(dice, hue), _WINDOW[:2])
    pen.rectangle(_WINDOW, outline=_INK, width=5)
    pen.rounded_rectangle((60, 60, 570, 150), 18, fill=_tint(hue, 0.75, 0.42))
    _write(pen, design.title, 105, 50, _PAPER)
    _write(pen, design.figure, 650, 104 if len(design.figure) < 9 else 52, _INK)
    _write(pen, design.caption, 742, 34, _INK)
    _write(pen, "Table Companion / essai / practice", 804, 24, _tint(hue, 0.75, 0.42))
    return card


def _picture(dice: Random, hue: float) -> PIL.Image.Image:
    width, height = _WINDOW[2] - _WINDOW[0], _WINDOW[3] - _WINDOW[1]
    picture = PIL.Image.new("RGB", (width, height), _tint(hue, 0.25, 0.95))
    pen = ImageDraw.Draw(picture)
    for shape in range(34):
        x, y, turn, shade, light = (dice.random() for _ in range(5))
        radius, corners = 120 - 2.9 * shape, (3, 4, 40, 3, 6)[shape % 5]
        angles = (math.tau * (turn + corner / corners) for corner in range(corners))
        points = [
            (x * width + radius * math.cos(a), y * height + radius * math.sin(a)) for a in angles
        ]
        fill = _tint(
            hue + 0.22 * shade + 0.45 * (shape % 6 == 0), 0.85 - 0.6 * light, 0.5 + 0.5 * light
        )
        pen.polygon(points, fill)
        pen.line([*points, *points[:2]], _INK, 4, joint="curve")
    return picture


def _write(pen: ImageDraw.ImageDraw, text: str, y: int, size: int, ink: tuple[int, ...]) -> None:
    font = ImageFont.load_default(size)
    pen.text((SIZE[0] / 2, y), text, ink, font, "mm", stroke_width=size // 36, stroke_fill=ink)


def _tint(hue: float, saturation: float, value: float) -> tuple[int, ...]:
    return tuple(round(255 * each) for each in hsv_to_rgb(hue % 1, saturation, value))
