"""Players as buttons and headings."""

from collections.abc import Sequence

from companion.i18n import Text
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.fitting import folded
from ui.touch.kit.labels import Heading
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD, CAPTION, SYMBOL


class SeatButton(Control):
    """Below the name come a `note` and the shapes of `others`, if there are any."""

    def __init__(
        self,
        badge: Badge,
        do: Do,
        *,
        name: str = "seat",
        chosen: bool = False,
        note: Text = "",
        others: Sequence[Badge] = (),
        bare: bool = False,
    ) -> None:
        super().__init__(f"{name} {badge.seat}", do)
        self.badge, self.text, self.chosen = badge, badge.name, chosen
        self.note, self.others, self.bare = note, others, bare

    def natural_height(self, width: float, scale: float) -> float:
        return theme.TARGET

    def draw(self, area: Area) -> None:
        _, name, colour, shape = self.badge
        if not self.bare:
            paint.box(area, colour if self.chosen else theme.palette.control)
        ink = theme.DARK_INK if self.chosen else None
        self.write(area.left(32), shape, SYMBOL.font_size(theme.BODY).inked(ink or colour))
        area = area.middle(area.width, 42).cut(left=30, right=2)
        if self.note or self.others:
            line, area = area.bottom(19), area.cut(bottom=19)
            for _, _, colour, shape in self.others:
                self.write(line.left(16), shape, SYMBOL.font_size(theme.SMALL).inked(ink or colour))
                line = line.cut(left=17)
            self.write(line, self.note, CAPTION.inked(ink or theme.MUTED).left)
        elif "\n" not in (name := folded(name, BOLD, area)):
            area = area.middle(area.width, 26)
        self.write(area, name, BOLD.inked(ink or theme.INK).left)


def seat_heading(badge: Badge, remark: Text = "", size: float = theme.COMPACT) -> Element:
    return Heading(badge.name, remark, BOLD.font_size(size).left, badge)
