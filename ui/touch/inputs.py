"""The table's buttons and a laptop's keyboard, which do what a touch would."""

from typing import Any

from hardware.buttons import ButtonName
from ui.touch.kit.stage import Stage
from ui.touch.platform.dimmer import Dimmer

_ENTER, _ESCAPE, _BACKSPACE = 13, 27, 8


class Inputs:
    def __init__(self, window: Any, stage: Stage, dimmer: Dimmer) -> None:
        self._window, self._stage, self._dimmer = window, stage, dimmer
        self._held: set[int] = set()
        self._events = {
            "on_key_down": self._key,
            "on_key_up": lambda _, key, *details: self._held.discard(key),
            "on_textinput": self._text,
            "on_touch_down": lambda *_: dimmer.wake(),
        }
        window.bind(**self._events)

    def close(self) -> None:
        self._window.unbind(**self._events)

    def press(self, name: ButtonName) -> None:
        stage = self._stage
        if self._dimmer.wake() or (stage.dialog and stage.dialog.takes_button(name)):
            return
        if name == "primary":
            stage.press_primary()
        elif name == "undo":
            stage.press_back("undo")
        elif name == "pause":
            stage.screen.press_pause()
        else:
            stage.screen.press_scan()

    def _key(self, _: object, key: int, *details: object) -> None:
        if key in self._held and key != _BACKSPACE:
            return  # The keyboard repeats a key that is held.
        self._held.add(key)
        if key == _ENTER:
            self._stage.press_primary()
        elif key == _ESCAPE:
            self._stage.press_back("back")
        elif key == _BACKSPACE:
            self._text(self._window, "\b")

    def _text(self, _: object, text: str) -> None:
        (self._stage.dialog or self._stage.screen).type(text)
