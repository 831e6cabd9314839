"""The camera's twin: practice cards on a mat, laid there by a program."""

from collections.abc import Sequence

import numpy as np

from companion.cards import practice
from companion.cards.artwork import Design, draw
from companion.cards.scenes import photograph
from companion.cards.vision.geometry import Image
from hardware.gpio import Status

HANDS = {
    "nuclear-war": (
        (*("population-10",) * 3, *("population-5",) * 4, "population-25"),
        ("atlas", "warhead-20"),
        ("anti-a",),
        ("propaganda",),
        ("secret",),
    ),
    "traque": (
        ("corridor", "door", "terrorist-5"),
        ("door", "terrorist-5", "terrorists-3-4"),
        ("rifle",),
    ),
    "la-traque": (
        ("scientist", "document", "rumour", "microfilm"),
        ("collaborator",),
        ("objective",),
    ),
    "gang": (("traction", "traction"), ("sten",), ("colt", "colt", "dodge")),
}
"""For each game, practice cards that are worth laying out together."""

TO_TEACH: dict[str, Sequence[str | Design]] = {
    "nuclear-war": (Design("LANCEUR", "SATURN", "100 Mt maximum"), Design("BOMBE", "50 Mt")),
    "traque": ("door", Design("GARDE", "4+  6+"), Design("ESCALIER", "1 Bruit")),
    "la-traque": (Design("MILITAIRE", "Niveau 1", "1 médaille"), Design("MÉDAILLE", "Indice")),
    "gang": (Design("TRACTION 15", "+6", "Autre édition"),),
}
"""The hand that comes after those, with cards that no reader knows at first."""

_BARE_FRAMES = 8
"""Between two hands the mat is seen, as it would be on a table."""


class SimulatedCamera:
    status = Status.SIMULATED
    is_live = False

    def __init__(self) -> None:
        self._frame = self._bare = photograph([], 0)
        self._laid = self._bare_frames = 0

    def lay(self, hand: Sequence[str | Design]) -> None:
        self._frame = photograph(list(map(_picture, hand)), self._laid)

    def lay_next(self, deck: str) -> None:
        games = [deck] if deck in HANDS else HANDS
        hands = [hand for game in games for hand in (*HANDS[game], TO_TEACH[game])]
        self._bare_frames = _BARE_FRAMES if self._laid else 0
        self.lay(hands[self._laid % len(hands)])
        self._laid += 1

    def frame(self) -> Image:
        if self._bare_frames:
            self._bare_frames -= 1
            return self._bare
        return self._frame

    def close(self) -> None:
        """The cards are cleared away, for the next game has others."""
        self._frame, self._laid = self._bare, 0


def _picture(card: str | Design) -> Image:
    if isinstance(card, str):
        return practice.picture(f"practice-{card}")
    return np.asarray(draw(card).reduce(2))[..., ::-1].copy()
