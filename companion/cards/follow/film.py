"""Follows a video file as the camera is followed."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

import cv2

from companion.cards.follow.events import Change, Event
from companion.cards.follow.follower import Follower
from companion.cards.vision.geometry import Image, shrunk
from companion.cards.vision.reader import Reader
from companion.files import naming, reading
from companion.i18n import Refusal, say

MOST_HOURS = 6
MOST_PIXELS = 4096 * 4096
_LONGEST_SIDE = 1920
_FRAME_SECONDS = 0.1
_LAST_FRAME_REPEATS = 8
_MOST_LOST_SECONDS = 1
_QUIET = "-8"


def comings_and_goings(
    reader: Reader, frames: Iterable[tuple[Image, float]]
) -> Iterator[tuple[float, Literal["arrived", "left"], str]]:
    """Of named cards only. One that is named late arrives then."""
    follower, names = Follower(lambda: reader), dict[int, str]()
    for at, change, card in _events(follower, frames):
        if card.identity in names:
            yield at, "left", names.pop(card.identity)
        if card.name and change is not Change.LEFT:
            names[card.identity] = card.name
            yield at, "arrived", card.name


def frames_of(path: Path) -> Iterator[tuple[Image, float]]:
    """About ten a second, each with its time on the film's clock."""
    with reading(path) as file, naming(path):
        os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", _QUIET)
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
        # Given a name, FFmpeg would take it for a pattern or an address, and follow a playlist.
        film = cv2.VideoCapture(f"/dev/fd/{file.fileno()}", cv2.CAP_FFMPEG)
        try:
            yield from _frames(film)
        finally:
            film.release()


def _events(follower: Follower, frames: Iterable[tuple[Image, float]]) -> Iterator[Event]:
    """The last frame is held for a moment, as a film may be cut as soon as a card is down."""
    frame = None
    for frame, now in frames:
        yield from follower.see(frame, now)
    if frame is not None:
        for tick in range(1, _LAST_FRAME_REPEATS + 1):
            late = follower.see(frame, now + tick * _FRAME_SECONDS)
            yield from (each._replace(at=now) for each in late)


def _frames(film: cv2.VideoCapture) -> Iterator[tuple[Image, float]]:
    rate = film.get(cv2.CAP_PROP_FPS)
    if not film.isOpened() or not rate > 0:
        raise Refusal(say("it is not a film, or it is damaged"))
    if film.get(cv2.CAP_PROP_FRAME_WIDTH) * film.get(cv2.CAP_PROP_FRAME_HEIGHT) > MOST_PIXELS:
        raise Refusal(say("its frames have more than {n} million pixels", n=MOST_PIXELS // 10**6))
    length = film.get(cv2.CAP_PROP_FRAME_COUNT) / rate
    at, due, frames = -1 / rate, 0.0, 0
    while film.grab():
        stamp = film.get(cv2.CAP_PROP_POS_MSEC) / 1000
        at, frames = stamp if stamp > at else at + 1 / rate, frames + 1
        if max(at, length) > MOST_HOURS * 3600:
            raise Refusal(say("it lasts more than {n} hours", n=MOST_HOURS))
        if at >= due:
            due = (round(at / _FRAME_SECONDS) + 0.9) * _FRAME_SECONDS
            is_whole, frame = film.retrieve()
            if is_whole:
                yield shrunk(frame, _LONGEST_SIDE)[0], at
    if frames < 2:
        raise Refusal(say("it is not a film, or it is damaged"))
    if max(at, frames / rate) < 0.9 * length - _MOST_LOST_SECONDS:
        raise Refusal(say("it is damaged after {n} seconds", n=int(at)))
