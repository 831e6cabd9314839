"""The 28BYJ-48, driven one way only, so that the play in its gears is always taken up.

It takes full steps: 2 ms between them leaves time to light the ring, and 1 ms would not.
"""

from time import ticks_add, ticks_diff, ticks_us

from machine import Pin

from firmware.pins import COILS

FASTEST_US = 2000  # Just under 15 rpm.
_STARTING_US = 4000
_GAIN_US = 100
_BRAKING_STEPS = 80
_BRAKE_US = 120


class Motor:
    def __init__(self) -> None:
        self._coils = [Pin(pin, Pin.OUT, value=0) for pin in COILS]
        self.position = self.left = 0
        self.powered = False
        self._phase, self._due = 0, ticks_us()
        self._pace, self._pause = FASTEST_US, _STARTING_US

    def go(self, steps: int, at_least_ms: int = 0) -> int:
        """Replace the move in progress. Gives about how many milliseconds this one will take."""
        self.left = steps
        self._pace = max(FASTEST_US, at_least_ms * 1000 // max(1, steps))
        if steps and not self.powered:
            self._grip()
        return (steps * self._pace + min(steps, _BRAKING_STEPS) ** 2 * _BRAKE_US // 2) // 1000

    def wait(self) -> int:
        """Microseconds until the rotor is ready for another step."""
        return ticks_diff(self._due, ticks_us())

    def step(self) -> int:
        phase = self._phase
        self._coils[phase].value(0)
        self._coils[phase - 2].value(1)
        self._phase = (phase + 1) % 4
        self.position += 1
        self.left -= 1
        return self._schedule()

    def release(self) -> None:
        for coil in self._coils:
            coil.value(0)
        self.left, self.powered = 0, False

    def _grip(self) -> None:
        """The rotor may have crept while it was free, so the last step is taken again."""
        self._coils[self._phase].value(1)
        self._coils[self._phase - 3].value(1)
        self.powered, self._pause = True, _STARTING_US
        self._schedule()

    def _schedule(self) -> int:
        """From now, not from when the step was due: a motor cannot make up for lost time."""
        pause = self._pace
        if self.left < _BRAKING_STEPS:
            pause += (_BRAKING_STEPS - self.left) * _BRAKE_US
        if self._pause > pause:
            pause = max(pause, min(self._pause, _STARTING_US) - _GAIN_US)
        self._pause, self._due = pause, ticks_add(ticks_us(), pause)
        return pause
