"""Where to tap, and how to tell one screen from another. A new layout changes only this file."""

from dataclasses import dataclass
from typing import Self

WIDTH, HEIGHT = 800, 480

PRIMARY = (700, 445)
"""The button at the bottom right: it ends the welcome, and starts a game from its set-up."""
FIRST_TILE = (130, 200)
FIRST_GAME = "traque"
RESUME = (690, 110)
MOVE = PRIMARY
"""A button that plays a step of the first game without asking anything."""
PHONES = (706, 36)
MAKE_WIFI = (160, 430)
HOTSPOT_NEXT = (664, 391)
CLOSE = (762, 38)
ALLOW = (560, 295)


def upside_down(point: tuple[int, int]) -> tuple[int, int]:
    return WIDTH - point[0], HEIGHT - point[1]


@dataclass(frozen=True)
class Picture:
    pixels: tuple[bytes, ...]

    @classmethod
    def from_ppm(cls, data: bytes) -> Self:
        rgb = data.split(b"\n", 3)[3]
        return cls(tuple(rgb[at : at + 3] for at in range(0, len(rgb), 3)))

    @property
    def is_the_app(self) -> bool:
        """One dark colour, never a console's black, reaches every corner, and much is drawn."""
        if len(self.pixels) != WIDTH * HEIGHT:
            return False
        background, *others = {self.pixels[at] for at in (WIDTH - 1, -WIDTH, -1)}
        return not others and 0 < max(background) < 64 and len(set(self.pixels)) > 100

    @property
    def is_blank(self) -> bool:
        """But for a console's cursor."""
        return sum(pixel != bytes(3) for pixel in self.pixels) < 32

    def difference(self, other: "Picture") -> float:
        """The share of the pixels that differ."""
        if len(self.pixels) != len(other.pixels):
            return 1
        return sum(a != b for a, b in zip(self.pixels, other.pixels, strict=True)) / len(
            self.pixels
        )
