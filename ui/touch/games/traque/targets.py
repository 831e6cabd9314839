"""A terrorist's target value, as a token that can be tapped."""

from collections import Counter
from typing import Literal

from companion.games.traque.state import Fight
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.lettering import BOLD, ICON
from ui.touch.theme import Icon


class Target(Control):
    def __init__(
        self, place: int, value: int, do: Do, mark: Literal["standing", "tapped", "down"]
    ) -> None:
        super().__init__(f"target {place}", do)
        self.value, self.mark = value, mark

    def draw(self, area: Area) -> None:
        face = area.square()
        size = face.width * 0.42
        if self.mark == "down":
            paint.disc(face, theme.palette.control)
            self.write(face, Icon.CHECK, ICON.font_size(size).inked(theme.GREEN))
            return
        tapped = self.mark == "tapped"
        paint.disc(face, theme.GREEN if tapped else theme.INK, stroke=0 if tapped else 3)
        ink = theme.DARK_INK if tapped else theme.INK
        self.write(face.inset(5), f"{self.value}+", BOLD.font_size(size).inked(ink))


def standing_places(fight: Fight) -> list[int]:
    """Which of the fight's targets, from the left, are still up."""
    down = Counter(fight.targets) - Counter(fight.standing)
    places = []
    for place, value in enumerate(fight.targets):
        if down[value]:
            down[value] -= 1
        else:
            places.append(place)
    return places
