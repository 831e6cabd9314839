"""A grid on screen: squares, the slots between them, and where a finger has landed."""

from collections.abc import Iterable
from math import dist

from companion.games.le_traqueur.grid import COLUMNS, ROWS, SLOTS, SQUARES
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.art import draw_art
from ui.touch.kit.controls import Control
from ui.touch.kit.lettering import CAPTION, ICON
from ui.touch.theme import Colour

_GUTTER = theme.TARGET
_BARRIER = 8


class Plan(Control):
    """Left of column 1 lies a gutter, which is the outside."""

    top_margin, bottom_margin = 18, 0
    """The numbers of the columns go above."""

    def __init__(self, name: str) -> None:
        super().__init__(name, lambda: None)

    def tap(self) -> None:
        pass

    def square(self, square: str) -> Area:
        """Column 0 is the gutter."""
        room = self.area.cut(top=self.top_margin, right=4, bottom=self.bottom_margin)
        side = min((room.width - _GUTTER) / 6, room.height / 6)
        whole = room.middle(6 * side + _GUTTER, 6 * side)
        row = whole.cut(top=ROWS.index(square[0]) * side).top(side)
        column = int(square[1])
        return (
            row.cut(left=_GUTTER + (column - 1) * side).left(side) if column else row.left(_GUTTER)
        )

    def slot(self, slot: str) -> Area:
        first, second = slot[:2], slot[-2:]
        cell = self.square(second)
        if first[0] == second[0]:
            return cell.left(_BARRIER).moved(right=-_BARRIER / 2).inset(0, -3)
        return cell.top(_BARRIER).moved(up=_BARRIER / 2).inset(-3, 0)

    def square_at(self, point: Point) -> str | None:
        places = (*SQUARES, *(f"{row}0" for row in ROWS))
        return next((place for place in places if self.square(place).holds(point)), None)

    def slot_near(self, point: Point, reach: float) -> str | None:
        """The nearest one, if it lies within this share of a square."""
        away, slot = min((dist(point, self.slot(slot).centre), slot) for slot in SLOTS)
        return slot if away <= reach * self.square("A1").w else None

    def slots_along(self, start: Point, end: Point, reach: float) -> list[str]:
        """Those that a stroke follows: it runs their way, and passes their middle."""
        axis = 0 if abs(end[0] - start[0]) > abs(end[1] - start[1]) else 1
        low, high = sorted((start[axis], end[axis]))

        def followed(slot: Area) -> bool:
            along, across = slot.centre[axis], slot.centre[1 - axis]
            if (slot.w > slot.h) == bool(axis) or not low <= along <= high or low == high:
                return False
            share = (along - start[axis]) / (end[axis] - start[axis])
            passes = start[1 - axis] + share * (end[1 - axis] - start[1 - axis])
            return abs(passes - across) <= reach * self.square("A1").w

        return [slot for slot in SLOTS if followed(self.slot(slot))]

    def draw_squares(self, colour: Colour) -> None:
        first = self.square("A1")
        whole = first.cut(right=-5 * first.width, bottom=-5 * first.height)
        draw_art(whole, "le-traqueur/grid", colour)

    def draw_coordinates(self) -> None:
        for column in COLUMNS:
            above = self.square(f"A{column}").top(self.top_margin).moved(up=self.top_margin)
            self.write(above, column, CAPTION)
        for row in ROWS:
            self.write(self.square(f"{row}0").left(16), row, CAPTION)

    def draw_barriers(self, slots: Iterable[str], colour: Colour) -> None:
        for slot in slots:
            paint.box(self.slot(slot), colour, radius=3)

    def draw_arrow(self, row: str, icon: str, colour: Colour) -> None:
        self.write(self.square(f"{row}0").cut(left=16, right=4), icon, ICON.inked(colour))

    def draw_piece(self, area: Area, art: str, colour: Colour, ground: Colour) -> None:
        paint.disc(area.square(40), ground)
        draw_art(area.square(30), f"le-traqueur/{art}", colour)

    def draw_fugitive(self, square: str) -> None:
        self.draw_piece(self.square(square), "fugitive", theme.DARK_INK, theme.INK)
