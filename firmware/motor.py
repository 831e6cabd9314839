"""The 28BYJ-48, driven one way only, so that the play in its gears is always taken up.

It takes full steps: 2 ms between them leaves time to light the ring, and 1 ms would not.
"""

from time import sleep_us, ticks_add, ticks_diff, ticks_us

from machine import Pin

from firmware.pins import COILS

FASTEST_US = 2000  # Just under 15 rpm.
_STARTING_US = 4000
_GAIN_US = 100
_BRAKING_STEPS = 80
_BRAKE_US = 120
_HURRY = 40  # A late motor may shorten a pause by one part in this many, which makes 15 rpm.
_MOST_LATE_US = 50_000


class Motor:
    def __init__(self) -> None:
        self._coils = [Pin(pin, Pin.OUT, value=0) for pin in COILS]
        self.position = self.left = 0
        self.powered = False
        self._phase, self._due, self._late = 0, ticks_us(), 0
        self._pace, self._pause = FASTEST_US, _STARTING_US

    def go(self, steps: int, at_least_ms: int = 0) -> None:
        """Replace the move in progress."""
        self.left = steps
        self._pace = max(FASTEST_US, at_least_ms * 1000 // max(1, steps))
        if steps and not self.powered:
            self._grip()

    def remaining_ms(self) -> int:
        """About how long the steps that are left should take."""
        braking = min(self.left, _BRAKING_STEPS)
        extra = braking * (2 * _BRAKING_STEPS - braking) * _BRAKE_US // 2
        return (self.left * self._pace + extra) // 1000

    def spare_us(self) -> int:
        """Until the rotor is ready for another step."""
        return ticks_diff(self._due, ticks_us())

    def wait(self) -> None:
        spare = self.spare_us()
        if spare > 0:
            sleep_us(spare)
        else:
            self._due = ticks_add(self._due, -spare)
            self._late = min(self._late - spare, _MOST_LATE_US)

    def step(self) -> None:
        """Only after `wait`."""
        phase = self._phase
        self._coils[phase].value(0)
        self._coils[phase - 2].value(1)
        self._phase = (phase + 1) % 4
        self.position += 1
        self.left -= 1
        self._schedule()

    def release(self) -> None:
        for coil in self._coils:
            coil.value(0)
        self.left, self.powered = 0, False

    def _grip(self) -> None:
        """The rotor may have crept while it was free, so the last step is taken again."""
        self._coils[self._phase].value(1)
        self._coils[self._phase - 3].value(1)
        self.powered, self._pause = True, _STARTING_US
        self._due, self._late = ticks_us(), 0
        self._schedule()

    def _schedule(self) -> None:
        """From when the step was due, so that the time spent on it does not add up."""
        pause = self._pace
        if self.left < _BRAKING_STEPS:
            pause += (_BRAKING_STEPS - self.left) * _BRAKE_US
        if self._pause > pause:
            pause = max(pause, min(self._pause, _STARTING_US) - _GAIN_US)
        regained = min(self._late, pause // _HURRY)
        self._late -= regained
        self._pause, self._due = pause, ticks_add(self._due, pause - regained)
