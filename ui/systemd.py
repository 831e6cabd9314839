"""Tells systemd how the app is doing, when it asked to be told, and asks it to switch off."""

import logging
import os
import socket
import subprocess
from typing import Literal

from companion.i18n import Refusal, say

logger = logging.getLogger(__name__)


def notify(state: str) -> None:
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    if address.startswith("@"):
        address = "\0" + address[1:]
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(state.encode(), address)
    except OSError as error:
        logger.warning("systemd was not told %s: %s", state, error)


def watchdog_seconds() -> float | None:
    """How often to show that the screen's loop still turns."""
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    return int(microseconds) / 3e6 if microseconds.isdecimal() and int(microseconds) else None


def is_appliance() -> bool:
    """The installed service says so. On a laptop, the app does not offer to switch it off."""
    return os.environ.get("COMPANION_APPLIANCE") == "1"


def power(verb: Literal["poweroff", "reboot"]) -> None:
    """Returns once systemd has taken the order. It then ends this program with SIGTERM."""
    try:
        subprocess.run(["systemctl", verb], check=True, capture_output=True, text=True, timeout=10)
    except (OSError, subprocess.SubprocessError) as error:
        logger.error("systemctl %s failed: %s", verb, getattr(error, "stderr", error))
        raise Refusal(
            say("The system refused. Everything is saved, so it can be unplugged.")
        ) from None
