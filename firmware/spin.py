"""One spin. The motor is too slow to whirl, so the ring does, and they come to rest together."""

from time import ticks_diff, ticks_ms

from firmware.faces import AMBER, WHITE
from firmware.needle import CIRCLE, NO_MAGNET, READY, Needle
from firmware.ring import PIXELS, pixel, starting_at

TURNING, STOPPED, FAILED = "turning", "stopped", "failed"

_LEAST_TRAVEL = 600
_SHORTEST_MS = 3000
_RESULT_MS = 2500
_LAPS = 4  # No pixel then comes on more than three times a second.
_COMET = b"".join([pixel(AMBER, percent) for percent in (3, 10, 25, 50)]) + pixel(WHITE)


class Spin:
    def __init__(self, needle: Needle, angle: int) -> None:
        self._needle, self._began_as = needle, needle.state
        self._pixel = (angle * PIXELS + CIRCLE // 2) // CIRCLE
        self._since, self._length = ticks_ms(), _SHORTEST_MS
        self.state = TURNING if needle.state in (READY, NO_MAGNET) else FAILED
        if needle.state == READY:
            needle.throw(angle, _LEAST_TRAVEL, _SHORTEST_MS)
            self._length = needle.remaining_ms()

    def frame(self) -> bytes | None:
        """Nothing, once the result has been shown for long enough."""
        if self.state == TURNING:
            self._judge()
        if self.state == TURNING:
            return self._comet()
        if self.state == STOPPED and self._elapsed() < _RESULT_MS:
            return starting_at(self._pixel, pixel(WHITE))
        return None

    def _judge(self) -> None:
        if self._needle.state != self._began_as:
            self.state = FAILED
        elif not self._needle.moving and not self._left():
            self.state, self._since = STOPPED, ticks_ms()

    def _comet(self) -> bytes:
        share = min(1000, self._left() * 1000 // self._length)
        behind = (_LAPS * PIXELS * share * share + 999_999) // 1_000_000
        return starting_at(self._pixel - behind - len(_COMET) // 3 + 1, _COMET)

    def _left(self) -> int:
        """By the needle's progress where there is one, so that a late needle is not left alone."""
        if self._began_as == READY:
            return self._needle.remaining_ms()
        return max(0, self._length - self._elapsed())

    def _elapsed(self) -> int:
        return ticks_diff(ticks_ms(), self._since)
