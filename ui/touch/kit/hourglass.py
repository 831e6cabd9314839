"""The sand timer on screen: an hourglass whose sand runs, and digits for across the room."""

from math import ceil, sqrt

from kivy.graphics import Color, Mesh, SmoothLine

from companion.engine.timer import LOW_SECONDS, SHORT_SECONDS, SandTimer, clock_text
from companion.i18n import Message, say
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.layout import Child, Column, Element, Row
from ui.touch.kit.lettering import BOLD, NUMBER
from ui.touch.theme import Colour

_FRAME_SECONDS = 1 / 20
_NECK = 0.06
_SLICES = 12


class Timer(Control):
    """A tap pauses it. Time beyond `glass_seconds` is shown as further turns of the glass."""

    def __init__(
        self, timer: SandTimer, toggle: Do, glass_seconds: int, below: Child = None
    ) -> None:
        face = Row(
            _Hourglass(timer, glass_seconds), Column(_Digits(timer), below, gap=0).weighted(2.7)
        )
        super().__init__("timer", toggle, face)


def timer_colour(timer: SandTimer) -> Colour | None:
    """None until it is time to worry."""
    if timer.limit is None or timer.left > SHORT_SECONDS:
        return None
    return theme.AMBER if timer.left > LOW_SECONDS else theme.RED


def timer_warning(timer: SandTimer) -> Message:
    return say("{n} seconds left", n=ceil(timer.left)) if timer.left else say("Time’s up!")


def timer_hint(timer: SandTimer) -> Message:
    if not timer.left:
        return say("Time’s up!")
    return say("Paused: tap to go on") if timer.paused else say("Tap to pause")


class _Digits(Element):
    def __init__(self, timer: SandTimer) -> None:
        super().__init__()
        self._timer = timer
        self._limit = timer.limit
        self._shown = ""
        if timer.running:
            self.every(_FRAME_SECONDS, self._follow)

    def draw(self, area: Area) -> None:
        timer = self._timer
        self._shown = clock_text(timer.left)
        colour = theme.MUTED if timer.paused and timer.left else timer_colour(timer) or theme.INK
        # Sized for the widest figures, so that it does not jump as they change.
        size = min(area.height / 0.8, area.width / (0.575 * len(self._shown) - 0.25)) - 4
        self.write(area, self._shown, NUMBER.font_size(size).inked(colour))

    def _follow(self) -> None:
        if self._timer.limit == self._limit and clock_text(self._timer.left) != self._shown:
            self.redraw()


class _Hourglass(Element):
    def __init__(self, timer: SandTimer, glass_seconds: int) -> None:
        super().__init__()
        self._timer = timer
        self._seconds = glass_seconds
        if timer.running:
            limit = timer.limit  # The timer moves on a moment before the screen does.
            self.every(_FRAME_SECONDS, lambda: self.redraw() if timer.limit == limit else None)

    def draw(self, area: Area) -> None:
        timer = self._timer
        frame = area.middle(min(area.width, area.height * 0.68), area.height - 4)
        glass = frame.inset(8, 7)
        turns, rest = divmod(max(0, timer.left - 0.001), self._seconds)
        sand = theme.RED if timer_colour(timer) == theme.RED else theme.AMBER
        upper = rest / self._seconds
        _fill(glass, 0, 0.8 * sqrt(upper), sand)
        _heap(glass, 1 - upper, sand)
        if timer.running:
            _stream(glass, timer.left, sand)
        _outline(glass)
        for cap in (frame.top(7), frame.bottom(7)):
            paint.box(cap, theme.MUTED, radius=3)
        if timer.paused and timer.left:
            _pause_sign(frame.square(44))
        elif turns:
            badge = frame.square(30)
            paint.disc(badge, theme.INK)
            self.write(
                badge, f"×{turns + 1:.0f}", BOLD.font_size(theme.COMPACT).inked(theme.DARK_INK)
            )


def _girth(height: float) -> float:
    """Of the glass, at a height from -1 to 1."""
    away = abs(height)
    return _NECK + (1 - _NECK) * away * away * (3 - 2 * away)


def _point(glass: Area, side: float, height: float) -> tuple[float, float]:
    x, y = glass.centre
    return x + side * glass.w / 2, y + height * glass.h / 2


def _fill(glass: Area, low: float, high: float, colour: Colour) -> None:
    heights = (low + (high - low) * step / _SLICES for step in range(_SLICES + 1))
    points = [_point(glass, side * _girth(h), h) for h in heights for side in (-1, 1)]
    _strip(points, colour)


def _heap(glass: Area, share: float, colour: Colour) -> None:
    level, peak = -1 + 0.42 * share, 0.26 * sqrt(share)
    _fill(glass, -1, level, colour)
    width = _girth(level) * min(1, 3 * sqrt(share))
    corners = ((-width, level), (width, level), (0, level + peak))
    _strip([_point(glass, *corner) for corner in corners], colour)


def _stream(glass: Area, left: float, colour: Colour) -> None:
    for grain in range(9):
        x, y = _point(glass, 0, -((grain - left * 7) % 9) / 9 * 0.95)
        paint.box(Area(x, y, 0, 0, glass.scale).inset(-1.2, -2.5), colour, radius=0)


def _strip(points: list[tuple[float, float]], colour: Colour) -> None:
    Color(*colour)
    vertices = [value for point in points for value in (*point, 0, 0)]
    Mesh(vertices=vertices, indices=list(range(len(points))), mode="triangle_strip")


def _outline(glass: Area) -> None:
    Color(*theme.MUTED)
    heights = [step / _SLICES for step in range(-_SLICES, _SLICES + 1)]
    for side in (-1, 1):
        points = [value for h in heights for value in _point(glass, side * _girth(h), h)]
        SmoothLine(points=points, width=1.2 * glass.scale)


def _pause_sign(area: Area) -> None:
    paint.disc(area, theme.INK)
    for bar in area.middle(16, 20).columns(2, gap=5):
        paint.box(bar, theme.DARK_INK, radius=1)
