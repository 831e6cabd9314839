"""The Picos on USB. Any of them may be someone else's board."""

import termios
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Protocol, TypeAlias

_MICROPYTHON_PICO = (0x2E8A, 0x0005)
_WRITE_SECONDS = 0.2


class Wire(Protocol):
    """An open port. Reading never waits, and a failure is an OSError."""

    def read(self) -> bytes: ...

    def write(self, data: bytes) -> None: ...

    def close(self) -> None: ...


class Port(Protocol):
    """Equal to itself for as long as the board stays plugged in."""

    @property
    def name(self) -> str: ...

    def open(self) -> Wire: ...


Ports: TypeAlias = Callable[[], Sequence[Port]]


class SerialPort(NamedTuple):
    name: str
    plugging: int = 0
    """A board that is plugged in again may get the same name, but its file is a new one."""

    def open(self) -> Wire:
        return _SerialWire(self.name)


def find_picos(devices: Path = Path("/dev")) -> list[SerialPort]:
    """This runs twice a second all evening, so it first makes sure that there is something."""
    if not any(devices.glob("ttyACM*")):
        return []
    from serial.tools.list_ports import comports

    try:
        names = [each.device for each in comports() if (each.vid, each.pid) == _MICROPYTHON_PICO]
        return [SerialPort(name, Path(name).stat().st_ino) for name in sorted(names)]
    except (OSError, TypeError, ValueError):  # Something was unplugged while it was being read.
        return []


class _SerialWire:
    def __init__(self, name: str) -> None:
        from serial import Serial

        with _as_os_error():
            self._serial = Serial(
                name, 115200, timeout=0, write_timeout=_WRITE_SECONDS, exclusive=True
            )

    def read(self) -> bytes:
        with _as_os_error():
            return self._serial.read(4096)

    def write(self, data: bytes) -> None:
        with _as_os_error():
            self._serial.write(data)

    def close(self) -> None:
        with suppress(OSError):
            self._serial.close()


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except termios.error as error:
        raise OSError(*error.args) from error
