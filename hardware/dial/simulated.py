"""The dial's twin: the real firmware and the real link, with a model for what they drive."""

import builtins
from math import sqrt
from types import ModuleType
from typing import Any

from companion.threads import Post
from hardware.dial.dial import Dial
from hardware.dial.faces import Colour
from hardware.dial.model import Model
from hardware.dial.pico import MODULES, Pico
from hardware.dial.sources import sources
from hardware.gpio import Status

_POLL_US = 20_000
_LONGEST_ADVANCE = 60


class SimulatedDial(Dial):
    """It has no thread and no clock: nothing happens but in `advance`."""

    _WORKING = Status.SIMULATED

    def __init__(self, post: Post, model: Model | None = None) -> None:
        self.model = model or Model()
        self._board = Board(Pico(self.model))
        self._now_us = 0
        super().__init__(post, lambda: [self._board], lambda: self._now_us / 1e6)

    @property
    def angle(self) -> float:
        return self.model.angle

    @property
    def pixels(self) -> list[Colour]:
        """Clockwise from the zero, as a screen would have to show them to look the same."""
        return [tuple(sqrt(channel / 255) for channel in pixel) for pixel in self.model.pixels]

    @property
    def coils_on(self) -> bool:
        return bool(self.model.coils)

    def advance(self, seconds: float) -> None:
        """At most a minute at once, so that waking a computer does not replay its night."""
        end = self._now_us + round(min(seconds, _LONGEST_ADVANCE) * 1e6)
        while self._now_us < end:
            self.poll()
            self._run(min(_POLL_US, end - self._now_us))

    def close(self) -> None:
        super().close()
        self._run(_POLL_US)

    def _run(self, microseconds: int) -> None:
        self._now_us += microseconds
        self._board.run_until(self._now_us)


class Board:
    """The firmware on a simulated Pico, with the port and the wire that lead to it."""

    name = "simulated"

    def __init__(self, pico: Pico) -> None:
        self._pico = pico
        self._program = _Importer(pico)("firmware.program").Program()

    def run_until(self, microseconds: int) -> None:
        while self._pico.now_us < microseconds:
            self._pico.sleep_us(self._program.turn())

    def open(self) -> "Board":
        return self

    def read(self) -> bytes:
        data, self._pico.usb.sent = self._pico.usb.sent, b""
        return data

    def write(self, data: bytes) -> None:
        self._pico.usb.received += data

    def close(self) -> None:
        self.read()


class _Importer:
    """Gives the firmware its own Pico as `machine` or `time`, and leaves this process its own."""

    def __init__(self, pico: Pico) -> None:
        self._sources = sources()
        self._modules: dict[str, Any] = dict.fromkeys(MODULES, pico)

    def __call__(self, name: str, *_: object) -> Any:
        if name not in self._modules:
            is_firmware = name.startswith("firmware")
            self._modules[name] = self._load(name) if is_firmware else __import__(name)
        return self._modules[name]

    def _load(self, name: str) -> ModuleType:
        path = name.replace(".", "/") + ".py"
        module = ModuleType(name)
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": self}
        exec(compile(self._sources[path], path, "exec"), vars(module))
        return module
