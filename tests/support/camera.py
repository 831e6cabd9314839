"""A camera above the test's table, which can be unplugged, taken by another program or frozen."""

import numpy as np

from companion.cards import practice
from companion.cards.artwork import Design, draw
from companion.cards.scenes import Conditions, photograph
from hardware.camera.camera import busy, missing, stopped
from hardware.gpio import Status


def card(title, figure="", caption=""):
    """In the practice cards' style, but unknown to any reader."""
    return np.asarray(draw(Design(title, figure, caption)).reduce(2))[..., ::-1].copy()


def picture_of(each):
    return practice.picture(f"practice-{each}") if isinstance(each, str) else each


class TableCamera:
    status = Status.OK
    is_live = True

    def __init__(self):
        self.state = "plugged in"
        self.frames = 0
        self.film = None
        """If it is set, it is played in place of what was laid, and then holds its last scene."""
        self.is_open = False
        self._scenes = 0
        self._scene = np.full((720, 1280, 3), 70, np.uint8)

    def lay(self, *cards, **conditions):
        """Practice cards go by their short names."""
        self._scenes += 1
        self._scene = photograph(
            list(map(picture_of, cards)), self._scenes, Conditions(**conditions)
        )

    def open(self):
        if self.state in ("unplugged", "busy"):
            raise missing() if self.state == "unplugged" else busy()
        self.is_open, self._opened_at = True, self.frames
        return self

    def frame(self):
        is_spent = self.state == "one frame at each opening" and self.frames > self._opened_at
        if self.state == "unplugged" or is_spent:
            raise stopped()
        self.frames += 1
        if self.state != "frozen":
            if self.film:
                self._scene = next(self.film.frames(), (self._scene,))[0]
            self._scene[0, 0] ^= 1
        return self._scene.copy()

    def close(self):
        self.is_open = False
