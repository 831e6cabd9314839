"""A counter's number, which a finger slides up or down by any amount in one press."""

from collections.abc import Callable

from companion.engine.rules import Track
from companion.i18n import Text, number_text, signed
from ui.touch import theme
from ui.touch.frame.corrections import track_name
from ui.touch.kit.area import Area, Point
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.lettering import CAPTION, Style

NOTCH = 16
"""How far the finger goes for each point. Less than that is a tap."""


class Slider(Control):
    """Up or to the right is more. It acts as the finger lifts, so a slide is one step to undo."""

    def __init__(
        self, track: Track, style: Style, slid: Callable[[int], object], tapped: Do, heading: Text
    ) -> None:
        super().__init__(track_name(track), lambda: None)
        self.text = number_text(track.value)
        self._track, self._style, self._heading = track, style, heading
        self._slid, self._tapped = slid, tapped
        self._landed: Point = (0, 0)
        self._by: int | None = None
        """None until the finger has moved."""

    def draw(self, area: Area) -> None:
        if self._heading:
            self.write(area.top(19), str(self._heading), CAPTION)
        area = area.cut(top=19).inset(3, 2) if self._heading else area.inset(4)
        if self._by:
            self.write(area, signed(self._by), self._style.inked(theme.YELLOW))
        else:
            self.write(area, self.text, self._style)

    def press(self, point: Point) -> None:
        self._landed, self._by = point, None

    def drag(self, point: Point) -> None:
        across, up = point[0] - self._landed[0], point[1] - self._landed[1]
        notches = int(max(across, up, key=abs) / self.area.scale / NOTCH)
        by = self._track.bounded(self._track.value + notches) - self._track.value
        if by != self._by and (notches or self._by is not None):
            self._by = by
            self.redraw()

    def release(self) -> None:
        by, self._by = self._by, None
        self.redraw()
        self._tapped() if by is None else self._slid(by)
