"""What a follower is given, and what it tells."""

from enum import Enum, auto
from typing import NamedTuple

from companion.cards.vision.geometry import Image, Quad
from companion.i18n import Message


class CameraArea(NamedTuple):
    """A part of the frame, in fractions of its width and height."""

    left: float
    top: float
    right: float
    bottom: float


WHOLE = CameraArea(0, 0, 1, 1)


class Shown(NamedTuple):
    """A card that lies on the table."""

    identity: int
    """The same from its arrival until it leaves, and never given to another."""
    name: str | None
    corners: Quad
    """In pixels of the whole frame, whatever the area."""
    resembles: tuple[str, ...]
    picture: Image
    flaw: Message | None


class Change(Enum):
    ARRIVED = auto()
    NAMED = auto()
    """It has not moved, but its name is new: it was taught, corrected, or read at last."""
    LEFT = auto()


class Event(NamedTuple):
    at: float
    change: Change
    card: Shown
