"""Which outlines are cards, when no taught card can say so."""

from collections.abc import Sequence

import cv2
import numpy as np

from companion.cards.vision.bands import band, grey, inside
from companion.cards.vision.geometry import (
    MAP,
    Image,
    Quad,
    area,
    extent,
    flattened,
    outside,
    resized,
    share_inside,
    shrunk,
    size_of,
    squareness,
    turned,
)
from companion.cards.vision.outlines import outlines

LONGEST_SIDE = 640
"""Of a picture that is kept. It leaves a better reader more than this one uses."""
_SMALLEST_TAUGHT = 125


def strangers(frame: Image, shapes: Sequence[Quad], known: Sequence[Quad]) -> list[Quad]:
    """Among outlines, largest first, the cards that are none of those already known."""
    free = [each for each in shapes if all(_overlap(each, other) < 0.4 for other in known)]
    likely = [each for each in free if _is_like_a_card(frame, each)]
    cards: list[Quad] = []
    for shape in likely:
        if not _is_the_mat(frame, shape, likely) and all(
            _overlap(shape, each) < 0.4 for each in cards
        ):
            cards.append(_upright(shape))
    return cards


def cut_out(frame: Image, corners: Quad) -> Image:
    """One card, seen square on."""
    width, height = extent(corners)
    scale = min(1, LONGEST_SIDE / max(width, height))
    return flattened(frame, corners, (round(width * scale), round(height * scale)))


def cards_in(picture: Image) -> list[Image]:
    """A tight scan is one card as it stands. A photo holds those that lie on its table, if any."""
    shapes = [each for each in outlines(picture) if max(extent(each)) > _SMALLEST_TAUGHT]
    cards = [each for each in strangers(picture, shapes, []) if _stands_out(picture, each)]
    if not cards or _is_printed_on(picture, cards[0]):
        return [] if _is_a_whole_photo(picture) else [shrunk(picture, LONGEST_SIDE)[0]]
    return [cut_out(picture, each) for each in cards if area(each) > 0.5 * area(cards[0])]


def _is_like_a_card(frame: Image, shape: Quad) -> bool:
    short, long = sorted(extent(shape))
    whole = (shape > 1).all() and (shape < np.array(size_of(frame)) - 2).all()
    if not (whole and 1.08 < long / short < 2 and long > 0.1 * max(size_of(frame))):
        return False
    return (
        squareness(shape) > 0.9
        and _print(flattened(frame, shape, MAP))[inside(MAP) > 0].mean() > 0.004
    )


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


def _is_a_whole_photo(picture: Image) -> bool:
    """Cameras take large pictures of 4:3 or 16:9, and no usual card has either shape."""
    short, long = sorted(size_of(picture))
    return long >= 1200 and any(abs(long - short * shape) <= 2 for shape in (4 / 3, 16 / 9))


def _is_printed_on(picture: Image, shape: Quad) -> bool:
    """A card's own frame or picture spans its scan, runs true with it, and has print around it."""
    size = np.array(size_of(picture))
    if _is_a_whole_photo(picture) or not 1.15 < size.max() / size.min() < 1.85:
        return False
    askew = np.abs(turned(shape, 1) - shape).min(axis=1).max() / min(extent(shape))
    across = np.ptp(shape[:, 0]) / size[0]
    if askew < 0.17 and area(shape) > 0.7 * size.prod():
        return True
    around = (outside(MAP, [shape * MAP / size]) * inside(MAP)) > 0
    small = resized(picture, MAP)
    if not around.any() or (
        across > 0.5 and _same_paper(small[around], flattened(picture, shape, MAP))
    ):
        return True
    busy = _print(small)[around].mean()
    return bool(busy > 0.065 and (askew < 0.01 or (askew < 0.25 and across > 0.68)))


def _same_paper(around: Image, within: Image) -> bool:
    paper = np.percentile(within.reshape(-1, 3), 90, axis=0)
    return bool(
        (np.median(around, axis=0) > 0.88 * paper).all()
        and (np.median(around, axis=0) < 1.35 * paper).all()
    )


def _print(flat: Image) -> Image:
    """Where there is ink, rather than the grain of a table."""
    light = grey(flat)
    return np.abs(band(light, 0.7, 2.5)) > 0.05 * np.percentile(light[::4, ::4], 98) + 1


def _upright(shape: Quad) -> Quad:
    """From the corner that is nearest the top left."""
    return turned(shape, int(shape.sum(axis=1).argmin()))


def _overlap(one: Quad, other: Quad) -> float:
    return max(share_inside(one, other), share_inside(other, one))
