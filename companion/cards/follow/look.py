"""How a card looked when it was read. To see that it still does is far quicker than to read it."""

from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from companion.cards.follow.glance import count_of, in_logs, tint
from companion.cards.vision.align import settle
from companion.cards.vision.bands import blurred, grey, pattern, trimmed
from companion.cards.vision.geometry import MAP, ROUGH, Image, Quad, flattened, resized

_RIM = 9
_INSIDE = np.pad(np.ones((MAP[1] - 2 * _RIM, MAP[0] - 2 * _RIM), bool), _RIM)
"""On a pile, the edge of the card below may have been taken for this one's."""


class Likeness(NamedTuple):
    shows: float
    """The share of the earlier print that is still seen."""
    is_same: bool
    is_reprinted: bool
    """Nothing covers it, and yet a figure or a colour differs: this is the card's twin."""


class Look:
    def __init__(self, frame: Image, corners: Quad) -> None:
        self._picture = flattened(frame, corners, MAP)
        self._grey = grey(self._picture)
        self._pattern = pattern(self._grey)
        self._ink = blurred(self._pattern**2, 2)

    def found_near(self, frame: Image, corners: Quad) -> Quad:
        """Where it lies after a nudge."""
        reach = 0.3 * np.ptp(corners, axis=0)
        start = np.maximum(0, corners.min(axis=0) - reach).astype(int)
        (left, top), (right, bottom) = start, (corners.max(axis=0) + reach).astype(int)
        around = frame[top:bottom, left:right]
        if not around.size:
            return corners
        rough = pattern(trimmed(resized(self._grey, ROUGH)))
        moved, like = settle(grey(around), corners - start, rough, outlined=False)
        return (moved + start).astype(np.float32) if like > 0.7 else corners

    def against(self, later: "Look") -> Likeness:
        both = blurred(self._pattern * later._pattern, 2)
        ink = self._ink + later._ink
        mismatch = (ink - 2 * both) / (ink + 0.5) * _INSIDE
        printed = (self._ink > 0.3) & _INSIDE
        shows = count_of(printed & (mismatch < 0.3)) / max(1, count_of(printed))
        apart = later._colours - self._colours
        apart -= np.median(apart[::3, ::3].reshape(-1, 3), axis=0)
        is_tinted = bool(tint(apart).max() > 0.17)
        clashes = bool((mismatch[np.minimum(self._ink, later._ink) > 0.3] > 0.55).any())
        is_uncovered = shows > 0.6 and float(np.abs(cv2.blur(apart, (3, 3))).max()) < 0.4
        return Likeness(
            float(shows),
            is_same=shows > 0.9 and mismatch.max() < 0.35 and not is_tinted,
            is_reprinted=(clashes and is_uncovered) or (is_tinted and mismatch.max() < 0.35),
        )

    @cached_property
    def _colours(self) -> Image:
        return in_logs(resized(self._picture, (MAP[0] // 4, MAP[1] // 4))[2:-2, 2:-2])
