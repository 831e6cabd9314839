"""Finds what a designer would refuse on the screen in front: cut text, overlaps, small targets,
weak contrast.
"""

from functools import cache
from itertools import combinations

import numpy as np
from fontTools.ttLib import TTFont

from ui.touch import theme
from ui.touch.frame.game_screen import GameScreen
from ui.touch.kit.controls import Control
from ui.touch.kit.lettering import font_file
from ui.touch.platform.window import read_pixels

SLACK = 1.5


@cache
def glyphs(name):
    with TTFont(font_file(name)) as font:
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
    yield from too_small(stage, [writing for _, writing in written])
    placed = [(writing.text, in_window(element, writing.area)) for element, writing in written]
    for (first, here), (second, there) in combinations(placed, 2):
        if overlap(here, there):
            yield f"{first!r} overlaps {second!r}"
    for element in elements:
        area = element.area
        seen = in_window(element.parent, area)
        inside = (within(in_window(element, child.area), seen) for child in element.children)
        if not within(seen, stage.area) or not all(inside):
            yield f"{type(element).__name__} overflows, at {area}"
        if isinstance(element, Control) and min(area.width, area.height) < theme.TARGET - 1:
            yield f"small target: {element.name!r} is {area.width:.0f}×{area.height:.0f}"


def too_small(stage, writings):
    """What the whole table must read: the phase, what has happened and what to do now."""
    if not isinstance(stage.front, GameScreen):
        return
    game = stage.front.game
    now = game.situation
    for text in filter(
        None, map(game.spell, (now.phase, now.headline, now.lesson or "", *now.instructions))
    ):
        sizes = [each.style.size for each in writings if text in each.text]
        if sizes and max(sizes) < theme.READABLE - 0.5:
            yield f"{max(sizes):.0f} px, for the whole table: {text!r}"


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
    corners = element.in_window(area[:2]), element.in_window((area.x + area.w, area.y + area.h))
    (left, right), (bottom, top) = map(sorted, zip(*corners, strict=True))
    return area._replace(x=left, y=bottom, w=right - left, h=top - bottom)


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
