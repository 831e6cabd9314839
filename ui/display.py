"""Whether there is a screen to open on. As a script, it answers by its exit status."""

import os
import sys

from hardware.displays import connected_displays


def video_driver() -> str | None:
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
    return "kmsdrm" if connected_displays() else None


if __name__ == "__main__":
    sys.exit(video_driver() is None)
