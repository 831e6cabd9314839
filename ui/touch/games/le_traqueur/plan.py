"""A grid on screen: squares, the slots between them, and where a finger has landed."""

from collections.abc import Callable, Iterable
from math import dist

from companion.games.le_traqueur.grid import COLUMNS, OUT, ROWS, SLOTS, SQUARES
from companion.games.le_traqueur.maze import Maze
from companion.games.le_traqueur.search import Search
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Control
from ui.touch.kit.lettering import CAPTION, SYMBOL
from ui.touch.theme import Colour

_GUTTER = 46
_NUMBERS = 20
_BARRIER = 7


class Plan(Control):
    """Left of column 1 lies a gutter, which is the outside."""

    def __init__(self, name: str) -> None:
        super().__init__(name, lambda: None)

    def tap(self) -> None:
        pass

    def square(self, square: str) -> Area:
        """Column 0 is the gutter."""
        side = min((self.area.width - _GUTTER - 4) / 6, (self.area.height - _NUMBERS) / 6)
        whole = self.area.middle(6 * side + _GUTTER + 4, 6 * side + _NUMBERS)
        row = whole.cut(top=_NUMBERS + ROWS.index(square[0]) * side).top(side)
        column = int(square[1])
        return (
            row.cut(left=_GUTTER + (column - 1) * side).left(side) if column else row.left(_GUTTER)
        )

    def slot(self, slot: str) -> Area:
        first, second = slot[:2], slot[-2:]
        cell = self.square(second)
        if first[0] == second[0]:
            return cell.left(_BARRIER).moved(right=-_BARRIER / 2).inset(0, -2)
        return cell.top(_BARRIER).moved(up=_BARRIER / 2).inset(-2, 0)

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

    def draw(self, area: Area) -> None:
        for column in COLUMNS:
            self.write(self.square(f"A{column}").top(_NUMBERS).moved(up=_NUMBERS), column, CAPTION)
        for row in ROWS:
            self.write(self.square(f"{row}0").left(16), row, CAPTION)
        for square in SQUARES:
            paint.box(self.square(square).inset(2), theme.palette.control, radius=5)

    def draw_barriers(self, slots: Iterable[str], colour: Colour) -> None:
        for slot in slots:
            paint.box(self.slot(slot), colour, radius=3)

    def draw_fugitive(self, maze: Maze) -> None:
        if maze.fugitive:
            self.write(
                self.square(maze.fugitive), "⚑", SYMBOL.font_size(theme.BANNER).inked(theme.YELLOW)
            )


class SearchPlan(Plan):
    """One player's search. It is given the maze only once the game is over."""

    def __init__(
        self,
        badge: Badge,
        search: Search,
        chosen: Callable[[str], object] | None = None,
        hint: str = "",
        revealed: Maze | None = None,
    ) -> None:
        super().__init__(f"search {badge.seat}")
        self._badge, self._search, self._chosen = badge, search, chosen
        self._hint, self._revealed = hint, revealed

    def press(self, point: Point) -> None:
        if self._chosen and (square := self.square_at(point)):
            self._chosen(square)

    def draw(self, area: Area) -> None:
        super().draw(area)
        search, (_, _, colour, shape) = self._search, self._badge
        for slot in search.open:
            self._draw_passage(slot, colour)
        for square in search.visited:
            paint.disc(self.square(square).square(14), colour)
        if self._chosen:
            self._draw_doors(colour)
        if self._revealed:
            self.draw_barriers(self._revealed.barriers, theme.MUTED)
        self.draw_barriers(search.barriers, theme.AMBER)
        if self._hint:
            paint.box(self.square(self._hint).inset(3), theme.INK, radius=6, stroke=3)
        if search.at != OUT:
            pawn = self.square(search.at).inset(7)
            paint.disc(pawn, colour)
            found = self._revealed and self._revealed.fugitive == search.at
            self.write(
                pawn,
                "⚑" if found else shape,
                SYMBOL.font_size(theme.READABLE).inked(theme.DARK_INK),
            )
        if self._revealed and self._revealed.fugitive != search.at:
            self.draw_fugitive(self._revealed)

    def _draw_passage(self, slot: str, colour: Colour) -> None:
        middle = self.slot(slot)
        across = slot[0] == slot[-2]
        length = self.square("A1").width
        paint.box(
            middle.middle(length, 3) if across else middle.middle(3, length), colour, radius=0
        )

    def _draw_doors(self, colour: Colour) -> None:
        search = self._search
        for row in ROWS:
            if f"{row}1" not in search.barriers and search.at in (OUT, f"{row}1"):
                arrow = "▶" if search.at == OUT else "◀"
                self.write(
                    self.square(f"{row}0").cut(left=16, right=6),
                    arrow,
                    SYMBOL.font_size(theme.READABLE).inked(colour),
                )
