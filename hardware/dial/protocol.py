"""The words of docs/dial-protocol.md, as the Pi writes and reads them."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from firmware.lines import is_number
from hardware.dial.faces import Colour, DialFace, Gauge, Timer, Turn, Zero

_MOST = 999_999_999
_MOST_SEATS = 24


class Needle(StrEnum):
    HOMING = "homing"
    READY = "ready"
    NO_MAGNET = "nomagnet"
    STALLED = "stalled"


class Spin(StrEnum):
    NONE = "none"
    TURNING = "turning"
    STOPPED = "stopped"
    FAILED = "failed"


class Denial(StrEnum):
    ASLEEP = "asleep"
    REFUSED = "refused"


class Greeting(NamedTuple):
    version: int


class State(NamedTuple):
    needle: Needle
    steps: int
    spin: Spin


Reply: TypeAlias = Greeting | State | Denial


def read_reply(words: list[str]) -> Reply | None:
    """Words beyond those that this version knows are ignored."""
    try:
        match words:
            case ["dial", version, *_] if is_number(version):
                return Greeting(int(version))
            case ["state", needle, steps, spin, *_] if is_number(steps):
                return State(Needle(needle), int(steps), Spin(spin))
            case [word, *_]:
                return Denial(word)
    except ValueError:
        pass
    return None


def face_request(face: DialFace) -> str:
    match face:
        case Turn(seat, seats, colour):
            seats = _within(seats, 1, _MOST_SEATS)
            return f"turn {seat % seats} {seats} {_packed(colour)}"
        case Gauge(value, most, colour):
            return f"gauge {_within(value, 0)} {_within(most, 1)} {_packed(colour)}"
        case Timer(left, seconds, running, colour):
            times = f"{_within(left * 1000, 0)} {_within(seconds * 1000, 1)}"
            return f"timer {times} {running:d} {_packed(colour or ())}"
        case Zero():
            return "point"
    return "blank"


def tenths(degrees: float) -> int:
    return round(degrees * 10) % 3600


def _packed(colour: Colour) -> int:
    return int.from_bytes([_within(channel * 255, 0, 255) for channel in colour[:3]])


def _within(value: float, least: int, most: int = _MOST) -> int:
    return round(min(most, max(least, value)))
