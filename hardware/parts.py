"""Everything on the GPIO header, opened and closed together."""

from companion.settings import Pins
from hardware.buttons import Buttons
from hardware.buzzer import Buzzer
from hardware.gpio import Gpio, Status
from hardware.lights import Lights


class Parts:
    def __init__(self, gpio: Gpio, pins: Pins) -> None:
        self._gpio = gpio
        self.simulated = gpio.status is Status.SIMULATED
        self.lights = Lights(gpio, pins.leds)
        self.buzzer = Buzzer(gpio, pins.buzzer, active=pins.active_buzzer)
        self.buttons = Buttons(gpio, pins)
        self.all = (self.lights, self.buzzer, self.buttons)

    def close(self) -> None:
        self.lights.show([False] * len(self.lights.lit))
        self.buzzer.sound(0)
        for part in self.all:
            part.close()
        if self._gpio.factory:
            self._gpio.factory.close()
