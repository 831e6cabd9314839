"""Keeps a camera going: opens it when a frame is wanted, notices when it fails, and tries again."""

import logging
from collections.abc import Callable

import numpy as np

from companion.cards.vision.geometry import Image
from hardware.camera.camera import Camera, Trouble, stopped
from hardware.gpio import Status

RETRY_SECONDS = 2
FROZEN_SECONDS = 3
_TRIAL_FRAMES = 5

logger = logging.getLogger(__name__)


class Lens:
    """Its calls block, so they belong on a thread of their own."""

    def __init__(self, find: Callable[[], Camera], clock: Callable[[], float]) -> None:
        self._find, self._clock = find, clock
        self.camera: Camera | None = None
        self._trouble: Trouble | None = None
        self._failed_at = self._changed_at = 0.0
        self._sample = np.zeros(0)

    @property
    def status(self) -> Status:
        return self.camera.status if self.camera else Status.ABSENT

    def frame(self) -> Image:
        """Raises `Trouble`."""
        if self._trouble and self._clock() - self._failed_at < RETRY_SECONDS:
            raise self._trouble.with_traceback(None)
        try:
            frame = self._next()
        except Exception as error:  # Drivers raise what they like when a cable is pulled.
            if not isinstance(error, Trouble):
                logger.exception("The camera failed")
            self.close()
            self._trouble = error if isinstance(error, Trouble) else stopped()
            self._failed_at = self._clock()
            raise self._trouble from None
        self._trouble = None
        return frame

    def close(self) -> None:
        camera, self.camera = self.camera, None
        if camera:
            camera.close()

    def _next(self) -> Image:
        if self.camera is None:
            self.camera = self._find()
            has_failed_in_use = self._trouble and self._sample.size
            if has_failed_in_use and self.camera.is_live:
                _check_that_it_moves(self.camera)
            self._sample = np.zeros(0)
        frame = self.camera.frame()
        sample = frame[::8, ::8]
        if not (self.camera.is_live and np.array_equal(sample, self._sample)):
            self._sample, self._changed_at = sample.copy(), self._clock()
        elif self._clock() - self._changed_at > FROZEN_SECONDS:
            raise stopped()
        return frame


def _check_that_it_moves(camera: Camera) -> None:
    """A frozen camera opens, and gives its last picture. That does not yet end the warning."""
    first = camera.frame()[::8, ::8].copy()
    if all(np.array_equal(first, camera.frame()[::8, ::8]) for _ in range(_TRIAL_FRAMES)):
        raise stopped()
