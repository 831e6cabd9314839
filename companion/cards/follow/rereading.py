"""Which parts of the table are to be read, and when; and the reading of one part alone."""

from collections.abc import Iterator

import cv2
import numpy as np

from companion.cards.follow.glance import count_of, grown, patches, patches_with, share, worn
from companion.cards.follow.tabletop import STILL_SECONDS, Tabletop
from companion.cards.vision.geometry import Image, size_of
from companion.cards.vision.lineup import Sighting
from companion.cards.vision.reader import Reader

_PAUSES = np.array([0.08, 0.18, 0.18, 0.6, 2, np.inf])
"""Seconds between the reads of a place that stays unexplained, in case a frame is kinder."""
_SMALLEST_CARD = 50
"""In cells of a glance."""
_SMALLEST_STRANGER = 0.1
"""Of the frame's length. In a small part of it, the reader would take a die for a card."""
_BY_A_BUSY_HAND_SECONDS = 0.5


class Agenda:
    """When each cell is next due to be read."""

    def __init__(self, top: Tabletop) -> None:
        self._top = top
        self._due = np.full(top.size[::-1], np.inf)
        self._reads = np.zeros(top.size[::-1], np.uint8)
        self._unseen = top.cells([])
        """What may hold a card although nothing has changed there."""
        self._by_a_hand_at = -np.inf
        self.next_at = np.inf

    def add(self, place: Image) -> None:
        self._reads[place] = 0
        self._set(place, self._top.now)

    def add_all(self) -> None:
        self._unseen[:] = True
        self.add(self._unseen)

    def has_seen(self, place: Image) -> bool:
        return share(self._unseen, of=place) < 0.1

    def withdraw(self, place: Image) -> None:
        """It is again as it was."""
        self._set(place & ~self._unseen, np.inf)

    def drop(self, place: Image) -> None:
        self._unseen &= ~place
        self._set(place, np.inf)

    def put_off(self, read: Image, again: Image) -> None:
        """A patch has just been read, and this much of it is still unexplained."""
        pending = self._reads[again & (self._due < np.inf)]
        reads = int(np.percentile(pending, 10)) if pending.size else 0
        self.drop(read)
        self._set(again, self._top.now + _PAUSES[reads])
        self._reads[again] = min(reads + 1, len(_PAUSES) - 1)

    def unread(self) -> Image:
        return (self._reads == 0) & (self._due < np.inf)

    def unexplained(self) -> Image:
        return (self._reads < 3) & (self._due < np.inf)

    def ready(self, awaited: Image) -> Iterator[Image]:
        """Whole things, since half a card cannot be read. `awaited` cards wait for no neighbour."""
        top = self._top
        if top.now < self.next_at:
            return
        moving, pending = top.moving(), self._due < np.inf
        due = (self._due <= top.now) & ~moving
        if not due.any():
            return
        things = worn(grown(pending | top.foreign, 1), 2)
        self.drop(due & ~grown(things, 2) & ~grown(moving, 1))
        for thing in patches(patches_with(grown(things, 2), due)):
            if count_of(due & thing) < 4:
                self.drop(due & thing)
            elif share(moving, of=thing) < 0.02:
                yield thing
            elif top.now >= self._by_a_hand_at + _BY_A_BUSY_HAND_SECONDS and could_be_a_card(
                worn(thing & due & ~top.moving(3 * STILL_SECONDS), 3)
            ):
                self._by_a_hand_at = top.now
                yield thing & ~moving
            elif share(due, of=thing & awaited) > 0.5:
                yield thing & awaited

    def _set(self, place: Image, due: Image | float) -> None:
        self._due[place] = due
        self.next_at = float(self._due.min())


def could_be_a_card(patch: Image) -> bool:
    is_roomy = min(patch.shape) ** 2 >= _SMALLEST_CARD
    return is_roomy and count_of(worn(grown(patch, 3), 4)) >= _SMALLEST_CARD


def read_around(
    reader: Reader, frame: Image, top: Tabletop, patch: Image, known: Image
) -> list[Sighting]:
    """The cards on a patch. Known ones beside it are painted over, so they cost nothing."""
    x, y, width, height = cv2.boundingRect(patch.view(np.uint8))
    margin = 3 + round(0.3 * min(width, height))
    first = np.maximum(0, (x - margin, y - margin))
    last = np.minimum(top.size, (x + width + margin, y + height + margin))
    cells = np.s_[first[1] : last[1], first[0] : last[0]]
    start, end = ((each / top.scale).round().astype(int) for each in (first, last))
    part = frame[start[1] : end[1], start[0] : end[0]]
    hidden = (grown(known, 1) & ~grown(patch, 1))[cells]
    if hidden.any():
        part = _painted_over(part, hidden, like=~(grown(known | patch, 1))[cells])
    seen = [each._replace(corners=each.corners + np.float32(start)) for each in reader.read(part)]
    shortest = _SMALLEST_STRANGER * max(size_of(frame))
    return [
        each
        for each in seen
        if each.name or each.resembles or (np.ptp(each.corners, axis=0).max() > shortest)
    ]


def _painted_over(part: Image, cells: Image, like: Image) -> Image:
    small = cv2.resize(part, size_of(cells), interpolation=cv2.INTER_NEAREST)
    colour = np.median(small[like if like.any() else cells], axis=0).astype(np.uint8)
    mask = cv2.resize(cells.view(np.uint8), size_of(part), interpolation=cv2.INTER_NEAREST)
    paint = cv2.resize(colour.reshape(1, 1, 3), size_of(part), interpolation=cv2.INTER_NEAREST)
    return cv2.copyTo(paint, mask, part.copy())
