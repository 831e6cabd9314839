"""A spinner: sectors drawn to their odds, and a needle that a finger can flick."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from math import atan2, ceil, copysign, cos, degrees, radians, sin
from typing import NamedTuple
from unicodedata import category

from kivy.clock import Clock
from kivy.graphics import Color, Ellipse, SmoothLine, Triangle

from companion.engine.spinner import sector_of
from companion.i18n import Text
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.art import draw_art
from ui.touch.kit.controls import Control
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD, ICON, SYMBOL
from ui.touch.theme import Colour

_USUAL_SPEED = 900
_FLICK_SECONDS = 0.12
_SEGMENT = 8
"""In degrees. Slivers are slow to draw in software, and the rim hides the corners."""


class Slice(NamedTuple):
    label: Text
    weight: int
    colour: Colour
    ink: Colour = theme.DARK_INK


class Flick(NamedTuple):
    """How the needle was let go. It shapes the animation, and has no part in the draw."""

    angle: float = 0
    speed: float = _USUAL_SPEED
    """In degrees a second, clockwise."""


class Commentary(NamedTuple):
    """What stands beside a wheel that takes the whole screen."""

    turning: Element
    landed: Element


class Wheel(Control):
    """Angles are in degrees, clockwise from the top. A tap counts as a flick.

    The `hub` is one character (an icon or a symbol), the name of a drawing, or empty.
    """

    def __init__(
        self, slices: Sequence[Slice], angle: float, hub: str, flicked: Callable[[Flick], object]
    ) -> None:
        self.needle = _Needle(angle, hub)
        super().__init__("wheel", lambda: None, self.needle)
        self.slices, self._flicked = slices, flicked
        self._trail: list[tuple[float, float]] = []
        self._pointed = 0.0

    def draw(self, area: Area) -> None:
        face = area.square().inset(2)
        total = sum(each.weight for each in self.slices)
        ends = [360 * weight / total for weight in accumulate(each.weight for each in self.slices)]
        spans = list(zip(self.slices, [0, *ends], ends, strict=False))
        for each, start, end in spans:
            Color(*each.colour)
            segments = ceil((end - start) / _SEGMENT) + 2
            Ellipse(
                pos=face[:2], size=face[2:4], angle_start=start, angle_end=end, segments=segments
            )
        Color(*theme.palette.background)
        for end in ends:
            SmoothLine(points=[*face.centre, *_towards(face, end, 1)], width=1.3 * area.scale)
        # A line, since a textured ring would have the whole square blended in every frame.
        SmoothLine(circle=(*face.centre, face.w / 2, 0, 360, 120), width=2 * area.scale)
        for each, start, end in spans:
            self._name(face, each, (start + end) / 2, end - start)

    def tap(self) -> None:
        self._trail = []

    def drag(self, point: Point) -> None:
        x, y = self.area.centre
        pointed = degrees(atan2(point[0] - x, point[1] - y))
        if self._trail:
            self.needle.turn_to(self.needle.angle + _shortest(pointed - self._pointed))
        self._pointed = pointed
        now = Clock.get_time()
        recent = [mark for mark in self._trail if now - mark[0] <= _FLICK_SECONDS]
        self._trail = [*recent, (now, self.needle.angle)]

    def release(self) -> None:
        speed: float = _USUAL_SPEED
        if len(self._trail) > 1 and (seconds := self._trail[-1][0] - self._trail[0][0]):
            speed = (self._trail[-1][1] - self._trail[0][1]) / seconds or _USUAL_SPEED
        self._flicked(Flick(self.needle.angle, speed))

    def _name(self, face: Area, each: Slice, middle: float, span: float) -> None:
        """Upright if it fits across the sector, and otherwise along the radius."""
        radius, text = face.width / 2, str(each.label)
        across = min(radius * 0.42, 2 * radius * 0.8 * sin(radians(min(span, 180) / 2)))
        upright = len(text) * 10 <= across * 0.8
        spot = Area(*_towards(face, middle, 0.8 if upright else 0.66), 0, 0, face.scale)
        style = BOLD.font_size(max(26, round(radius / 5.5)) if upright else 20).inked(each.ink)
        if upright:
            self.write(spot.inset(-across * 0.42, -style.size * 0.62), text, style)
        elif 2 * radius * 0.4 * sin(radians(min(span, 180) / 2)) >= theme.SMALL:
            with paint.rotated(spot, 90 - middle if middle < 180 else 270 - middle):
                writing = self.write(spot.inset(-radius * 0.3, -12), text, style)
            self.writings[-1] = writing._replace(area=spot.inset(-theme.SMALL / 2))


class Spinning(Element):
    """The needle slowing to an angle that is already drawn, over the wheel that it replaces.

    With a `commentary` it spreads over the screen, which the caller must have cleared.
    """

    _REST, _READING = 0.6, 1.0

    def __init__(
        self,
        wheel: Wheel,
        flick: Flick,
        resting: float,
        tick: Callable[[], object],
        commentary: Commentary | None = None,
    ) -> None:
        self.wheel = Wheel(wheel.slices, flick.angle, wheel.needle.hub, lambda _: None)
        self._commentary = commentary
        self._aside = Element(commentary.turning if commentary else None)
        self._rest = self._REST + (self._READING if commentary else 0)
        super().__init__(self.wheel, self._aside)
        self._place, self._tick = wheel.area, tick
        wheel.erase()  # Hidden, it would still be drawn in every frame.
        self._start, self._speed, self._resting = flick.angle, flick.speed, resting
        self.start()

    def start(self) -> None:
        way = copysign(1, self._speed)
        turns = min(7, max(3, round(abs(self._speed) / 250)))
        self._travel = way * (360 * turns + way * (self._resting - self._start) % 360)
        moving = 2.2 + 0.3 * turns
        self.seconds = moving + self._rest
        self.animate(moving, self._turn)

    def arrange(self, area: Area) -> None:
        area = area.inset(12, 8)
        side = min(area.height, area.width * 0.6)
        self.wheel.place(area.left(side) if self._commentary else self._place)
        self._aside.place(area.cut(left=side + theme.GAP))

    def _turn(self, progress: float) -> None:
        # Between dry friction and air: it keeps some pace, then creeps past the last line.
        self._point_at(self._start + self._travel * (1 - (1 - progress) ** 2.6))
        if progress == 1 and self._commentary:
            self._aside.set_children(self._commentary.landed)

    def _point_at(self, angle: float) -> None:
        before = self._sector()
        self.wheel.needle.turn_to(angle)
        if self._sector() != before:
            self._tick()

    def _sector(self) -> int:
        weights = [each.weight for each in self.wheel.slices]
        return sector_of(weights, int(self.wheel.needle.angle % 360 / 360 * sum(weights)))


class SpinningWithDial(Spinning):
    """Whirls for as long as the dial's needle travels, so that neither gives the result away."""

    _LONGEST, _LANDING = 7, 0.5
    _READING = 0.2  # The dial has already told the table.

    def __init__(
        self,
        wheel: Wheel,
        flick: Flick,
        resting: float,
        tick: Callable[[], object],
        dial_is_turning: Callable[[], bool],
        finish: Callable[[], object],
        commentary: Commentary | None = None,
    ) -> None:
        self._dial_is_turning, self._finish = dial_is_turning, finish
        super().__init__(wheel, flick, resting, tick, commentary)

    def start(self) -> None:
        self._landed = False
        self.seconds = self._LONGEST + self._LANDING + self._rest
        self.animate(self._LONGEST, self._whirl)

    def _whirl(self, progress: float) -> None:
        if self._landed:
            return
        if progress < 1 and self._dial_is_turning():
            self._point_at(self._start + 3400 * (1 - (1 - 0.7 * progress) ** 2))
            return
        self._landed = True
        self._start = self.wheel.needle.angle
        self._travel = (self._resting - self._start) % 360
        self.animate(self._LANDING, self._turn)
        self.later(self._LANDING + self._rest, self._finish)


class _Needle(Element):
    def __init__(self, angle: float, hub: str) -> None:
        super().__init__()
        self.angle, self.hub = angle, hub

    def turn_to(self, angle: float) -> None:
        self.angle = angle
        self.redraw()

    def draw(self, area: Area) -> None:
        face = area.square()
        corners = ((0, 0.64), (120, 0.13), (240, 0.13))
        points = [
            value for turn, reach in corners for value in _towards(face, self.angle + turn, reach)
        ]
        Color(*theme.DARK_INK)
        Triangle(points=points)
        Color(*theme.INK)
        SmoothLine(points=points, close=True, width=1.5 * area.scale)
        hub = face.square(face.width * 0.2)
        paint.disc(hub, theme.DARK_INK)
        paint.disc(hub, theme.INK, stroke=3)
        if len(self.hub) > 1:
            draw_art(hub.square(hub.width * 0.76), self.hub, theme.YELLOW)
        elif self.hub:
            font = ICON if category(self.hub) == "Co" else SYMBOL  # Icons are in private use.
            self.write(hub, self.hub, font.font_size(hub.width * 0.72).inked(theme.YELLOW))


def _towards(face: Area, angle: float, reach: float) -> Point:
    x, y = face.centre
    return x + reach * face.w / 2 * sin(radians(angle)), y + reach * face.h / 2 * cos(
        radians(angle)
    )


def _shortest(turn: float) -> float:
    return (turn + 180) % 360 - 180
