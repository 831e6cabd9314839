"""Chooses the camera, in this one place, from the `camera` setting."""

import os
from pathlib import Path

from companion.i18n import say
from hardware.camera.camera import Camera, Trouble, missing
from hardware.camera.pi import PiCamera
from hardware.camera.recorded import recording
from hardware.camera.usb import UsbCamera, usb_cameras
from hardware.gpio import Status


def find_camera(setting: str) -> Camera:
    """Raises `Trouble`."""
    match setting.strip().lower():
        case "auto":
            return _any_camera()
        case "pi":
            return PiCamera()
        case "usb":
            return _usb_camera()
        case "none":
            cause = say("The camera is turned off.")
            raise Trouble(Status.ABSENT, cause, say("Check “camera” in the settings file."))
        case number if number.isdecimal() and len(number) < 3:
            return UsbCamera(int(number))
    return recording(Path(os.path.expanduser(setting)))  # noqa: PTH111


def _any_camera() -> Camera:
    try:
        return PiCamera()
    except Trouble as trouble:
        if trouble.status is Status.ABSENT or usb_cameras():
            return _usb_camera()
        raise


def _usb_camera() -> Camera:
    numbers = usb_cameras()
    if not numbers:
        raise missing()
    return UsbCamera(numbers[-1])  # On a laptop, the first is the one that faces its owner.
