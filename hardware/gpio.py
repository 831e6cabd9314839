"""Chooses gpiozero's back end, in this one place: a Pi's pins, simulated ones, or none."""

import contextlib
import logging
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gpiozero import Factory

logger = logging.getLogger(__name__)


class Status(StrEnum):
    OK = "ok"
    SIMULATED = "simulated"
    ABSENT = "absent"
    FAULTY = "faulty"


@dataclass(frozen=True)
class Gpio:
    status: Status
    factory: "Factory | None" = None
    cause: str = ""


def simulated_gpio(pin_class: type | None = None) -> Gpio:
    from gpiozero.pins.mock import MockFactory, MockPWMPin

    return Gpio(Status.SIMULATED, MockFactory(pin_class=pin_class or MockPWMPin))


def find_gpio(devices: Path = Path("/dev")) -> Gpio:
    chips = sorted(int(chip.name.removeprefix("gpiochip")) for chip in devices.glob("gpiochip*"))
    if not chips:
        return Gpio(Status.ABSENT)
    try:
        # Importing lgpio writes a file into the working directory, and fails if it cannot.
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            import lgpio
            from gpiozero.pins.lgpio import LGPIOFactory
    except ImportError as error:
        return Gpio(Status.ABSENT, cause=str(error))
    try:
        chip = _header_chip(lgpio, chips)
        return Gpio(Status.ABSENT) if chip is None else Gpio(Status.OK, LGPIOFactory(chip=chip))
    except Exception as error:  # lgpio and gpiozero share no narrower base class.
        logger.exception("The GPIO header cannot be opened")
        return Gpio(Status.FAULTY, cause=str(error))


def _header_chip(lgpio: Any, chips: Iterable[int]) -> int | None:
    """The header's chip number varies with the model and the kernel. Its label does not."""
    for chip in chips:
        handle = lgpio.gpiochip_open(chip)
        try:
            *_, label = lgpio.gpio_get_chip_info(handle)
        finally:
            lgpio.gpiochip_close(handle)
        if label.startswith(("pinctrl-rp1", "pinctrl-bcm")):
            return chip
    return None
