"""How the dial is, and what to do about it."""

import errno
import os
from dataclasses import dataclass

from companion.i18n import Message, say
from firmware.lines import VERSION
from hardware.dial.protocol import Needle, State
from hardware.gpio import Status


@dataclass(frozen=True)
class Health:
    status: Status
    cause: Message | None = None
    remedy: Message | None = None
    version: int | None = None
    needle: Needle | None = None
    steps: int | None = None
    """Full steps in a turn, as the dial measured them."""
    settled: bool = True
    """False while a board is being greeted, or the needle is homing."""


_FLASH = say("Run “companion dial flash”, then plug the dial in again.")
_NEEDLE_TROUBLES = {
    Needle.HOMING: (say("The needle is looking for its magnet."), None),
    Needle.NO_MAGNET: (
        say("No magnet was found, so the ring works alone."),
        say("If there is a needle, check that it turns, then turn its magnet over or lower it."),
    ),
    Needle.STALLED: (
        say("The needle has stalled."),
        say("Free the needle, and check its magnet and the motor’s power. It will try again."),
    ),
}

UNPLUGGED = Health(
    Status.ABSENT,
    say("No dial is plugged in."),
    say("Use a USB cable that carries data, and a Pico that has MicroPython on it."),
)
SEARCHING = Health(Status.ABSENT, say("Looking for the dial…"), settled=False)
CRASHED = Health(Status.FAULTY, say("The dial’s firmware stops as it starts."), _FLASH)
SILENT = Health(
    Status.FAULTY, say("The dial has stopped answering."), say("Unplug it and plug it in again.")
)


def connected(state: State, working: Status) -> Health:
    cause, remedy = _NEEDLE_TROUBLES.get(state.needle, (None, None))
    status = Status.FAULTY if state.needle is Needle.STALLED else working
    settled = state.needle is not Needle.HOMING
    return Health(status, cause, remedy, VERSION, state.needle, state.steps or None, settled)


def wrong_version(version: int) -> Health:
    cause = say(
        "The dial has firmware {found}, and this program needs firmware {needed}.",
        found=version,
        needed=VERSION,
    )
    return Health(Status.FAULTY, cause, _FLASH, version)


def stranger(port: str) -> Health:
    cause = say("The MicroPython board on {port} is not a dial.", port=port)
    return Health(Status.ABSENT, cause, _FLASH)


def unopened(port: str, error: OSError) -> Health:
    if error.errno in (errno.EAGAIN, errno.EBUSY):
        cause = say("{port} is in use, probably by the touchscreen.", port=port)
        remedy = say("See the dial on its settings screen, or close it and try again.")
        return Health(Status.ABSENT, cause, remedy)
    reason = os.strerror(error.errno) if error.errno else str(error)
    cause = say("{port} cannot be opened: {cause}.", port=port, cause=reason)
    if error.errno == errno.EACCES:
        return Health(Status.FAULTY, cause, say("Join the “dialout” group, then log in again."))
    return Health(Status.FAULTY, cause, SILENT.remedy)
