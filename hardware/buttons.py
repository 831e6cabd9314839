"""The push buttons, wired to ground."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias, get_args

from companion.i18n import say
from companion.settings import Pins
from hardware.gpio import Gpio
from hardware.part import Part

ButtonName: TypeAlias = Literal["primary", "undo", "pause", "scan"]

LABELS = {
    "primary": say("Primary"),
    "undo": say("Undo"),
    "pause": say("Pause"),
    "scan": say("Scan"),
}

# "Stable for this long": much more would swallow a quick tap.
_BOUNCE_SECONDS = 0.01


class Buttons(Part):
    def __init__(self, gpio: Gpio, pins: Pins) -> None:
        wired = {name: getattr(pins, name) for name in get_args(ButtonName)}
        fitted = {name: pin for name, pin in wired.items() if pin != "none"}
        # Not gpiozero's Button, which wakes a thread ten times a second to see if it is held.
        super().__init__(
            gpio,
            [*fitted.values()],
            "DigitalInputDevice",
            pull_up=True,
            bounce_time=_BOUNCE_SECONDS,
        )
        self._named = dict(zip(fitted, self._devices, strict=False))

    @property
    def names(self) -> list[ButtonName]:
        return list(self._named)

    def listen(self, pressed: Callable[[ButtonName], None]) -> None:
        """`pressed` runs on the pin library's thread, which one error would end: only queue."""
        for name, button in self._named.items():
            button.when_activated = partial(pressed, name)

    def simulate(self, name: ButtonName) -> None:
        """Press and release a button on a simulated pin."""
        if button := self._named.get(name):
            button.pin.drive_low()
            button.pin.drive_high()
