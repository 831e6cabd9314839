"""ORB keypoints: of a taught card, thoroughly and once; of a frame, quickly."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.cards.vision.geometry import Image, resized

_EDGE = 16
_CELL = 32
_MOST_IN_A_CELL = 4
_TILT = 0.62
_FAST = cv2.ORB_FAST_SCORE
_LEAST_CORNERS = 60


class Keypoints(NamedTuple):
    places: NDArray[Any]
    """Rows of x, y, size and angle."""
    descriptors: NDArray[Any]


def frame_keypoints(grey: Image, mask: Image) -> Keypoints:
    """Few scales are searched: the taught cards have the ones between."""
    if _is_bare(grey, mask):
        return _packed((), None)
    x, y, width, height = cv2.boundingRect(mask)
    grey, mask = (each[y : y + height, x : x + width] for each in (grey, mask))
    orb = cv2.ORB.create(cv2.countNonZero(mask) // 200 + 1, 1.5, 4, _EDGE, scoreType=_FAST)
    found = _packed(*orb.detectAndCompute(cv2.createCLAHE(3, (8, 8)).apply(grey), mask))
    return found._replace(places=found.places + np.array([x, y, 0, 0], np.float32))


def card_keypoints(grey: Image) -> Keypoints:
    """Seen square on, and foreshortened as from the edge of the table."""
    even = cv2.createCLAHE(3, (2, 3)).apply(grey)
    upright = _spread_out(even, scales=5)
    tilted = _spread_out(
        cv2.resize(even, None, fx=1, fy=_TILT, interpolation=cv2.INTER_AREA), scales=3
    )
    stretched = tilted.places / np.array([1, _TILT, _TILT**0.5, 1], np.float32)
    return Keypoints(
        np.concatenate([upright.places, stretched]),
        np.concatenate([upright.descriptors, tilted.descriptors]),
    )


def _is_bare(grey: Image, mask: Image) -> bool:
    """On a plain mat, with every card already explained, the search is not worth its time."""
    half = grey.shape[1] // 2, grey.shape[0] // 2
    corners = cv2.FastFeatureDetector.create(14).detect(resized(grey, half), resized(mask, half))
    return len(corners) <= min(_LEAST_CORNERS, grey.size // 10_000)


def _spread_out(grey: Image, scales: int) -> Keypoints:
    """The strongest corners are all in the text, which says least about which card it is."""
    orb = cv2.ORB.create(20_000, 1.2, scales, _EDGE, scoreType=_FAST, fastThreshold=14)
    taken: Counter[tuple[float, ...]] = Counter()
    kept = []
    for point in sorted(orb.detect(grey), key=lambda point: -point.response):
        side = _CELL * 1.2**point.octave
        taken[cell := (point.octave, point.pt[0] // side, point.pt[1] // side)] += 1
        if taken[cell] <= _MOST_IN_A_CELL:
            kept.append(point)
    return _packed(*orb.compute(grey, kept))


def _packed(points: Sequence[cv2.KeyPoint], descriptors: NDArray[Any] | None) -> Keypoints:
    if descriptors is None:
        return Keypoints(np.zeros((0, 4), np.float32), np.zeros((0, 32), np.uint8))
    places = [(*point.pt, point.size, point.angle) for point in points]
    return Keypoints(np.array(places, np.float32), descriptors)
