"""A USB or built-in camera, through OpenCV."""

import os
import sys
import time
from pathlib import Path

import cv2

from companion.cards.vision.geometry import Image
from companion.i18n import say
from hardware.camera.camera import Trouble, busy, missing, stopped
from hardware.gpio import Status

_COMPRESSED = cv2.VideoWriter.fourcc(*"MJPG")  # Uncompressed, 1080p is 5 frames a second.
_WISHES = {
    cv2.CAP_PROP_FOURCC: _COMPRESSED,
    cv2.CAP_PROP_FRAME_WIDTH: 1920,
    cv2.CAP_PROP_FRAME_HEIGHT: 1080,
    cv2.CAP_PROP_BUFFERSIZE: 1,
}
_STALE_SECONDS = 0.3
_STALE_FRAMES = 4


def usb_cameras(system: Path = Path("/")) -> list[int]:
    """A Pi has a dozen video devices that are not cameras, and a camera has two."""
    if sys.platform != "linux":
        return [0]
    nodes = (system / "sys/class/video4linux").glob("video*")
    real = (each for each in nodes if "usb" in str(each.resolve().relative_to(system)))
    first = (each for each in real if (each / "index").read_text().strip() == "0")
    return sorted(int(each.name.removeprefix("video")) for each in first)


class UsbCamera:
    status = Status.OK
    is_live = True

    def __init__(self, number: int) -> None:
        self._capture = cv2.VideoCapture(
            number, cv2.CAP_V4L2 if sys.platform == "linux" else cv2.CAP_ANY
        )
        if not self._capture.isOpened():
            raise _why_not(Path(f"/dev/video{number}"))
        for setting, value in _WISHES.items():
            self._capture.set(setting, value)
        if not self._capture.grab():  # A second program can open a camera, but gets no frames.
            self.close()
            raise busy()
        self._read_at = time.monotonic()

    def frame(self) -> Image:
        if time.monotonic() - self._read_at > _STALE_SECONDS:
            all(self._capture.grab() for _ in range(_STALE_FRAMES))
        works, frame = self._capture.read()
        self._read_at = time.monotonic()
        if not works:
            raise stopped()
        return frame

    def close(self) -> None:
        self._capture.release()


def _why_not(device: Path) -> Trouble:
    if not device.exists():
        return missing()
    if os.access(device, os.R_OK | os.W_OK):
        return busy()
    cause = say("{file} may not be opened.", file=str(device))
    return Trouble(Status.FAULTY, cause, say("Join the “video” group, then log in again."))
