"""What Kivy and SDL leave undone when there is no desktop."""

import logging
import os
from typing import Any

from kivy.base import EventLoop
from kivy.config import Config

from hardware.displays import connected_displays, panel_warning

_F1_TO_F6 = range(282, 288)

logger = logging.getLogger(__name__)


def configure() -> None:
    """Before the window opens."""
    # Without vsync SDL flips pages asynchronously, which tears, and garbles some Pis' picture.
    Config.setall("graphics", {"fullscreen": "auto", "show_cursor": 0, "vsync": 1})
    os.environ["SDL_TOUCH_MOUSE_EVENTS"] = "0"  # A finger must not also be a click.
    if displays := connected_displays():
        # SDL would take the first card that has any display, and their order varies between boots.
        os.environ.setdefault("SDL_KMSDRM_DEVICE_INDEX", str(displays[0].card))
    if warning := panel_warning(displays):
        logger.warning("%s", warning)


def adapt(window: Any) -> None:
    window._win = _WithFingers(window._win)
    window.bind(on_key_down=_leave_for_console)
    # SDL makes a new surface at the first flip in full screen, and that frame is lost. Kivy draws
    # only on a change, so the screen would stay black until it was touched.
    window.flip()


def _leave_for_console(_: Any, key: int, _code: int, _text: str, held: list[str]) -> None:
    """SDL mutes the kernel's own Ctrl+Alt+F1, the only way in to a device with no network."""
    if key in _F1_TO_F6 and {"ctrl", "alt"} <= set(held):
        EventLoop.quit = True


class _WithFingers:
    """On Linux Kivy drops SDL's fingers and waits for a mouse, which only a desktop imitates."""

    def __init__(self, sdl: Any) -> None:
        self._sdl = sdl

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sdl, name)

    def poll(self) -> Any:
        from kivy.core.window.window_sdl2 import SDL2MotionEventProvider

        event = self._sdl.poll()
        if event and event[0] in ("fingerdown", "fingermotion", "fingerup"):
            SDL2MotionEventProvider.q.appendleft(event)
        return event
