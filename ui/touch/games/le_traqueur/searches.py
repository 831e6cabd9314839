"""A player's search on screen: a nameplate, over the grid and what has been learnt of it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from companion.games.le_traqueur.grid import OUT, ROWS, WAYS
from companion.games.le_traqueur.maze import Maze
from companion.games.le_traqueur.search import Search
from companion.games.le_traqueur.searcher import Advice
from companion.i18n import Text
from ui.touch import theme
from ui.touch.games.le_traqueur import colours, icons
from ui.touch.games.le_traqueur.plan import Plan
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Control
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD, SYMBOL


class Nameplate(Element):
    """It is lit in the player's colour while they act."""

    def __init__(self, badge: Badge, remark: Text, *, is_lit: bool) -> None:
        super().__init__()
        self._badge, self._remark, self._is_lit = badge, remark, is_lit
        self.sized(28)

    def draw(self, area: Area) -> None:
        _, name, colour, shape = self._badge
        ink = theme.DARK_INK if self._is_lit else None
        if self._is_lit:
            paint.box(area, colour, radius=8)
        style = BOLD.font_size(theme.READABLE)
        self.write(area.left(32), shape, SYMBOL.font_size(theme.BODY).inked(ink or colour))
        area = area.cut(left=32, right=8)
        remark = self.write(area, self._remark, style.inked(ink or colours.ORANGE).right)
        self.write(area.cut(right=remark.area.width + 4), name, style.inked(ink or theme.INK).left)


class SearchPlan(Plan):
    """It is given the `maze` only if all who can see the screen may know it."""

    grid_colour, found_colour, dot_colour = colours.SEARCH_GRID, colours.ORANGE, colours.DOT
    way_left: Sequence[str] = ()
    """Once the game is over, from the detective to the fugitive."""

    def __init__(
        self,
        badge: Badge,
        search: Search,
        chosen: Callable[[str], object] | None,
        *,
        acts: bool = False,
        advice: Advice | None = None,
        maze: Maze | None = None,
    ) -> None:
        super().__init__(f"search {badge.seat}")
        self._colour, self._search, self._chosen = badge.colour, search, chosen
        self._acts, self._advice, self.maze = acts, advice, maze
        # An exit appears where the entrance was. As a control of its own, it ignores a double tap.
        self._exits = {
            door[0]: Control(f"leave by {door}", partial(chosen, f"{door[0]}0"))
            for door in search.approaches(OUT)
            if acts and chosen and search.at != OUT
        }
        self.set_children(*self._exits.values())

    def arrange(self, area: Area) -> None:
        for row, control in self._exits.items():
            control.place(self.square(f"{row}0"))

    def press(self, point: Point) -> None:
        if self._chosen and (square := self.square_at(point)):
            self._chosen(square)

    def draw(self, area: Area) -> None:
        search = self._search
        self.draw_squares(self.grid_colour)
        self.draw_coordinates()
        for here, there in pairwise(self.way_left):
            paint.box(self._passage(WAYS[here][there], 5), theme.YELLOW, radius=0)
        self._draw_trail()
        if self._acts:
            self._draw_doors()
        if self.maze:
            self.draw_barriers(self.maze.barriers, colours.OWN_BARRIER)
        if search.stopped_by:
            paint.box(self.slot(search.stopped_by).inset(-3), theme.INK, radius=6)
        self.draw_barriers(search.barriers, self.found_colour)
        if self._advice:
            self._draw_advice(self._advice)
        if search.at != OUT:
            self.draw_piece(self.square(search.at), "detective", theme.DARK_INK, self._colour)
        if self.maze:
            self.draw_fugitive(self.maze.fugitive)
            if self.maze.fugitive == search.at:
                paint.disc(self.square(search.at).square(48), self._colour, stroke=5)

    def _draw_trail(self) -> None:
        for slot in self._search.open:
            paint.box(self._passage(slot, 3), self._colour, radius=0)
        for square in self._search.visited:
            paint.disc(self.square(square).square(14), self.dot_colour)

    def _passage(self, slot: str, thickness: float) -> Area:
        """From the middle of one square to the next. An entrance's stops short of its arrow."""
        middle, length = self.slot(slot), self.square("A1").width
        if slot[0] != slot[-2]:
            return middle.middle(thickness, length)
        return middle.middle(length, thickness).cut(left=0 if "-" in slot else length / 2 - 4)

    def _draw_doors(self) -> None:
        search = self._search
        for row in ROWS:
            if search.at == OUT and f"{row}1" not in search.barriers:
                self.draw_arrow(row, icons.ENTER, self._colour)
            elif row in self._exits:
                self.draw_arrow(row, icons.LEAVE, self._colour)

    def _draw_advice(self, advice: Advice) -> None:
        paint.box(self._passage(WAYS[advice.via][advice.to], 6), theme.YELLOW, radius=3)
        paint.box(self.square(hinted_square(advice)).inset(1), theme.YELLOW, radius=8, stroke=4)


class OwnMazePlan(SearchPlan):
    """The other's search, followed in one's own maze."""

    grid_colour, found_colour, dot_colour = colours.OWN_GRID, colours.FOUND_BARRIER, theme.INK


def hinted_square(advice: Advice) -> str:
    return f"{advice.via[0]}0" if advice.to == OUT else advice.to
