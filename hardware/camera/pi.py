"""A camera on the Pi's ribbon, through picamera2, which comes from the OS."""

import logging
from contextlib import suppress
from typing import Any

from companion.cards.vision.geometry import Image
from hardware.camera.camera import busy, missing, stopped
from hardware.camera.focus import Autofocus
from hardware.gpio import Status

_WIDEST = 1920
_WHOLE_VIEW = {"imx708": (2304, 1296), "imx219": (1640, 1232), "imx477": (2028, 1520)}
"""Left to choose, these sensors use a mode that crops the view."""
_WAIT_SECONDS = 2.0

logger = logging.getLogger(__name__)


class PiCamera:
    status = Status.OK
    is_live = True

    def __init__(self) -> None:
        try:
            from picamera2 import Picamera2
        except (ImportError, ValueError) as error:  # ValueError: built for another NumPy.
            logger.info("There is no picamera2: %s", error)
            raise missing() from None
        # libcamera lists USB cameras too, but cannot convert their pictures.
        cameras = Picamera2.global_camera_info()
        found = [position for position, each in enumerate(cameras) if "usb" not in each["Id"]]
        if not found:
            raise missing()
        self._camera: Any = None
        try:
            self._camera = Picamera2(found[0])  # By position in that list, and not by its "Num".
            self._start(cameras[found[0]]["Model"])
        except (RuntimeError, IndexError, OSError) as error:
            logger.warning("The camera did not start: %s", error)
            self.close()
            raise (stopped() if isinstance(error, TimeoutError) else busy()) from None

    def frame(self) -> Image:
        try:
            frame = self._capture()
            if self._autofocus and self._autofocus.follow(frame):
                frame = self._capture()
        except (RuntimeError, OSError) as error:
            logger.warning("The camera gave no picture: %r", error)
            raise stopped() from None
        return frame

    def close(self) -> None:
        """A capture that has timed out would hold up the closing for ever."""
        if self._camera is not None:
            with suppress(RuntimeError, OSError):
                self._camera.cancel_all_and_flush()
                self._camera.close()

    def _capture(self) -> Image:
        frame: Image = self._camera.capture_array("main", wait=_WAIT_SECONDS)
        return frame

    def _start(self, model: str) -> None:
        camera = self._camera
        mode = next((size for name, size in _WHOLE_VIEW.items() if model.startswith(name)), None)
        size = _fitted(*(mode or camera.sensor_resolution))
        main = {"size": size, "format": "RGB888"}  # Which is BGR in memory.
        raw = {"size": mode} if mode else {}
        camera.configure(
            camera.create_video_configuration(main=main, raw=raw, buffer_count=3, queue=False)
        )
        camera.start()
        self._autofocus = Autofocus(camera) if "AfMode" in camera.camera_controls else None


def _fitted(width: int, height: int) -> tuple[int, int]:
    """In the sensor's own shape, since libcamera crops the view to any other."""
    fitted = min(width, _WIDEST)
    return fitted, height * fitted // width // 2 * 2
