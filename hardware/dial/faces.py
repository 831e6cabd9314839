"""What the dial can show between spins. None is a dark ring."""

from dataclasses import dataclass, replace
from typing import TypeAlias

Colour: TypeAlias = tuple[float, ...]
"""Red, green and blue from 0 to 1, as on the screen. Anything after them is ignored."""


@dataclass(frozen=True)
class Turn:
    seat: int
    seats: int
    colour: Colour


@dataclass(frozen=True)
class Gauge:
    value: int
    most: int
    colour: Colour


@dataclass(frozen=True)
class Timer:
    left: float
    seconds: float
    running: bool
    colour: Colour | None = None


@dataclass(frozen=True)
class Zero:
    """The needle goes to the face's zero, so that it can be set."""


DialFace: TypeAlias = Turn | Gauge | Timer | Zero | None

_DRIFT_SECONDS = 0.2


def later(face: DialFace, seconds: float) -> DialFace:
    """What a face has become by itself."""
    if isinstance(face, Timer) and face.running:
        return replace(face, left=max(0, face.left - seconds))
    return face


def alike(one: DialFace, other: DialFace) -> bool:
    if isinstance(one, Timer) and isinstance(other, Timer):
        return (
            abs(one.left - other.left) < _DRIFT_SECONDS and replace(one, left=other.left) == other
        )
    return one == other
