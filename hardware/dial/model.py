"""The motor, its gears, the magnet and the ring. It knows only what the Pico's pins do.

The tests also run this under MicroPython, so it imports nothing.
"""

# Where each set of coils pulls the rotor, in half steps. Opposite coils cancel out.
_FIELDS = {1: 0, 3: 1, 2: 2, 6: 3, 4: 4, 12: 5, 8: 6, 9: 7, 11: 0, 7: 2, 14: 4, 13: 6}
_HALF_STEP_US = 950  # Driven faster than about 15 rpm, the rotor does not follow.
_MAGNET_DEGREES = 12


class Model:
    """Angles are in degrees, clockwise from the face's zero. With no magnet, give None."""

    def __init__(
        self, half_steps: int = 4076, play: float = 5, start: float = 300, magnet: float | None = 0
    ) -> None:
        self.magnet = magnet
        self.jammed = False
        self.coils = self.steps_back = 0
        self._frame = bytes(3 * 24)
        self.turned = start
        """The needle's angle, with the whole turns left in."""
        self._start, self._play, self._half_step = start, play, 360 / half_steps
        self._rotor, self._moved_at = 0, -1_000_000

    @property
    def angle(self) -> float:
        return self.turned % 360

    @property
    def pixels(self) -> list[tuple[int, int, int]]:
        """Red, green and blue. On the wire, green comes first."""
        data = self._frame
        return [(data[at + 1], data[at], data[at + 2]) for at in range(0, len(data), 3)]

    @property
    def milliamps(self) -> float:
        """Of the ring: 1 for each pixel, and 20 for each channel that is fully on."""
        return len(self._frame) // 3 + sum(self._frame) * 20 / 255

    def senses_magnet(self) -> bool:
        return self.magnet is not None and (self.turned - self.magnet) % 360 < _MAGNET_DEGREES

    def drive(self, coils: int, now_us: int) -> None:
        """`coils` has a bit for each. The rotor turns the short way to their field."""
        self.coils = coils
        if self.jammed or coils not in _FIELDS:
            return
        pull = (_FIELDS[coils] - self._rotor + 4) % 8 - 4
        if pull and pull != -4 and now_us - self._moved_at >= abs(pull) * _HALF_STEP_US:
            self._rotor += pull
            self._moved_at = now_us
            self.steps_back += pull < 0
            self.push(0)

    def push(self, degrees: float) -> None:
        """Knock the needle, which is free within the play of the gears."""
        shaft = self._start + self._rotor * self._half_step
        self.turned += degrees
        if self.turned < shaft - self._play:
            self.turned = shaft - self._play
        elif self.turned > shaft:
            self.turned = shaft

    def light(self, data: bytes) -> None:
        self._frame = data
