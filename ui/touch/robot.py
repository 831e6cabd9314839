"""Runs the real screens on a clock of its own, for the demo's pictures and for the tests."""

from pathlib import Path

from kivy.base import EventLoop
from kivy.clock import Clock

from ui.touch.platform.window import save_picture
from ui.touch.shell import Shell


class Robot:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._now = Clock.get_time()
        Clock.time = lambda: self._now
        Clock._max_fps = 0  # Kivy offers no other way to stop pacing frames once it has started.
        self.frame(0)

    def frame(self, seconds: float) -> None:
        """One turn of Kivy's loop, once the other threads have caught up. Nothing is drawn."""
        self.shell.flush()
        self._now += seconds
        Clock.tick()
        EventLoop.dispatch_input()
        self.shell.store.writer.flush()  # A step then shows in the frame of its touch, on any disk.
        Clock.tick_draw()

    def wait(self, seconds: float, step: float = 0.1) -> None:
        for _ in range(round(seconds / step)):
            self.frame(step)

    def picture(self, path: Path) -> Path:
        save_picture(self.shell.window, path)
        return path
