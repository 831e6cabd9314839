"""lgpio's software PWM on one pin, on a virtual clock, for gpiozero's real lgpio back end to drive.

As in lgpio 0.2.2, one thread sleeps until the next edge, or for 20 ms if there is none, and nothing
wakes it. A change waits for the end of the cycle. Stopping leaves the pin at whatever level it has.
"""

import importlib
import sys
from unittest import mock

from hardware.gpio import Gpio, Status

IDLE_US = 20_000
PI_5 = 0xC04170


class Lgpio:
    SET_PULL_NONE, BOTH_EDGES, RISING_EDGE, FALLING_EDGE = 128, 3, 1, 2
    error = RuntimeError

    def __init__(self):
        self.now_us = self.level = self.wakes = 0
        self.rises = []
        self._is_output = False
        self._wakes_at = self._edge_at = 0
        self._cycle = self._next_cycle = None

    def gpio(self):
        import gpiozero  # noqa: F401  It must outlive the patch.

        with mock.patch.dict(sys.modules, lgpio=self):
            sys.modules.pop("gpiozero.pins.lgpio", None)
            factory = importlib.import_module("gpiozero.pins.lgpio").LGPIOFactory
        factory._get_revision = lambda _: PI_5
        return Gpio(Status.OK, factory(chip=0))

    def run(self, seconds):
        self.now_us += round(seconds * 1e6)
        while self._wakes_at <= self.now_us:
            self.wakes += 1
            if self._cycle and self._edge_at <= self._wakes_at:
                self._make_edge()
            self._wakes_at = self._edge_at if self._cycle else self._wakes_at + IDLE_US

    def _make_edge(self):
        if self.level:
            self.level, self._edge_at = 0, self._edge_at + self._cycle[1]
            return
        high, low = self._cycle = self._next_cycle
        if high:
            self.rises.append(self._edge_at)
        self.level, self._edge_at = int(high > 0), self._edge_at + (high or low)

    def tx_pwm(self, handle, pin, hertz, percent):
        if not hertz:
            self._cycle = None
            return
        period = round(1e6 / hertz)
        high = round(period * percent / 100)
        self._next_cycle = (high, period - high)
        if not self._cycle:
            self._cycle = self._next_cycle
            self._edge_at = self._wakes_at + period - self._wakes_at % period

    def gpiochip_open(self, chip):
        return chip

    def gpiochip_close(self, handle):
        self._cycle = None

    def gpio_claim_input(self, handle, pin, flags=0):
        self._is_output, self.level = False, 0

    def gpio_claim_output(self, handle, pin):
        self._is_output = True

    def gpio_get_mode(self, handle, pin):
        return 2 * self._is_output
