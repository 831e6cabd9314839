"""Which part of a card is in sight: not past the frame's edge, nor under a finger."""

from functools import cache

import cv2
import numpy as np

from companion.cards.vision.bands import blurred, inside
from companion.cards.vision.geometry import (
    MAP,
    ROUGH,
    Image,
    Quad,
    flattened,
    mapped,
    mapping,
    rectangle,
    resized,
    share_inside,
    size_of,
    widened,
)

_MARGIN = 4
_AROUND = (ROUGH[0] + 2 * _MARGIN, ROUGH[1] + 2 * _MARGIN)
_MOST_COVERED = 0.35
_SQUARE = np.ones((3, 3), np.uint8)


def in_view(frame: Image, pose: Quad, outline: Quad | None) -> Image:
    """The part of the card that is in the frame, and in its outline if that is the card's own."""
    seen = inside(MAP) > 0
    own = [outline] if outline is not None and share_inside(pose, outline) > 0.9 else []
    for bounds in (rectangle(size_of(frame)), *own):
        area, common = cv2.intersectConvexConvex(bounds.astype(np.float32), pose)
        mask = np.zeros(seen.shape, np.uint8)
        if area > 0:
            corners = mapped(common.reshape(-1, 2), mapping(pose, rectangle(MAP)))
            cv2.fillConvexPoly(mask, corners.round().astype(np.int32), (1,))
        seen &= cv2.erode(mask, np.ones((9, 9))) > 0
    return seen


def roughly(seen: Image) -> Image:
    """A mask of `MAP` size, at `ROUGH` size, where pixels mix with their neighbours."""
    return cv2.erode(seen[::2, ::2].astype(np.uint8), np.ones((3, 3))) > 0


def cover_on(frame: Image, pose: Quad, taught: Image, mismatch: Image) -> Image:
    """A mask of what lies on the card, given a miniature of it and where its print is not seen.

    A finger differs from the card, and so does a twin's symbol. Only the finger goes on past the
    card's edge.
    """
    around = flattened(frame, widened(pose, ROUGH, _MARGIN), _AROUND).astype(np.float32)
    view = around[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    unlike = misprinted = resized(blurred(mismatch, 1.5), ROUGH) > 0.13
    for _ in range(2):
        lit = _lit_as(view, taught.astype(np.float32), (inside(ROUGH) > 0) & ~unlike)
        nearest = np.clip(view, cv2.erode(lit, _SQUARE), cv2.dilate(lit, _SQUARE))
        unlike = misprinted | _differ(view, nearest, lightness=0.55)
    patches = cv2.morphologyEx(unlike.astype(np.uint8), cv2.MORPH_OPEN, _SQUARE)
    crossings = _crossings(around, lit)
    count, labels = cv2.connectedComponents(
        cv2.max(patches, cv2.dilate(crossings, np.ones((7, 7))))
    )
    cover = np.zeros_like(patches)
    for label in np.flatnonzero(np.bincount(labels[crossings > 0], minlength=count) >= 3):
        points = np.argwhere(labels == label)[:, ::-1].astype(np.int32)
        cv2.fillConvexPoly(cover, cv2.convexHull(points), (1,))
    if cover.mean() > _MOST_COVERED:
        cover[:] = 0
    return cv2.dilate(cv2.resize(cover, MAP), np.ones((9, 9))) > 0


def _lit_as(view: Image, taught: Image, agreeing: Image) -> Image:
    (mean, spread), (taught_mean, taught_spread) = (
        np.array(cv2.meanStdDev(each, mask=agreeing.view(np.uint8)), np.float32)[..., 0]
        for each in (view, taught)
    )
    gain = mean / (taught_mean + 1)
    contrast = np.clip(spread / (taught_spread + 1), 0.7 * gain, 1.2 * gain)
    return (taught - taught_mean) * contrast + mean


def _crossings(around: Image, taught: Image) -> Image:
    """A mask of where its edge is missing: what lies beyond it goes on inside."""
    within, beyond = around[_ring(2, _MARGIN)], around[_ring(-2, _MARGIN)]
    crossings = np.zeros(ROUGH[::-1], np.uint8)
    crossings[_ring(2)] = _differ(within, taught[_ring(2)]) & ~_differ(within, beyond)
    return crossings


def _differ(one: Image, other: Image, lightness: float = 0.28) -> Image:
    """By more than a lamp's unevenness, which changes lightness far more than colour."""
    blue, green, red = np.moveaxis(np.log((abs(one) + 35) / (abs(other) + 35)), -1, 0)
    return (np.hypot(red - green, green - blue) > 0.12) | (abs(green) > lightness)


@cache
def _ring(depth: int, margin: int = 0) -> tuple[Image, Image]:
    """The rows and columns of the pixels this far inside a card that has a margin around it."""
    width, height = ROUGH
    ring = [(y, x) for y in (depth, height - 1 - depth) for x in range(2, width - 2)]
    ring += [(y, x) for x in (depth, width - 1 - depth) for y in range(2, height - 2)]
    rows, columns = np.array(ring).T + margin
    return rows, columns
