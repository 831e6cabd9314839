"""The camera's whole view, on which the part that it may read is marked out by its corners."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.cards.vision.quality import darkness
from companion.i18n import Text, say
from companion.settings import LEAST_AREA, Settings
from hardware.gpio import Status
from ui.touch import theme
from ui.touch.cards.pictures import Photo
from ui.touch.cards.scanner import Sight
from ui.touch.cards.station import CardStation
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.controls import Button, Check, Control, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.theme import Colour

_EVERYTHING = (0, 0, 100, 100)
_FRAME_SECONDS = 1 / 15
_HANDLE = 26


class Aiming(Dialog):
    """Nothing is read while it is open, and nothing changes until it is confirmed."""

    breadth = 784
    is_form = hides_screen = True

    def __init__(
        self, station: CardStation, now: Settings, change: Callable[..., None], colour: Colour
    ) -> None:
        super().__init__(say("Aim the camera"))
        self._change, self._colour = change, colour
        self._edges = list(now.camera_area or _EVERYTHING)
        self._follows = self.watch(now.follow)
        self._sight, self._advice = Sight(), _advice(Sight())
        self._photo = Photo(None)
        self.every(_FRAME_SECONDS, partial(station.scanner.look, None, self._see))

    def rows(self) -> Sequence[Child]:
        self._photo = Photo(self._sight.preview)
        has_picture = self._sight.preview is not None
        corners = _Corners(self._photo, self._edges, self._colour) if has_picture else None
        how = say(
            "Drag the corners round the place where cards are played. Nothing else is read, "
            "so leave out hands of cards and draw piles."
        )
        follows, toggle = self._follows.value, self._follows.setter(not self._follows.value)
        beside = Column(
            Label(how, PLAIN.left),
            Button(say("The whole view"), self._widen).sized(theme.TARGET),
            Check(say("Follow the table"), toggle, on=follows, colour=self._colour).sized(
                theme.TARGET
            ),
            primary(say("Done"), self._keep, self._colour).sized(theme.BAR),
        )
        text, is_warning = self._advice
        style = BOLD.inked(theme.AMBER) if is_warning else CAPTION.font_size(theme.BODY)
        view = Column(Element(self._photo, corners).sized(296), Label(text, style), gap=14)
        return [Row(view.sized(526), beside, gap=18).sized(372)]

    def _widen(self) -> None:
        self._edges = list(_EVERYTHING)
        self.refresh()

    def _keep(self) -> None:
        self.close()
        self._change(camera_area=tuple(self._edges), follow=self._follows.value)

    def _see(self, sight: Sight) -> None:
        before = self._advice, self._sight.size
        self._sight, self._advice = sight, _advice(sight)
        if self.on_screen and (self._advice, sight.size) != before:
            self.refresh()
        elif self.on_screen:
            self._photo.show(sight.preview)


def _advice(sight: Sight) -> tuple[Text, bool]:
    """And whether it is a warning."""
    if sight.trouble:
        return f"{sight.trouble.cause}\n{sight.trouble.remedy}", True
    if sight.preview is None:
        return say("Starting the camera…"), False
    if sight.status is Status.SIMULATED:
        return say("Simulated camera"), True
    if too_dark := darkness(sight.preview):
        return too_dark, True
    return say(
        "Aim it straight down, so that a card is about a third as tall as the picture."
    ), False


class _Corners(Control):
    """Lies over a `Photo`. A finger takes the nearest corner with it, which moves two `edges`."""

    def __init__(self, photo: Photo, edges: list[int], colour: Colour) -> None:
        super().__init__("area", lambda: None)
        self._photo, self._edges, self._colour = photo, edges, colour
        self._held = (0, 1)

    def tap(self) -> None:
        pass

    def press(self, point: Point) -> None:
        (across, down), (left, top, right, bottom) = self._percent(point), self._edges
        self._held = 0 if 2 * across < left + right else 2, 1 if 2 * down < top + bottom else 3
        self.drag(point)

    def drag(self, point: Point) -> None:
        for edge, percent in zip(self._held, self._percent(point), strict=True):
            opposite = self._edges[(edge + 2) % 4]
            least, most = (0, opposite - LEAST_AREA) if edge < 2 else (opposite + LEAST_AREA, 100)
            self._edges[edge] = min(max(percent, least), most)
        self.redraw()

    def draw(self, area: Area) -> None:
        whole = self._photo.frame
        sides = whole.width, whole.height
        left, top, right, bottom = (
            sides[edge % 2] * (percent if edge < 2 else 100 - percent) / 100
            for edge, percent in enumerate(self._edges)
        )
        band = whole.cut(top=top, bottom=bottom)
        for outside in (whole.top(top), whole.bottom(bottom), band.left(left), band.right(right)):
            paint.box(outside, theme.SHADE, radius=0)
        inside = band.cut(left=left, right=right)
        paint.box(inside, self._colour, radius=6, stroke=3)
        for side in (inside.left(0), inside.right(0)):
            for corner in (side.top(0), side.bottom(0)):
                paint.disc(corner.inset(-_HANDLE / 2), self._colour)

    def _percent(self, point: Point) -> tuple[int, int]:
        x, y, w, h, _ = self._photo.frame
        return round(100 * (point[0] - x) / w), round(100 * (y + h - point[1]) / h)
