"""The piezo buzzer: a passive one plays the pitches, an active one only their rhythm."""

from companion.settings import Pin
from hardware.gpio import Gpio
from hardware.part import Part

_WIDE_RANGE = {"mid_tone": "A5", "octaves": 2}  # 220 to 3,520 Hz


class Buzzer(Part):
    def __init__(self, gpio: Gpio, pin: Pin, *, active: bool) -> None:
        self._active = active
        pins = [] if pin == "none" else [pin]
        kind, options = ("Buzzer", {}) if active else ("TonalBuzzer", _WIDE_RANGE)
        super().__init__(gpio, pins, kind, **options)

    @property
    def sounding(self) -> bool:
        return any(device.is_active for device in self._devices)

    def sound(self, hertz: int) -> None:
        """Hold this pitch until the next call. 0 is silence."""
        with self._surviving():
            for device in self._devices:
                if self._active:
                    device.value = bool(hertz)
                else:
                    device.play(float(hertz) if hertz else None)  # An int could be a MIDI note.
