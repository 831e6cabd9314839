"""A terrorist, over the number that brings him down."""

from typing import Literal, TypeAlias

from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.lettering import BOLD

Mark: TypeAlias = Literal["standing", "hit", "down"]

_VALUE = BOLD.font_size(theme.KEY - 2)
_FALLEN = _VALUE.inked(theme.MUTED)


class Target(Control):
    """One that is `raised` looks like the button that it is."""

    def __init__(
        self,
        name: str,
        value: int,
        do: Do,
        mark: Mark = "standing",
        *,
        is_lars: bool = False,
        raised: bool = False,
    ) -> None:
        super().__init__(name, do)
        self.value, self.mark, self.is_lars, self.raised = value, mark, is_lars, raised

    def draw(self, area: Area) -> None:
        if self.raised:
            paint.box(area, theme.palette.control)
        down = self.mark == "down"
        whole = area.middle(area.width, min(area.height - 6, 92))
        figure = whole.cut(bottom=30).inset(3, 0).square(60)
        art = "traque/lars" if self.is_lars else "traque/terrorist"
        draw_art(figure, art, theme.palette.raised if down else theme.ORANGE)
        if self.mark != "standing":
            draw_art(figure, "traque/cross", theme.GREEN)
        self.write(whole.bottom(30), f"{self.value}+", _FALLEN if down else _VALUE)
