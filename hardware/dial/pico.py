"""A Pico wired to the model, on a clock that moves only when the firmware sleeps.

To the firmware, this one object is MicroPython's `machine`, `select`, `sys` and `time`. The tests
also run it under MicroPython, so it imports nothing from CPython's library.
"""

from hardware.dial.model import Model

MODULES = ("machine", "select", "sys", "time")

_TICKS = 1 << 30
_COIL_BITS = {2: 1, 3: 2, 4: 4, 5: 8}
_HALL, _RING = 6, 16


class Pico:
    POLLIN = 1

    def __init__(self, model: Model, now_us: int = 0) -> None:
        self.model, self.now_us = model, now_us
        self.coils = 0
        self.ps1 = ">>> "
        self.usb = self.stdin = self.stdout = Usb()
        self.Pin = _Pins(self)

    def poll(self) -> "Usb":
        return self.usb

    def bitstream(self, pin: "_Pin", encoding: int, timing: tuple[int, ...], data: bytes) -> None:
        if pin.number == _RING:
            self.model.light(data)

    def sleep_us(self, pause: int) -> None:
        if self.coils != self.model.coils:
            self.model.drive(self.coils, self.now_us)
        self.now_us += pause

    def ticks_us(self) -> int:
        return self.now_us % _TICKS

    def ticks_ms(self) -> int:
        return self.now_us // 1000 % _TICKS

    def ticks_add(self, ticks: int, delta: int) -> int:
        return (ticks + delta) % _TICKS

    def ticks_diff(self, later: int, earlier: int) -> int:
        return (later - earlier + _TICKS // 2) % _TICKS - _TICKS // 2


class Usb:
    """Standard input, standard output, and what polls them."""

    def __init__(self) -> None:
        self.received = self.sent = b""
        self.buffer = self

    def register(self, stream: "Usb", events: int) -> None:
        """There is only one stream to poll."""

    def poll(self, timeout: int) -> bool:
        return bool(self.received)

    def read(self, count: int) -> bytes:
        data, self.received = self.received[:count], self.received[count:]
        return data

    def write(self, text: str) -> None:
        self.sent += text.replace("\n", "\r\n").encode()


class _Pins:
    IN, OUT, PULL_UP = 0, 1, 1

    def __init__(self, pico: Pico) -> None:
        self._pico = pico

    def __call__(self, number: int, mode: int, pull: int = 0, value: int = 0) -> "_Pin":
        pin = _Pin(self._pico, number, mode == self.OUT, pull == self.PULL_UP)
        pin.value(value)
        return pin


class _Pin:
    def __init__(self, pico: Pico, number: int, output: bool, pulled_up: bool) -> None:
        self.number, self._pico, self._pulled_up = number, pico, pulled_up
        self._bit = _COIL_BITS.get(number, 0) if output else 0

    def value(self, level: int | None = None) -> bool | None:
        pico = self._pico
        if level is None:  # The hall switch can only pull its pin down.
            return self._pulled_up and not (self.number == _HALL and pico.model.senses_magnet())
        pico.coils = pico.coils | self._bit if level else pico.coils & ~self._bit
        return None
