"""Pictures or a video in place of a camera, over and over, for demos and tests."""

from pathlib import Path

import cv2

from companion.cards.pictures import SUFFIXES, open_picture, pictures_under
from companion.cards.vision.geometry import Image
from companion.i18n import Message, Refusal, say
from hardware.camera.camera import Camera, Trouble
from hardware.gpio import Status

FRAMES_A_PICTURE = 40


def recording(path: Path) -> Camera:
    if path.is_dir():
        return _Slides(list(pictures_under(path)), path)
    return _Slides([path], path) if path.suffix.lower() in SUFFIXES else _Video(path)


class _Slides:
    status = Status.SIMULATED
    is_live = False

    def __init__(self, files: list[Path], folder: Path) -> None:
        if not files:
            raise _unusable(say("There is no picture in {folder}.", folder=str(folder)))
        self._files, self._count = files, 0

    def frame(self) -> Image:
        slide, age = divmod(self._count, FRAMES_A_PICTURE)
        if not age:
            try:
                self._picture = open_picture(self._files[slide % len(self._files)])
            except Refusal as refusal:
                raise _unusable(refusal.reason) from None
        self._count += 1
        return self._picture

    def close(self) -> None:
        pass


class _Video:
    status = Status.SIMULATED
    is_live = False

    def __init__(self, path: Path) -> None:
        self._failure = _unusable(say("{file} is not a video that can be read.", file=str(path)))
        if not path.is_file():  # OpenCV would take it for an address, or a pattern.
            raise self._failure
        self._capture = cv2.VideoCapture(str(path.absolute()))

    def frame(self) -> Image:
        for _ in range(2):
            works, frame = self._capture.read()
            if works:
                return frame
            self._capture.set(cv2.CAP_PROP_POS_FRAMES, 0)
        raise self._failure

    def close(self) -> None:
        self._capture.release()


def _unusable(cause: Message) -> Trouble:
    return Trouble(Status.FAULTY, cause, say("Check --camera, or “camera” in the settings file."))
