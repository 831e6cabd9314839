"""Turns a stream of frames into cards that count: the scene is still, and two frames agree."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from companion.cards.vision.bands import grey
from companion.cards.vision.face import thumbnail
from companion.cards.vision.geometry import Image, Quad, extent, resized
from companion.cards.vision.lineup import Sighting
from companion.cards.vision.quality import flaw
from companion.cards.vision.reader import Reader
from companion.cards.vision.strangers import cut_out
from companion.i18n import Message

_GLANCE = (160, 90)
_CHANGED = 18
_MOVING_SHARE = 0.0015
_DOUBTFUL_READS = 6
"""While a card has no name, the same scene is read this many times, in case a frame is kinder."""


class Shown(NamedTuple):
    """A card that lies in view."""

    name: str | None
    corners: Quad
    resembles: tuple[str, ...]
    picture: Image
    flaw: Message | None

    def lies_on(self, other: "Shown | Sighting") -> bool:
        """Give or take the nudge of a card that is laid beside it."""
        apart = np.hypot(*(self.corners.mean(axis=0) - other.corners.mean(axis=0)))
        return bool(apart < 0.2 * max(extent(self.corners)))

    def is_still(self, earlier: "Shown") -> bool:
        """The same card, which has not left."""
        if self.name or earlier.name:
            return self.name == earlier.name and self.lies_on(earlier)
        thumbnails = [thumbnail(grey(each.picture)) for each in (self, earlier)]
        return self.lies_on(earlier) and bool(thumbnails[0] @ thumbnails[1] > 0.9)


class Watch:
    def __init__(self, reader: Callable[[], Reader]) -> None:
        self._reader = reader
        self._read_by: Reader | None = None
        self._still_since: Image | None = None
        self._last: Sequence[Sighting] | None = None
        self._agreed: tuple[Shown, ...] | None = None
        self._reads = 0

    def see(self, frame: Image) -> tuple[Shown, ...] | None:
        """The cards in view, or None until that is sure. The same tuple while nothing changes."""
        glance, reader = resized(grey(frame), _GLANCE), self._reader()
        if self._still_since is None or _moved(glance, self._still_since):
            self._still_since, self._read_by = glance, None
            return None
        if reader is not self._read_by:
            self._read_by, self._last, self._agreed, self._reads = reader, None, None, 0
        if self._is_worth_reading():
            self._take(frame, reader.read(frame))
        return self._agreed

    def forget(self) -> None:
        """Frames have been missed, so anything may have happened."""
        self._still_since = None

    def _is_worth_reading(self) -> bool:
        if self._agreed is None:
            return True
        return self._reads < _DOUBTFUL_READS and any(
            each.name is None and each.resembles for each in self._agreed
        )

    def _take(self, frame: Image, seen: Sequence[Sighting]) -> None:
        last, self._last = self._last, seen
        self._reads += 1
        if last is None:
            return
        cards = tuple(_shown(frame, each) for each in seen)
        twice = [
            any(card.name == each.name and card.lies_on(each) for each in last) for card in cards
        ]
        agreed = all(twice) and len(last) == len(seen)
        if self._agreed is None and not agreed and self._reads >= _DOUBTFUL_READS:
            self._agreed = tuple(
                card if sure else card._replace(name=None)
                for card, sure in zip(cards, twice, strict=True)
            )
        elif agreed and (self._agreed is None or _named(cards) > _named(self._agreed)):
            self._agreed = cards


def _shown(frame: Image, sighting: Sighting) -> Shown:
    picture = cut_out(frame, sighting.corners)
    return Shown(*sighting, picture, flaw(picture))


def _named(cards: Sequence[Shown]) -> int:
    return sum(card.name is not None for card in cards)


def _moved(glance: Image, before: Image) -> bool:
    """Lamps flicker and cameras adjust their exposure: that is no movement."""
    levelled = cv2.convertScaleAbs(glance, alpha=(before.mean() + 1) / (glance.mean() + 1))
    apart = cv2.absdiff(cv2.blur(levelled, (3, 3)), cv2.blur(before, (3, 3)))
    return bool((apart > _CHANGED).mean() > _MOVING_SHARE)
