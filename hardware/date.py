"""Whether the date can be believed. A Pi with no network resumes from when it was switched off."""

import sys
import time
from pathlib import Path

_A_DAY = 24 * 3600


def date_is_trusted(root: Path = Path("/")) -> bool:
    """It was set from the network, or agrees with a clock that has a battery."""
    if sys.platform != "linux" or (root / "run/systemd/timesync/synchronized").exists():
        return True
    try:
        hardware_clock = int((root / "sys/class/rtc/rtc0/since_epoch").read_text())
    except (OSError, ValueError):
        return False
    return abs(hardware_clock - time.time()) < _A_DAY
