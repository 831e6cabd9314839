"""Finds what a designer would refuse on the screen in front: cut text, overlaps, small targets,
weak contrast.
"""

from functools import cache
from itertools import combinations

import numpy as np
from fontTools.ttLib import TTFont

from ui.touch import theme
from ui.touch.kit.controls import Control
from ui.touch.kit.lettering import FONTS
from ui.touch.platform.window import read_pixels

SLACK = 1.5


@cache
def glyphs(name):
    with TTFont(FONTS / f"{name}.ttf") as font:
        return set(map(chr, font.getBestCmap()))


def faults(stage):
    elements = list(stage.front.tree())
    written = [(element, writing) for element in elements for writing in element.writings]
    for element, writing in written:
        if writing.shortened:
            yield f"shortened: {writing.text!r}"
        if not within(writing.area, element.area):
            yield f"out of its widget: {writing.text!r}"
        if missing := set(writing.text) - glyphs(writing.style.font) - {"\n"}:
            yield f"no glyph for {missing} in {writing.style.font}"
    for (owner, first), (other, second) in combinations(written, 2):
        if overlap(in_window(owner, first.area), in_window(other, second.area)):
            yield f"{first.text!r} overlaps {second.text!r}"
    for element in elements:
        area = element.area
        if not within(area, stage.area) or not all(within(p.area, area) for p in element.children):
            yield f"{type(element).__name__} overflows, at {area}"
        if isinstance(element, Control) and min(area.width, area.height) < theme.TARGET - 1:
            yield f"small target: {element.name!r} is {area.width:.0f}×{area.height:.0f}"


def weak_inks(stage, window):
    """Each text against the pixels that are really around its letters."""
    width, height = window.system_size
    screen = np.frombuffer(read_pixels(window), np.uint8).reshape(height, width, 4)[..., :3]
    to_pixels = window.render_context["modelview_mat"].transform_point
    for element in stage.front.tree():
        for writing in filter(lambda each: each.text.strip(), element.writings):
            x, y, w, h, _ = in_window(element, writing.area)
            (left, right), (bottom, top) = (
                np.sort(np.array([to_pixels(x, y, 0)[:2], to_pixels(x + w, y + h, 0)[:2]]).T)
                .clip(0)
                .astype(int)
            )
            colours, counts = np.unique(
                screen[bottom:top, left:right].reshape(-1, 3) @ (1 << 16, 1 << 8, 1),
                return_counts=True,
            )
            grounds = (
                tuple(channel / 255 for channel in int(each).to_bytes(3))
                for each in colours[np.argsort(-counts)]
            )
            ground = next(
                (each for each in grounds if contrast(each, writing.style.colour) > 1.02),
                writing.style.colour,
            )
            if (ratio := contrast(writing.style.colour, ground)) < (
                7 if writing.style.figures else 4.5
            ):
                yield f"contrast of {ratio:.1f}: {writing.text!r}"


def contrast(first, second):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def in_window(element, area):
    x, y = element.in_window(area.centre)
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
