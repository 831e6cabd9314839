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
        ("saturn", "warhead-50"),
    ),
    "traque": (
        ("corridor", "door", "terrorist-5"),
        ("door", "terrorist-5", "terrorists-3-4"),
        ("rifle",),
        ("door", "guard", "stairs"),
    ),
    "la-traque": (
        ("scientist", "document", "rumour", "microfilm"),
        ("collaborator",),
        ("objective",),
        ("officer", "medal"),
    ),
    "gang": (("traction", "traction"), ("sten",), ("colt", "colt", "dodge"), ("getaway",)),
}
"""For each game, cards that are worth laying out together. The last hand is there to be taught."""

_UNKNOWN = {
    "saturn": Design("LANCEUR", "SATURN", "100 Mt maximum"),
    "warhead-50": Design("BOMBE", "50 Mt"),
    "guard": Design("GARDE", "4+  6+"),
    "stairs": Design("ESCALIER", "1 Bruit"),
    "officer": Design("MILITAIRE", "Niveau 1", "1 médaille"),
    "medal": Design("MÉDAILLE", "Indice"),
    "getaway": Design("TRACTION 15", "+6", "Autre édition"),
}
_BARE_FRAMES = 8
"""Between two hands the mat is seen, as it would be on a table."""


class SimulatedCamera:
    status = Status.SIMULATED
    is_live = False

    def __init__(self) -> None:
        self._laid, self._deck = 0, ""
        self._frame = self._bare = photograph([], 0)
        self._bare_frames = 0

    def lay(self, hand: Sequence[str]) -> None:
        self._frame = photograph(list(map(_picture, hand)), self._laid)

    def clear_for(self, deck: str) -> None:
        if self._deck not in ("", deck):
            self._laid, self._deck, self._frame = 0, "", self._bare

    def lay_next(self, deck: str) -> None:
        hands = HANDS.get(deck) or [hand for each in HANDS.values() for hand in each]
        self._bare_frames = _BARE_FRAMES if self._laid else 0
        self.lay(hands[self._laid % len(hands)])
        self._laid, self._deck = self._laid + 1, deck

    def frame(self) -> Image:
        if self._bare_frames:
            self._bare_frames -= 1
            return self._bare
        return self._frame

    def close(self) -> None:
        pass


def _picture(name: str) -> Image:
    if name in _UNKNOWN:
        return np.asarray(draw(_UNKNOWN[name]).reduce(2))[..., ::-1].copy()
    return practice.picture(f"practice-{name}")
