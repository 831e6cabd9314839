"""What the parts on the GPIO header share: they may be missing, or fail, and the game goes on."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from gpiozero import Device

from hardware.gpio import Gpio, Status

logger = logging.getLogger(__name__)


class Part:
    def __init__(self, gpio: Gpio, pins: Sequence[int], make: Callable[..., Device]) -> None:
        self.pins = tuple(pins)
        self.status = gpio.status if pins else Status.ABSENT
        self.cause = gpio.cause if pins else ""
        self._devices: list[Device] = []
        if gpio.factory is None:
            return
        for pin in pins:
            with self._surviving(f"GPIO{pin}: "):
                self._devices.append(make(pin, pin_factory=gpio.factory))
            if not self.works:
                break

    @property
    def works(self) -> bool:
        return self.status in (Status.OK, Status.SIMULATED)

    def close(self) -> None:
        while self._devices:
            with suppress(Exception):
                self._devices.pop().close()

    @contextmanager
    def _surviving(self, where: str = "") -> Iterator[None]:
        try:
            yield
        except Exception as error:  # Each pin library raises errors of its own.
            logger.exception("%s failed", type(self).__name__)
            self.status, self.cause = Status.FAULTY, f"{where}{error}"
            self.close()
