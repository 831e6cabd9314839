"""Lowers the backlight when nobody is playing. The touch that wakes it does nothing else."""

from collections.abc import Callable

from hardware.backlight import Backlight

IDLE_SECONDS = 180
_DIM_PERCENT = 4


class Dimmer:
    def __init__(self, backlight: Backlight, clock: Callable[[], float]) -> None:
        self._backlight, self._clock = backlight, clock
        self._brightness = 100
        self._used_at = clock()
        self._is_dim = False

    def set(self, brightness: int) -> None:
        self._brightness, self._is_dim = brightness, False
        self._backlight.set(brightness)

    def wake(self) -> bool:
        """True if it was dim."""
        was_dim, self._used_at = self._is_dim, self._clock()
        if was_dim:
            self.set(self._brightness)
        return was_dim

    def poll(self, *, in_use: bool) -> None:
        if in_use:
            self.wake()
        elif (
            self._backlight.is_there
            and not self._is_dim
            and self._clock() - self._used_at > IDLE_SECONDS
        ):
            self._is_dim = True
            self._backlight.set(_DIM_PERCENT)
