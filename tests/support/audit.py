"""Finds what a designer would refuse on the screen in front: cut text, overlaps, small targets."""

from functools import cache
from itertools import combinations

from fontTools.ttLib import TTFont

from ui.touch import theme
from ui.touch.kit.controls import Control
from ui.touch.kit.lettering import FONTS

SLACK = 1.5


@cache
def glyphs(face):
    with TTFont(FONTS / f"{face}.ttf") as font:
        return set(map(chr, font.getBestCmap()))


def faults(stage):
    elements = list(stage.front.tree())
    written = [(element, writing) for element in elements for writing in element.writings]
    for element, writing in written:
        if writing.shortened:
            yield f"shortened: {writing.text!r}"
        if not within(writing.area, element.area):
            yield f"out of its widget: {writing.text!r}"
        if missing := set(writing.text) - glyphs(writing.style.face) - {"\n"}:
            yield f"no glyph for {missing} in {writing.style.face}"
    for (owner, first), (other, second) in combinations(written, 2):
        if overlap(on_glass(owner, first.area), on_glass(other, second.area)):
            yield f"{first.text!r} overlaps {second.text!r}"
    for element in elements:
        area = element.area
        if not within(area, stage.area) or not all(within(p.area, area) for p in element.parts):
            yield f"{type(element).__name__} overflows, at {area}"
        if isinstance(element, Control) and min(area.width, area.height) < theme.TARGET - 1:
            yield f"small target: {element.name!r} is {area.width:.0f}×{area.height:.0f}"


def on_glass(element, area):
    x, y = element.on_glass(area.centre)
    return area._replace(x=x - area.w / 2, y=y - area.h / 2)


def within(inner, outer):
    return (
        outer.x - SLACK <= inner.x
        and outer.y - SLACK <= inner.y
        and inner.x + inner.w <= outer.x + outer.w + SLACK
        and inner.y + inner.h <= outer.y + outer.h + SLACK
    )


def overlap(a, b):
    across = min(a.x + a.w, b.x + b.w) - max(a.x, b.x)
    up = min(a.y + a.h, b.y + b.h) - max(a.y, b.y)
    return across > SLACK and up > SLACK
