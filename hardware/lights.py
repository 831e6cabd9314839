"""The row of six LEDs."""

from collections.abc import Sequence

from hardware.gpio import Gpio
from hardware.part import Part

COUNT = 6


class Lights(Part):
    def __init__(self, gpio: Gpio, pins: Sequence[int]) -> None:
        super().__init__(gpio, pins, "LED")

    @property
    def lit(self) -> tuple[bool, ...]:
        return tuple(led.is_lit for led in self._devices)

    def show(self, lit: Sequence[bool]) -> None:
        with self._surviving():
            for led, on in zip(self._devices, lit, strict=False):
                led.value = on
