"""A camera on the Pi's ribbon, through picamera2, which comes from the OS."""

import logging
from contextlib import suppress
from typing import Any

from companion.cards.vision.geometry import Image
from hardware.camera.camera import busy, missing, stopped
from hardware.gpio import Status

_SIZE = (1920, 1080)
_WHOLE_VIEW = {"imx708": (2304, 1296), "imx219": (1640, 1232), "imx477": (2028, 1520)}
"""Left to choose, these sensors use a mode that crops the view."""
_WAIT_SECONDS = 2.0
_FOCUS_SECONDS = 5.0
_AF_AUTO = 1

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
        found = [each for each in Picamera2.global_camera_info() if "usb" not in each["Id"]]
        if not found:
            raise missing()
        self._camera: Any = None
        try:
            self._camera = Picamera2(found[0]["Num"])
            self._start(found[0]["Model"])
        except (RuntimeError, IndexError, OSError) as error:
            logger.warning("The camera did not start: %s", error)
            self.close()
            raise (stopped() if isinstance(error, TimeoutError) else busy()) from None

    def frame(self) -> Image:
        try:
            frame: Image = self._camera.capture_array("main", wait=_WAIT_SECONDS)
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

    def _start(self, model: str) -> None:
        camera = self._camera
        mode = next((size for name, size in _WHOLE_VIEW.items() if model.startswith(name)), None)
        main = {"size": _SIZE, "format": "RGB888"}  # Which is BGR in memory.
        raw = {"size": mode} if mode else {}
        camera.configure(
            camera.create_video_configuration(main=main, raw=raw, buffer_count=3, queue=False)
        )
        camera.start()
        if "AfMode" in camera.camera_controls:  # Once: the mount is fixed, and hunting blurs.
            camera.set_controls({"AfMode": _AF_AUTO})
            camera.autofocus_cycle(wait=_FOCUS_SECONDS)
