"""Which part of a card is in sight: not past the frame's edge, nor under a finger."""

import cv2
import numpy as np

from companion.cards.vision.bands import inside
from companion.cards.vision.geometry import (
    MAP,
    ROUGH,
    Image,
    Quad,
    flattened,
    mapped,
    mapping,
    rectangle,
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


def cover_on(frame: Image, pose: Quad, taught: Image) -> Image:
    """A mask of what lies on the card, given a miniature of what should be there.

    A finger differs from the card, and so does a twin's symbol. Only the finger goes on past the
    card's edge.
    """
    around = flattened(frame, widened(pose, ROUGH, _MARGIN), _AROUND).astype(np.float32)
    unlike = _unlike(around[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN], taught.astype(np.float32))
    _, patches = cv2.connectedComponents(cv2.morphologyEx(unlike, cv2.MORPH_OPEN, _SQUARE))
    within, beyond = _ring(around, _MARGIN + 2), _ring(around, 1)
    crossing = np.bincount(_ring(patches, 2)[~_differ(within, beyond)], minlength=1)
    cover = np.zeros_like(unlike)
    for patch in np.flatnonzero(crossing[1:] >= 3) + 1:
        points = np.argwhere(patches == patch)[:, ::-1].astype(np.int32)
        cv2.fillConvexPoly(cover, cv2.convexHull(points), (1,))
    if cover.mean() > _MOST_COVERED:
        cover[:] = 0
    return cv2.dilate(cv2.resize(cover, MAP), np.ones((11, 11))) > 0


def _unlike(view: Image, taught: Image) -> Image:
    """Where no nearby colour of the taught card will do, once it is lit as the view is."""
    agreeing = inside(ROUGH).astype(np.uint8)
    for _ in range(3):
        (mean, spread), (taught_mean, taught_spread) = (
            np.array(cv2.meanStdDev(each, mask=agreeing), np.float32)[..., 0]
            for each in (view, taught)
        )
        gain = mean / (taught_mean + 1)
        contrast = np.clip(spread / (taught_spread + 1), 0.7 * gain, 1.2 * gain)
        lit = (taught - taught_mean) * contrast + mean
        nearest = np.clip(view, cv2.erode(lit, _SQUARE), cv2.dilate(lit, _SQUARE))
        unlike = _differ(view, nearest)
        agreeing = (~unlike * inside(ROUGH)).astype(np.uint8)
    return unlike.astype(np.uint8)


def _differ(one: Image, other: Image) -> Image:
    """By more than a lamp's unevenness, which changes lightness far more than colour."""
    blue, green, red = np.moveaxis(np.log((abs(one) + 25) / (abs(other) + 25)), -1, 0)
    return (np.hypot(red - green, green - blue) > 0.13) | (abs(green) > 0.3)


def _ring(image: Image, depth: int) -> Image:
    """The pixels this far in from each edge of the picture, along the length of the card."""
    margin = (image.shape[1] - ROUGH[0]) // 2
    across, down = (slice(margin, margin + side) for side in ROUGH)
    sides = image[depth, across], image[-1 - depth, across], image[down, depth]
    return np.concatenate([*sides, image[down, -1 - depth]])
