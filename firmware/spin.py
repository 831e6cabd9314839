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
            self._length = needle.throw(angle, _LEAST_TRAVEL, _SHORTEST_MS)

    def frame(self) -> bytes | None:
        """Nothing, once the result has been shown for long enough."""
        left = self._length - ticks_diff(ticks_ms(), self._since)
        if self.state == TURNING:
            self._judge(left)
        if self.state == FAILED or left < -_RESULT_MS:
            return None
        if self.state == STOPPED:
            return starting_at(self._pixel, pixel(WHITE))
        share = max(0, left) * 1000 // self._length
        behind = _LAPS * PIXELS * share * share // 1_000_000
        return starting_at(self._pixel - behind - len(_COMET) // 3 + 1, _COMET)

    def _judge(self, left: int) -> None:
        if self._needle.state != self._began_as or left < -_RESULT_MS:
            self.state = FAILED
        elif not self._needle.moving and (self._began_as == READY or left <= 0):
            self.state = STOPPED
