"""The needle and the ring together: a steady face, which a spin covers for a moment."""

from time import ticks_diff, ticks_ms

from firmware.faces import Face
from firmware.needle import Needle
from firmware.ring import DARK, Ring
from firmware.spin import Spin

_FACE_MS = 100


class Display:
    def __init__(self) -> None:
        self.needle, self._ring = Needle(), Ring()
        self.face = Face()
        self._spin: Spin | None = None
        self._covered = False
        self._drawn_at = ticks_ms()

    def state(self) -> str:
        spin = self._spin.state if self._spin else "none"
        return f"state {self.needle.state} {self.needle.turn} {spin}"

    def wake(self) -> None:
        self.face, self._spin, self._drawn_at = Face(), None, ticks_ms()
        self.needle.home()

    def spin(self, angle: int) -> None:
        self._spin, self._covered = Spin(self.needle, angle), True

    def draw(self) -> None:
        if self._covered and self._spin and (frame := self._spin.frame()):
            self._ring.show(frame)
        elif ticks_diff(ticks_ms(), self._drawn_at) >= _FACE_MS:
            self._covered, self._drawn_at = False, ticks_ms()
            self._draw_face()

    def rest(self) -> None:
        self.needle.halt()
        self._ring.show(DARK)

    def _draw_face(self) -> None:
        self._ring.show(self.face.frame())
        self.needle.recover()
        if (angle := self.face.angle()) is not None:
            self.needle.aim(angle, self.face.slack)
