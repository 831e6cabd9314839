"""Focuses a Pi camera's lens when there is something to focus on, and otherwise leaves it alone.

On a bare mat libcamera sweeps the lens's whole range, for seconds, and fails. Continuous focus
would do so each time that the cards are taken away.
"""

import logging
from typing import Any

import cv2
import numpy as np

from companion.cards.vision.bands import blurred, grey
from companion.cards.vision.geometry import Image, resized
from companion.cards.vision.quality import is_blurred

_FAST = 1  # libcamera's AfSpeedFast.
_LONGEST_SECONDS = 5.0
_GLANCE = (64, 48)
_CHANGED, _CHANGED_SHARE = 24, 0.005
_LEAST_EDGE = 12
"""Grey levels from one cell of a glance to the next. A lamp's pool of light has no such edge."""
_PATCH_HEIGHT, _PATCH_WIDTH = 408, 288

logger = logging.getLogger(__name__)


class Autofocus:
    def __init__(self, camera: Any) -> None:
        self._camera = camera
        self._is_focused = False
        self._last: Image | None = None
        self._judged: Image | None = None
        if "AfSpeed" in camera.camera_controls:
            camera.set_controls({"AfSpeed": _FAST})

    def follow(self, frame: Image) -> bool:
        """True if the lens has moved since this frame. Each still scene gets one try at most."""
        glance = resized(grey(frame), _GLANCE)
        last, self._last = self._last, glance
        if _differ(glance, last) or not _differ(glance, self._judged):
            return False
        self._judged = glance
        edge = _boldest_edge(frame, glance)
        if edge is None or (self._is_focused and not is_blurred(edge)):
            return False
        self._is_focused = self._focus()
        return True

    def _focus(self) -> bool:
        try:
            return bool(self._camera.autofocus_cycle(wait=_LONGEST_SECONDS))
        except TimeoutError:
            logger.warning("The lens did not focus in %s s", _LONGEST_SECONDS)
            self._camera.cancel_all_and_flush()  # Every capture would queue behind the sweep.
            return False


def _differ(glance: Image, other: Image | None) -> bool:
    return other is None or bool((cv2.absdiff(glance, other) > _CHANGED).mean() > _CHANGED_SHARE)


def _boldest_edge(frame: Image, glance: Image) -> Image | None:
    """A patch of the frame about the size of a card, or None if the mat is bare."""
    edges = cv2.morphologyEx(blurred(glance, 0.6), cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    _, boldest, _, (x, y) = cv2.minMaxLoc(edges)
    if boldest < _LEAST_EDGE:
        return None
    top = max(0, y * frame.shape[0] // _GLANCE[1] - _PATCH_HEIGHT // 2)
    left = max(0, x * frame.shape[1] // _GLANCE[0] - _PATCH_WIDTH // 2)
    return frame[top : top + _PATCH_HEIGHT, left : left + _PATCH_WIDTH]
