"""Tells a scan, which is all card, from a photo of a card on a table."""

import cv2
import numpy as np

from companion.cards.vision.bands import grey, inside, printed
from companion.cards.vision.geometry import (
    MAP,
    Image,
    Quad,
    area,
    bordered,
    extent,
    flattened,
    outside,
    resized,
    size_of,
    turned,
)

_LARGE = 1200


def is_a_scan(picture: Image) -> bool:
    """For a picture in which no card stands out, going by its shape and by what is at its edges."""
    if _is_card_shaped(picture):
        return True
    small = resized(picture, MAP)
    _, _, width, height = cv2.boundingRect((printed(small) * inside(MAP)).astype(np.uint8))
    spans = width > 0.72 * MAP[0] and height > 0.72 * MAP[1]
    if _has_a_cameras_shape(picture):
        return spans and max(picture.shape) < _LARGE and max(_print_at_edges(small)) < 0.05
    return spans and not _has_a_cloth_around(small)


def is_printed_on(picture: Image, shape: Quad) -> bool:
    """A card's own frame or picture spans its scan, runs true with it, and has print around it."""
    size = np.array(size_of(picture))
    askew = np.abs(turned(shape, 1) - shape).min(axis=1).max() / min(extent(shape))
    off_centre = abs(shape.mean(axis=0) / size - 0.5)
    around = (outside(MAP, [shape * MAP / size]) * inside(MAP)) > 0
    small = resized(picture, MAP)
    busy = printed(small)[around].mean() if around.any() else 0
    is_true = askew < 0.015 and off_centre[size.argmin()] < 0.012
    if not _is_card_shaped(picture):
        return bool(is_true and (busy > 0.02 or not around.any()) and is_a_scan(picture))
    if not around.any() or area(shape) > 0.7 * size.prod():
        margin = small[outside(MAP, [bordered(shape, -0.025) * MAP / size]) > 0]
        is_table = len(margin) > 0.04 * around.size and margin.std(axis=0).max() < 10
        return bool(is_true or askew > 0.08 or not is_table)
    if busy > 0.03 and not ((shape > 1) & (shape < size - 2)).all():
        return True
    across = np.ptp(shape[:, 0]) / size[0]
    if across > 0.5 and _same_paper(small[around], flattened(picture, shape, MAP)):
        return bool(busy > 0.01 or is_true)
    return bool(busy > 0.065 and (askew < 0.01 or (askew < 0.25 and across > 0.68)))


def _is_card_shaped(picture: Image) -> bool:
    short, long = sorted(size_of(picture))
    return 1.15 < long / short < 1.85 and not _has_a_cameras_shape(picture)


def _has_a_cameras_shape(picture: Image) -> bool:
    """No usual card is 4:3 or 16:9."""
    short, long = sorted(size_of(picture))
    return any(abs(long - short * shape) <= 2 for shape in (4 / 3, 16 / 9))


def _has_a_cloth_around(small: Image) -> bool:
    """One pattern runs off all four sides."""
    colours = np.array([cv2.mean(each)[:3] for each in _edges(small)])
    tints = colours / (colours.mean(axis=1, keepdims=True) + 1)
    return bool(min(_print_at_edges(small)) > 0.05 and np.ptp(tints, axis=0).max() < 0.3)


def _print_at_edges(small: Image) -> list[float]:
    """The share of each edge along which the picture changes, as a plain border does not."""
    lines = (grey(each).mean(axis=int(np.argmin(each.shape[:2]))) for each in _edges(small))
    return [
        float((abs(line[2:] - line[:-2]) > 0.06 * line.max() + 4)[6:-6].mean()) for line in lines
    ]


def _edges(small: Image) -> list[Image]:
    return [small[:, :2], small[:, -2:], small[:2], small[-2:]]


def _same_paper(around: Image, within: Image) -> bool:
    paper = np.percentile(within.reshape(-1, 3), 90, axis=0)
    return bool(
        (np.median(around, axis=0) > 0.88 * paper).all()
        and (np.median(around, axis=0) < 1.35 * paper).all()
    )
