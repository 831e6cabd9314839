"""Building a maze by finger, in private."""

from math import dist

from companion.engine.chance import Draw
from companion.games.le_traqueur.builder import hard_maze
from companion.games.le_traqueur.grid import SQUARES
from companion.games.le_traqueur.maze import MOST_BARRIERS, Maze
from companion.i18n import Refusal, say
from companion.store.library import Library
from ui.touch import theme
from ui.touch.games.le_traqueur.plan import Plan
from ui.touch.kit.area import Area, Point
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Button, choice, icon_button
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Live, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, NUMBER
from ui.touch.kit.seats import seat_heading
from ui.touch.theme import Icon

_SHELF = "le-traqueur-drafts"
# A tap takes the nearest slot, so each is as large a target as a square.
_TAP_REACH, _STROKE_REACH = 0.8, 0.4
_JITTER = 16


class Draft:
    """A maze in the making. It is kept, so that a restart or an undo does not lose the work."""

    def __init__(self, library: Library, game_id: str, seat: int) -> None:
        self._library, self._key, self.seat = library, f"{game_id} {seat}", seat
        self.maze = library.shelf(_SHELF, Maze).get(self._key, Maze())
        self.placing_fugitive = not self.maze.fugitive
        self._history = [self.maze]

    def take_back(self) -> Maze:
        if len(self._history) > 1:
            self._history.pop()
        return self._history[-1]

    def keep(self) -> None:
        if self.maze != self._history[-1]:
            self._history.append(self.maze)
        self._library.remember(_SHELF, self._key, self.maze)

    def discard(self) -> None:
        self._library.forget(_SHELF, self._key)

    def set_barrier(self, slot: str, *, present: bool) -> None:
        barriers = {*self.maze.barriers, slot} if present else set(self.maze.barriers) - {slot}
        if len(barriers) > MOST_BARRIERS:
            raise Refusal(say("There are only {n} barriers.", n=MOST_BARRIERS))
        self.maze = self.maze.but(barriers=tuple(sorted(barriers)))


def workshop(draft: Draft, badge: Badge, draw: Draw) -> Element:
    tools = _Tools(draft, badge, draw)
    tools.refresh()
    return Row(Panel(tools.plan, padding=4).sized(440), tools)


class _Tools(Live):
    def __init__(self, draft: Draft, badge: Badge, draw: Draw) -> None:
        super().__init__()
        self._draft, self._badge, self._chance = draft, badge, draw
        self.plan = _DraftPlan(draft, self)

    def build(self) -> Element:
        draft = self._draft
        fault = draft.maze.fault()
        status = fault or say("There is a way in.")
        hint = (
            say("Tap the fugitive’s square.")
            if draft.placing_fugitive
            else say("Tap or draw between the squares.")
        )
        return Panel(
            seat_heading(self._badge, say("barriers"), size=20),
            Label(f"{len(draft.maze.barriers)} / {MOST_BARRIERS}", NUMBER.font_size(56)).sized(56),
            Label(status, BOLD.inked(theme.AMBER if fault else theme.GREEN)),
            Label(hint, CAPTION.font_size(theme.COMPACT)).fitted(),
            Row(
                choice(
                    say("Fugitive"),
                    lambda: self._mode(fugitive=True),
                    chosen=draft.placing_fugitive,
                ),
                choice(
                    say("Barriers"),
                    lambda: self._mode(fugitive=False),
                    chosen=not draft.placing_fugitive,
                ),
            ).sized(theme.BAR),
            Row(
                Button(say("Make me one"), lambda: self._replace(hard_maze(self._chance))),
                Button(say("Clear"), lambda: self._replace(Maze())).weighted(0.7),
                icon_button("take back", Icon.UNDO, lambda: self._replace(draft.take_back())),
            ).sized(theme.BAR),
        )

    def _mode(self, *, fugitive: bool) -> None:
        self._draft.placing_fugitive = fugitive
        self.refresh()

    def _replace(self, maze: Maze) -> None:
        self._draft.maze = maze
        self._draft.keep()
        self.plan.redraw()
        self._mode(fugitive=not maze.fugitive)


class _DraftPlan(Plan):
    def __init__(self, draft: Draft, tools: Live) -> None:
        super().__init__("draft")
        self._draft, self._tools = draft, tools
        self._landed: Point = (0, 0)
        self._reached: Point = (0, 0)
        self._stroke = False

    def draw(self, area: Area) -> None:
        super().draw(area)
        self.draw_barriers(self._draft.maze.barriers, theme.BLUE)
        self.draw_fugitive(self._draft.maze)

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
