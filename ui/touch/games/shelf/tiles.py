"""A tile for each player, with its own headings: for a flat screen, or a crowd."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from companion.games.shelf.state import State
from companion.i18n import Text
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.shelf import look
from ui.touch.games.shelf.counters import Faces, outline_of, remark_on, turn_taker
from ui.touch.games.shelf.faces import Face, between_buttons, face_buttons, face_figure
from ui.touch.kit.area import Area, Point
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.facing import Facing, Side, sides_of
from ui.touch.kit.layout import Child, Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, ICON, SYMBOL, Style, width_of

GAP = 4
_WIDTH, _HEIGHT = 776, 370
_STRIP, _NAME_BESIDE = 24, 180
_HEADING = 80
"""The width of a counter's usual name."""
_ROOM_BESIDE = 2 * theme.TARGET + 80
"""For minus, a number under its heading, and plus."""
_SHALLOW, _DEEP = 80, 130
_WIDE_TILE = 340


def in_two_rows(game: LiveGame[State], faces: Faces, shared: Element) -> Element:
    """`shared` is `sized`, and goes below."""
    seats = len(game.names)
    columns = ceil(seats / 2)
    size = _share(_WIDTH, columns), _depth_beside(shared)
    tiles = [_tile(game, seat, faces[seat], *size) for seat in range(seats)]
    return Column(*grid(tiles, columns, gap=GAP), shared, gap=GAP)


def round_the_table(game: LiveGame[State], faces: Faces, shared: Element) -> Element:
    """`shared` is `sized`, and goes in the middle. The ends are shallow if it needs the width."""
    sides = sides_of(len(game.names))
    end = _SHALLOW if len(sides) > 4 or (shared.span or 0) > theme.TARGET else _DEEP
    width = _WIDTH - (end + GAP) * sum(side.is_sideways for side in sides)

    def on(side: Side) -> Child:
        # Play goes clockwise, so the next player is on the left.
        seats = [seat for seat, where in enumerate(sides) if where is side][::-1]
        if not seats:
            return None
        if side.is_sideways:
            return Facing(_tile(game, seats[0], faces[seats[0]], _HEIGHT, end), side).sized(end)
        size = _share(width, len(seats)), _depth_beside(shared)
        return Facing(
            Row(*(_tile(game, seat, faces[seat], *size) for seat in seats), gap=GAP), side
        )

    middle = Column(on(Side.FAR), shared, on(Side.NEAR), gap=GAP)
    return Row(on(Side.LEFT), middle, on(Side.RIGHT), gap=GAP)


def _share(length: float, parts: int) -> float:
    return (length + GAP) / parts - GAP


def _depth_beside(shared: Element) -> float:
    return _share(_HEIGHT - (shared.span or 0) - GAP, 2)


def _tile(
    game: LiveGame[State], seat: int, faces: Sequence[Face], width: float, height: float
) -> Element:
    """`width` and `height` are about what it will have."""
    plate = _Nameplate(game, seat, theme.READABLE if faces else theme.TITLE)
    inside: Element = plate
    if has_a_main_one(faces):
        inside = _main_and_others(game, plate, faces, width, height - GAP)
    elif faces:
        inside = _with_counters(game, plate, faces, width, height - GAP)
    panel = Panel(inside, outline=outline_of(game, seat), padding=2)
    return _Seat(seat, turn_taker(game, seat), panel, plate)


def has_a_main_one(faces: Sequence[Face]) -> bool:
    """Plain counters are equals. Beside titles or rivals' counts, the first one matters most."""
    return len(faces) > 1 and any(face.kind != "number" for face in faces)


def _main_and_others(
    game: LiveGame[State], plate: Element, faces: Sequence[Face], width: float, height: float
) -> Element:
    """The others go below the main one in a tall, narrow tile, and otherwise beside it."""
    main, *others = faces
    small = [face_figure(game, face, is_headed=True, size=theme.BANNER) for face in others]
    spans = [max(theme.TARGET, width_of(str(face.label), CAPTION, 1) + 8) for face in others]
    is_tall = height >= _STRIP + 3 * theme.TARGET
    is_below = is_tall and sum(spans) < width < _WIDE_TILE
    strip = theme.TARGET if is_tall and not is_below else _STRIP
    depth = height - strip - is_below * theme.TARGET
    number = face_figure(game, main, is_headed=depth >= 2 * theme.TARGET)
    if is_below:
        rest: Element = Row(*map(Element.weighted, small, spans), gap=2).sized(theme.TARGET + 2)
    else:
        rows = max(1, int(depth // theme.TARGET))
        stacks = range(0, len(others), rows)
        columns = [
            Column(*small[at : at + rows], gap=0).weighted(max(spans[at : at + rows]))
            for at in stacks
        ]
        rest = Row(*columns, gap=0).sized(
            min(width - GAP - theme.TARGET, sum(each.weight for each in columns))
        )
    if main.kind == "number" and (is_below or width - (rest.span or 0) >= _ROOM_BESIDE):
        number = between_buttons(game, main, number, theme.TARGET)
    return Column(plate.sized(strip), (Column if is_below else Row)(number, rest, gap=0), gap=0)


def _with_counters(
    game: LiveGame[State], plate: Element, faces: Sequence[Face], width: float, height: float
) -> Element:
    """The name is a whole touch target, above or beside, unless the counters would pay for it."""

    def fit(width: float, height: float) -> _Fit:
        return _fit(len(faces), width, height)

    under_strip = fit(width, height - _STRIP)
    if (under := fit(width, height - theme.TARGET)).is_as_good_as(under_strip):
        return Column(plate.sized(theme.TARGET), *_cells(game, faces, under), gap=0)
    beside = fit(width - _NAME_BESIDE, height)
    if width > 2 * _NAME_BESIDE and beside.is_as_good_as(under_strip):
        return Row(plate.sized(_NAME_BESIDE), Column(*_cells(game, faces, beside), gap=0), gap=0)
    return Column(plate.sized(_STRIP), *_cells(game, faces, under_strip), gap=0)


class _Seat(Control):
    """Only the name takes the turn, so that a finger between plus and minus does not."""

    def __init__(self, seat: int, do: Do, panel: Element, plate: Element) -> None:
        super().__init__(f"seat {seat}", do, panel)
        self.plate = plate

    def at(self, point: Point) -> Element:
        touched = super().at(point)
        return touched if touched is not self or self.plate.area.holds(point) else self.plate


class _Nameplate(Element):
    def __init__(self, game: LiveGame[State], seat: int, size: float) -> None:
        super().__init__()
        self._badge, self._size = game.badges[seat], size
        self._note: tuple[Text, Style] = remark_on(game, seat), CAPTION.font_size(theme.BODY)
        if seat not in game.state.alive:
            self._note = look.OUT, ICON.font_size(theme.READABLE)

    def draw(self, area: Area) -> None:
        _, name, colour, shape = self._badge
        self.write(area.left(26), shape, SYMBOL.font_size(theme.BODY).inked(colour))
        area, (text, style) = area.cut(left=26, right=GAP), self._note
        note = self.write(area, text, style.right)
        self.write(area.cut(right=note.area.width + GAP), name, BOLD.font_size(self._size).left)


class _Fit(NamedTuple):
    """How a tile's counters share their room. `width` and `height` are each one's."""

    columns: int
    width: float
    height: float

    @property
    def has_buttons_beside(self) -> bool:
        return self.width >= _ROOM_BESIDE

    @property
    def has_buttons(self) -> bool:
        return self.has_buttons_beside or self.height >= 2 * theme.TARGET

    def is_as_good_as(self, other: "_Fit") -> bool:
        is_legible = self.height >= theme.TARGET and self.width >= min(other.width, _HEADING)
        return is_legible and self.has_buttons >= other.has_buttons


def _fit(counters: int, width: float, height: float) -> _Fit:
    columns = counters
    if height >= 2 * theme.TARGET and width / columns < 2 * theme.TARGET + 2 * GAP:
        columns = ceil(columns / 2)
    return _Fit(columns, width / columns, height / ceil(counters / columns))


def _cells(game: LiveGame[State], faces: Sequence[Face], fit: _Fit) -> list[Element]:
    """Plus and minus go beside each number, or else below it, if there is room."""

    def cell(face: Face) -> Element:
        number = face_figure(game, face, is_headed=True)
        if face.kind != "number" or not fit.has_buttons:
            return number
        if fit.has_buttons_beside:
            return between_buttons(game, face, number, max(theme.TARGET, fit.width / 5))
        buttons = Row(*face_buttons(game, face.track), gap=2)
        return Column(number, buttons.sized(theme.TARGET), gap=0)

    return grid(list(map(cell, faces)), fit.columns, gap=2)
