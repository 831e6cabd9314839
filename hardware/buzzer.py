"""The piezo buzzer: a passive one plays the pitches, an active one only their rhythm."""

from companion.settings import Pin
from hardware.gpio import Gpio
from hardware.part import Part

_RESTING_HERTZ = 500
"""A note starts at the next cycle, so within 2 ms."""


class Buzzer(Part):
    def __init__(self, gpio: Gpio, pin: Pin, *, active: bool) -> None:
        self._active = active
        pins = [] if pin == "none" else [pin]
        if active:
            super().__init__(gpio, pins, "Buzzer")
        else:
            super().__init__(gpio, pins, "PWMOutputDevice", frequency=_RESTING_HERTZ)

    @property
    def sounding(self) -> bool:
        return any(device.is_active for device in self._devices)

    def sound(self, hertz: int) -> None:
        """Hold this pitch until the next call. 0 is silence.

        The PWM never stops: lgpio would leave the pin as it was, perhaps high, and its thread
        would sleep for 20 ms at a time, which is longer than a tick.
        """
        with self._surviving():
            for device in self._devices:
                if self._active:
                    device.value = bool(hertz)
                elif hertz:
                    device.frequency, device.value = hertz, 0.5
                else:
                    device.value, device.frequency = 0, _RESTING_HERTZ
