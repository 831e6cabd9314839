"""Opens Kivy's one window, with a configuration that is entirely ours."""

import logging
import os
import re
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

from kivy.config import Config
from kivy.logger import Logger

from companion.files import unwritable
from companion.i18n import Refusal, say
from ui.touch import theme
from ui.touch.platform import kms
from ui.touch.platform.memory import keep_memory_between_frames

_LOGGED_ERROR = re.compile(r"""^sdl2 - \w+: (?:b(['"]))?(.*?)\.?(?(1)\1)$""", re.MULTILINE)
"""SDL's own messages come as the repr of their bytes."""


def open_window(driver: str, size: tuple[int, int]) -> Any:
    """`driver` is SDL's: "offscreen" needs no display, and "" leaves the choice to SDL."""
    if driver:
        os.environ["SDL_VIDEODRIVER"] = driver
    # Kivy's default also opens a Pi's panel directly, and every touch then fires twice.
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    Config.set("input", "mouse", "mouse,disable_multitouch,disable_hover")
    Config.set("kivy", "exit_on_escape", 0)
    Config.setall("graphics", {"width": size[0], "height": size[1], "multisamples": 0})
    Config.setall("graphics", {"minimum_width": 400, "minimum_height": 240})
    if driver == "kmsdrm":
        kms.configure()
    window = _create(driver)
    keep_memory_between_frames()
    window.set_title("Table Companion")
    window.clearcolor = theme.palette.background
    if driver == "kmsdrm":
        kms.adapt(window)
    return window


def _create(driver: str) -> Any:
    """Kivy keeps the error to itself, and only logs it."""
    log = BufferingHandler(capacity=100)
    log.setLevel(logging.CRITICAL)
    Logger.addHandler(log)
    try:
        from kivy.core.window import Window
    finally:
        Logger.removeHandler(log)
    if Window is not None:
        return Window
    logged = "\n".join(record.getMessage() for record in log.buffer)
    error = _LOGGED_ERROR.search(logged)
    reason = say(
        "The screen cannot be opened with SDL’s “{driver}” driver: {cause}.",
        driver=driver,
        cause=error[2] if error else logged.partition("\n")[0],
    )
    if driver == "kmsdrm":
        reason = say(
            "{reason} No desktop may be running, and you must be in the “video” and “render” "
            "groups.",
            reason=reason,
        )
    raise Refusal(reason)


def read_pixels(window: Any) -> bytes:
    """Draw the window now, and return its RGBA rows from the bottom up."""
    from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

    window.dispatch("on_draw")
    pixels = bytearray(glReadPixels(0, 0, *window.system_size, GL_RGBA, GL_UNSIGNED_BYTE))
    pixels[3::4] = b"\xff" * (len(pixels) // 4)
    return bytes(pixels)


def save_picture(window: Any, path: Path) -> None:
    from kivy.core.image.img_sdl2 import ImageLoaderSDL2

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    except OSError as error:
        raise unwritable(path, error) from None
    ImageLoaderSDL2.save(str(path), *window.system_size, "rgba", read_pixels(window), True, "png")
