"""A Pico wired to the model, on a clock that moves as the firmware sleeps and calls.

To the firmware, this one object is MicroPython's `machine`, `select`, `sys` and `time`. The tests
also run it under MicroPython, so it imports nothing from CPython's library.
"""

from hardware.dial.model import Model

MODULES = ("machine", "select", "sys", "time")

_TICKS = 1 << 30
_COIL_BITS = {2: 1, 3: 2, 4: 4, 5: 8}
_HALL, _RING = 6, 16

# Each cost includes the bytecode that leads up to the call, which cannot be seen from here. They
# are estimates, scaled to an emulated RP2040's time for one long spin.
_CALL_US = 30
_FRAME_US = 1500  # Working it out, then 720 on the wire.
_BYTE_US = 100
_LINE_US = 1200


class Pico:
    """A `slowness` of 2 makes every call take twice as long."""

    POLLIN = 1

    def __init__(self, model: Model, now_us: int = 0, slowness: int = 1) -> None:
        self.model, self.now_us, self.slowness = model, now_us, slowness
        self.coils = 0
        self.ps1 = ">>> "
        self.usb = self.stdin = self.stdout = Usb(self)
        self.Pin = _Pins(self)

    def poll(self) -> "Usb":
        return self.usb

    def bitstream(self, pin: "_Pin", encoding: int, timing: tuple[int, ...], data: bytes) -> None:
        self.spend(_FRAME_US)
        if pin.number == _RING:
            self.model.light(data)

    def spend(self, cost: int) -> None:
        """The rotor feels the coils only now: those that are set in a row change as one."""
        if self.coils != self.model.coils:
            self.model.drive(self.coils, self.now_us)
        self.now_us += cost * self.slowness

    def sleep_us(self, pause: int) -> None:
        self.spend(_CALL_US)
        self.now_us += max(0, pause)

    def ticks_us(self) -> int:
        self.spend(_CALL_US)
        return self.now_us % _TICKS

    def ticks_ms(self) -> int:
        self.spend(_CALL_US)
        return self.now_us // 1000 % _TICKS

    def ticks_add(self, ticks: int, delta: int) -> int:
        self.spend(_CALL_US)
        return (ticks + delta) % _TICKS

    def ticks_diff(self, later: int, earlier: int) -> int:
        self.spend(_CALL_US)
        return (later - earlier + _TICKS // 2) % _TICKS - _TICKS // 2


class Usb:
    """Standard input, standard output, and what polls them."""

    def __init__(self, pico: Pico) -> None:
        self.received = self.sent = b""
        self.buffer = self
        self._spend = pico.spend

    def register(self, stream: "Usb", events: int) -> None:
        """There is only one stream to poll."""

    def poll(self, timeout: int) -> bool:
        self._spend(_CALL_US)
        return bool(self.received)

    def read(self, count: int) -> bytes:
        self._spend(_BYTE_US * count)
        data, self.received = self.received[:count], self.received[count:]
        return data

    def write(self, text: str) -> None:
        self._spend(_LINE_US)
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
        pico.now_us += _CALL_US * pico.slowness
        if level is None:  # The hall switch can only pull its pin down.
            return self._pulled_up and not (self.number == _HALL and pico.model.senses_magnet())
        pico.coils = pico.coils | self._bit if level else pico.coils & ~self._bit
        return None
