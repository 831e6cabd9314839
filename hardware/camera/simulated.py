"""The camera's twin: practice cards on a mat, laid there by a program."""

from collections.abc import Sequence

from companion.cards import practice
from companion.cards.scenes import photograph
from companion.cards.vision.geometry import Image
from hardware.gpio import Status

HANDS = {
    "nuclear-war": (
        ("population-25", "population-10", "population-5", "population-10"),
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


class SimulatedCamera:
    status = Status.SIMULATED
    is_live = False

    def __init__(self) -> None:
        self._laid = 0
        self.lay(())

    def lay(self, hand: Sequence[str]) -> None:
        self._laid += 1
        self._names = [f"practice-{name}" for name in hand]
        self._frame = photograph(list(map(practice.picture, self._names)), self._laid)

    def clear_for(self, deck: str) -> None:
        if not all(practice.meaning(deck, name) for name in self._names):
            self._laid = 0
            self.lay(())

    def lay_next(self, deck: str) -> None:
        hands = HANDS.get(deck) or [hand for each in HANDS.values() for hand in each]
        self.lay(hands[(self._laid - 1) % len(hands)])

    def frame(self) -> Image:
        return self._frame

    def close(self) -> None:
        pass
