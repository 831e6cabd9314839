"""What the dial shows between spins: a frame for the ring, and perhaps an angle for the needle."""

from time import ticks_diff, ticks_ms

from firmware.needle import CIRCLE
from firmware.ring import DARK, PIXELS, pixel, starting_at

WHITE, GREEN, AMBER, RED = 0xFFFFFF, 0x20FF60, 0xFFA000, 0xFF0000

_SHORT_MS, _LOW_MS = 30_000, 10_000
# A full ring of any colour then stays near the current's cap, and pixels dim little as it fills.
_SAND_PERCENT, _PAUSED_PERCENT = 30, 6


class Face:
    """Dark, with the needle left where it is."""

    slack = 60

    def frame(self) -> bytes:
        return DARK

    def angle(self) -> int | None:
        return None


class Point(Face):
    """The needle and the ring both show their zero."""

    slack = 4

    def frame(self) -> bytes:
        return starting_at(0, pixel(WHITE))

    def angle(self) -> int:
        return 0


class Turn(Face):
    """The first seat is at the foot of the face. The needle keeps the last spin's result."""

    def __init__(self, seat: int, seats: int, colour: int) -> None:
        width = PIXELS // seats
        first = PIXELS // 2 + seat * PIXELS // seats - width // 2
        self._frame = starting_at(first, pixel(colour) * width)

    def frame(self) -> bytes:
        return self._frame


class Gauge(Face):
    def __init__(self, value: int, most: int, colour: int) -> None:
        self._value, self._most, self._colour = min(value, most), most, colour

    def frame(self) -> bytes:
        return _sand(self._value, self._most, self._colour, _SAND_PERCENT)

    def angle(self) -> int:
        return CIRCLE - CIRCLE * self._value // self._most


class Timer(Face):
    def __init__(self, left_ms: int, whole_ms: int, running: int, colour: int) -> None:
        self._given, self._whole, self._since = left_ms, whole_ms, ticks_ms()
        self._running, self._own_colour = running, colour or GREEN

    def frame(self) -> bytes:
        if not (left := self._left()):
            return pixel(RED, _SAND_PERCENT) * PIXELS
        percent = _SAND_PERCENT if self._running else _PAUSED_PERCENT
        return _sand(left, self._whole, self._colour(left), percent)

    def angle(self) -> int:
        return CIRCLE - CIRCLE * self._left() // self._whole

    def _left(self) -> int:
        run = ticks_diff(ticks_ms(), self._since) if self._running else 0
        return max(0, min(self._whole, self._given - run))

    def _colour(self, left: int) -> int:
        if left <= min(_LOW_MS, self._whole // 4):
            return RED
        return AMBER if left <= min(_SHORT_MS, self._whole // 2) else self._own_colour


def _sand(left: int, whole: int, colour: int, percent: int) -> bytes:
    """What is left lies ahead of the needle. The pixel that is draining fades in eighths."""
    full, eighths = divmod((left * PIXELS * 8 + whole - 1) // whole, 8)
    draining = pixel(colour, max(1, percent * eighths // 8)) if eighths else b""
    pixels = draining + pixel(colour, percent) * full
    return starting_at(-len(pixels) // 3, pixels)
