"""Whether there is a screen to open on. As a script, it answers by its exit status."""

import os
import sys
from pathlib import Path


def video_driver(connectors: Path = Path("/sys/class/drm")) -> str | None:
    """The SDL driver to insist on, "" to leave the choice to SDL, or None with no display.

    Left to itself on Linux, SDL falls back on an invisible window and says nothing.
    """
    if chosen := os.environ.get("SDL_VIDEODRIVER"):
        return chosen
    if sys.platform != "linux":
        return ""
    if os.environ.get("DISPLAY"):
        return "x11"
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    if any(status.read_text().strip() == "connected" for status in connectors.glob("*/status")):
        return "kmsdrm"
    return None


if __name__ == "__main__":
    sys.exit(video_driver() is None)
