"""Which outlines are cards, when no taught card can say so."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.cards.vision.bands import grey, printed
from companion.cards.vision.geometry import (
    MAP,
    Image,
    Quad,
    area,
    bordered,
    extent,
    flattened,
    outside,
    overlap,
    share_inside,
    shrunk,
    size_of,
    squareness,
    turned,
    widened,
)
from companion.cards.vision.outlines import Outlines
from companion.cards.vision.scans import is_a_scan, is_printed_on

LONGEST_SIDE = 640
"""Of a picture that is kept. It leaves a better reader more than this one uses."""
_SMALLEST_TAUGHT = 125


def strangers(frame: Image, shapes: Sequence[Quad], known: Sequence[Quad]) -> list[Quad]:
    """Among outlines, largest first, the cards that are none of those already known."""
    free = [each for each in shapes if all(overlap(each, other) < 0.4 for other in known)]
    return _outermost(frame, [each for each in free if not _off_the_edge(frame, each).any()])


def cut_out(frame: Image, corners: Quad) -> Image:
    """One card, seen square on."""
    width, height = extent(corners)
    scale = min(1, LONGEST_SIDE / max(width, height))
    return flattened(frame, corners, (round(width * scale), round(height * scale)))


def cards_in(picture: Image) -> list[Image]:
    """A tight scan is one card as it stands. A photo holds those that lie whole on its table."""
    outlines = Outlines(picture)
    clear = _outermost(picture, _worth_teaching(picture, outlines.whole()))
    all_over = outside(MAP, [])
    vague = _worth_teaching(picture, [*outlines.faint(all_over), *outlines.broken(all_over, 0.8)])
    # A clear outline gives way only to a vague one that holds it, as a card holds its picture.
    vague = [
        each
        for each in vague
        if not _off_the_edge(picture, bordered(each, 0.03)).any()
        and all(overlap(each, other) < 0.4 or _surrounds(each, other) for other in clear)
    ]
    cards = _outermost(picture, sorted([*clear, *vague], key=area, reverse=True))
    if is_printed_on(picture, cards[0]) if cards else is_a_scan(picture):
        return [shrunk(picture, LONGEST_SIDE)[0]]
    large = [each for each in cards if area(each) > 0.5 * area(cards[0])]
    whole = [each for each in large if not _is_cut_short(picture, each)]
    return [cut_out(picture, _with_its_border(picture, each)) for each in whole]


def _worth_teaching(picture: Image, shapes: Sequence[Quad]) -> list[Quad]:
    return [
        each
        for each in shapes
        if max(extent(each)) > _SMALLEST_TAUGHT
        and _has_edges(picture, each)
        and _stands_out(picture, each)
    ]


def _has_edges(picture: Image, shape: Quad) -> bool:
    """The colour steps the same way along most of each side, but for two at the picture's edge."""
    flat = flattened(picture, widened(shape, (100, 100), 5), (110, 110)).astype(np.float32)
    off, plain = _off_the_edge(picture, shape), np.zeros(4, bool)
    for side in range(4):
        rows = np.rot90(flat, side)[:, 12:-12]
        steps = rows[7] - rows[2]
        usual = np.median(steps, axis=0)
        plain[side] = usual @ usual < 25 or (steps @ usual > 0.3 * usual @ usual).mean() < 0.6
    at_the_edge = off & turned(off, 1)
    return bool(off.sum() <= 3 and (at_the_edge | ~plain).all())


def _outermost(frame: Image, shapes: Sequence[Quad]) -> list[Quad]:
    likely = [each for each in shapes if _is_like_a_card(frame, each)]
    cards: list[Quad] = []
    for shape in likely:
        if not _is_the_mat(frame, shape, likely) and all(
            overlap(shape, each) < 0.4 for each in cards
        ):
            cards.append(_upright(shape))
    return cards


def _is_like_a_card(frame: Image, shape: Quad) -> bool:
    short, long = sorted(extent(shape))
    if not (1.08 < long / short < 2 and long > 0.1 * max(size_of(frame))):
        return False
    return squareness(shape) > 0.9 and _has_print(flattened(frame, shape, MAP))


def _has_print(flat: Image) -> bool:
    """Well away from its edges, which a plain patch on a card has too."""
    return bool(printed(flat)[14:-14, 10:-10].mean() > 0.004)


def _off_the_edge(frame: Image, shape: Quad) -> NDArray[Any]:
    """For each corner."""
    return ((shape <= 1) | (shape >= np.array(size_of(frame)) - 2)).any(axis=1)


def _is_cut_short(picture: Image, shape: Quad) -> bool:
    """A card may touch the picture's edge, so long as its border shows there as it does across,
    and it is not squat."""
    off = _off_the_edge(picture, shape)
    for side in np.flatnonzero(off & turned(off, 1)):
        flat = flattened(picture, turned(shape, int(side)), MAP).astype(np.float32) + 20
        here, across = flat[1, 10:-10], np.median(flat[-3, 10:-10], axis=0)
        ratios = np.log(here / across)
        is_border = (np.ptp(ratios, axis=1) < 0.25) & (abs(ratios).max(axis=1) < 0.6)
        if is_border.mean() < 0.7:
            return True
    short, long = sorted(extent(shape))
    return long < 1.25 * short and bool(_off_the_edge(picture, bordered(shape, 0.03)).any())


def _with_its_border(picture: Image, shape: Quad) -> Quad:
    """A white border on a pale table has an edge too faint to trace, but it shows in the average
    along each side, at the same distance from them all."""
    width, height = extent(shape)
    scale, reach = 150 / min(width, height), 24
    size = round(width * scale) + 2 * reach, round(height * scale) + 2 * reach
    flat = grey(flattened(picture, bordered(shape, reach / 150), size))
    sides = [np.rot90(flat, turn)[reach + 3 :: -1, reach:-reach].mean(axis=1) for turn in range(4)]
    within, beyond = np.array(sides)[:, 0], np.array(sides)[:, 8:]
    if (beyond[:, 0] < 1.1 * within).any():
        return shape
    steps = cv2.dilate(abs(beyond[:, 2:] - beyond[:, :-2]), np.ones((1, 3)))
    on_three_sides = np.sort(steps, axis=0)[1]
    if on_three_sides.max() < max(2, 2 * np.median(on_three_sides)):
        return shape
    return bordered(shape, (on_three_sides.argmax() + 6.5) / 150)


def _surrounds(shape: Quad, other: Quad) -> bool:
    return share_inside(bordered(other, 0.03), shape) > 0.995


def _is_the_mat(frame: Image, shape: Quad, shapes: Sequence[Quad]) -> bool:
    held = [each for each in shapes if each is not shape and share_inside(each, shape) > 0.9]
    large = area(shape) > 0.35 * frame[..., 0].size
    return large and bool(held) and max(map(area, held)) < 0.22 * area(shape)


def _stands_out(picture: Image, shape: Quad) -> bool:
    """A few squares of a checked cloth look like a card, but also like what is around them."""
    centre = shape.mean(axis=0)
    within, wider = (flattened(picture, centre + scale * (shape - centre), MAP) for scale in (1, 2))
    (colour, spread), (wider_colour, wider_spread) = map(cv2.meanStdDev, (within, wider))
    return not (
        np.allclose(colour, wider_colour, atol=14) and np.allclose(spread, wider_spread, rtol=0.2)
    )


def _upright(shape: Quad) -> Quad:
    """From the corner that is nearest the top left."""
    return turned(shape, int(shape.sum(axis=1).argmin()))
