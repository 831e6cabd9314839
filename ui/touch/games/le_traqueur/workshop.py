"""Building a maze by finger, in private."""

from functools import partial
from math import dist

from companion.engine.chance import Draw
from companion.games.le_traqueur.builder import hard_maze
from companion.games.le_traqueur.grid import ROWS, SQUARES
from companion.games.le_traqueur.maze import MOST_BARRIERS, Maze
from companion.i18n import Refusal, Text, say, say_n
from companion.store.library import Library
from ui.touch import theme
from ui.touch.games.le_traqueur import colours, icons
from ui.touch.games.le_traqueur.plan import Plan
from ui.touch.kit import paint
from ui.touch.kit.area import Area, Point
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Button, choice, icon_button
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Live, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, ICON, NUMBER, PLAIN
from ui.touch.kit.seats import seat_heading
from ui.touch.theme import Icon

_DRAWER = "le-traqueur-drafts"
# A tap takes the nearest slot, so each is as large a target as a square.
_TAP_REACH, _STROKE_REACH = 0.8, 0.4
_JITTER = 16


class Draft:
    """A maze in the making. It is kept, so that a restart or an undo does not lose the work."""

    def __init__(self, library: Library, game_id: str, seat: int) -> None:
        self._library, self._key, self.seat = library, f"{game_id} {seat}", seat
        self.maze = library.drawer(_DRAWER, Maze).get(self._key, Maze())
        self.placing_fugitive = not self.maze.fugitive
        self._history = [self.maze]

    def take_back(self) -> Maze:
        if len(self._history) > 1:
            self._history.pop()
        return self._history[-1]

    def keep(self) -> None:
        if self.maze != self._history[-1]:
            self._history.append(self.maze)
        self._library.remember(_DRAWER, self._key, self.maze)

    def discard(self) -> None:
        self._library.forget(_DRAWER, self._key)

    def set_barrier(self, slot: str, *, present: bool) -> None:
        barriers = {*self.maze.barriers, slot} if present else set(self.maze.barriers) - {slot}
        if len(barriers) > MOST_BARRIERS:
            reason = say("All {n} barriers are placed. Tap one to take it back.", n=MOST_BARRIERS)
            raise Refusal(reason)
        self.maze = self.maze.but(barriers=tuple(sorted(barriers)))


def workshop(draft: Draft, badge: Badge, draw: Draw) -> Element:
    tools = _Tools(draft, badge, draw)
    tools.refresh()
    return Row(Panel(tools.plan, padding=0).sized(426), tools)


class _Tools(Live):
    def __init__(self, draft: Draft, badge: Badge, draw: Draw) -> None:
        super().__init__()
        self._draft, self._badge, self._chance = draft, badge, draw
        self.plan = _DraftPlan(draft, self)

    def build(self) -> Element:
        draft, placed = self._draft, len(self._draft.maze.barriers)
        hint = (
            say("Tap the fugitive’s square.")
            if draft.placing_fugitive
            else say("Tap or draw between the squares.")
        )
        has_begun = draft.maze.fugitive or not draft.placing_fugitive
        count = Row(
            Label(say("barriers"), CAPTION.font_size(theme.BODY).left),
            Label(f"{placed} / {MOST_BARRIERS}", NUMBER.font_size(theme.BANNER).right),
        )
        return Panel(
            seat_heading(self._badge, size=theme.READABLE),
            count.sized(34),
            _Rack(placed).sized(26),
            self._verdict(),
            Label(hint, PLAIN).fitted() if has_begun else None,
            Row(
                self._tool(say("Fugitive"), icons.FUGITIVE, fugitive=True),
                self._tool(say("Barriers"), icons.BARRIER, fugitive=False),
            ).sized(theme.BAR),
            Row(
                Button(say("Make me one"), lambda: self._replace(hard_maze(self._chance))),
                Button(say("Clear"), lambda: self._replace(Maze())).weighted(0.7),
                icon_button("take back", Icon.UNDO, lambda: self._replace(draft.take_back())),
            ).sized(theme.TARGET),
            gap=6,
        )

    def _verdict(self) -> Element:
        fault, length = self._draft.maze.fault(), len(self._draft.maze.way_in())
        way = say_n(
            "The shortest way in is {n} square.", "The shortest way in is {n} squares.", length
        )
        colour = theme.YELLOW if fault else theme.GREEN
        words = BOLD.font_size(theme.READABLE).inked(colour).left
        return Row(
            Label(Icon.WARNING if fault else Icon.CHECK, ICON.inked(colour)).sized(32),
            Label(fault or way, words),
        )

    def _tool(self, text: Text, icon: str, *, fugitive: bool) -> Element:
        chosen = fugitive == self._draft.placing_fugitive
        do = partial(self._mode, fugitive=fugitive)
        return choice(text, do, chosen=chosen, icon=icon, style=BOLD.left)

    def _mode(self, *, fugitive: bool) -> None:
        self._draft.placing_fugitive = fugitive
        self.refresh()

    def _replace(self, maze: Maze) -> None:
        self._draft.maze = maze
        self._draft.keep()
        self.plan.redraw()
        self._mode(fugitive=not maze.fugitive)


class _Rack(Element):
    """A piece for each barrier, lit once it is placed."""

    def __init__(self, placed: int) -> None:
        super().__init__()
        self._placed = placed

    def draw(self, area: Area) -> None:
        for index, place in enumerate(area.columns(MOST_BARRIERS, gap=4)):
            colour = colours.OWN_BARRIER if index < self._placed else theme.palette.control
            paint.box(place, colour, radius=3)


class _DraftPlan(Plan):
    top_margin = bottom_margin = 4
    """A stroke may begin just off the grid."""

    def __init__(self, draft: Draft, tools: Live) -> None:
        super().__init__("draft")
        self._draft, self._tools = draft, tools
        self._landed: Point = (0, 0)
        self._reached: Point = (0, 0)
        self._stroke = False

    def draw(self, area: Area) -> None:
        maze = self._draft.maze
        self.draw_squares(colours.OWN_GRID)
        for row in ROWS:
            if f"{row}1" not in maze.barriers:
                self.draw_arrow(row, icons.ENTER, theme.MUTED)
        for square in maze.way_in():
            paint.disc(self.square(square).square(10), theme.INK)
        self.draw_barriers(maze.barriers, colours.OWN_BARRIER)
        if maze.fugitive:
            self.draw_fugitive(maze.fugitive)

    def press(self, point: Point) -> None:
        self._landed = self._reached = point
        self._stroke = False

    def drag(self, point: Point) -> None:
        """A stroke only ever adds, so that a wall can be continued from its tip."""
        if self._draft.placing_fugitive or dist(point, self._reached) < _JITTER * self.area.scale:
            return
        start, self._reached, self._stroke = self._reached, point, True
        for slot in self.slots_along(start, point, _STROKE_REACH):
            self._draft.set_barrier(slot, present=True)
            self._changed()

    def release(self) -> None:
        draft = self._draft
        if draft.placing_fugitive:
            if (square := self.square_at(self._landed)) in SQUARES:
                draft.maze, draft.placing_fugitive = draft.maze.but(fugitive=square), False
        elif not self._stroke and (slot := self.slot_near(self._landed, _TAP_REACH)):
            draft.set_barrier(slot, present=slot not in draft.maze.barriers)
        draft.keep()
        self._changed()

    def _changed(self) -> None:
        self.redraw()
        self._tools.refresh()
