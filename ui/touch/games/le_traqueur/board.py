"""Le Traqueur's board: the cover and the workshop, then the two public searches."""

from functools import partial

from companion.chance import draw
from companion.games.le_traqueur import builder, searcher
from companion.games.le_traqueur.grid import OUT
from companion.games.le_traqueur.rules import Build, Move, State, Walk
from companion.games.le_traqueur.searcher import Advice
from companion.i18n import Refusal, Text, say, say_n
from companion.table import Moment
from ui.touch import theme
from ui.touch.frame.board import Board
from ui.touch.games.le_traqueur.plan import SearchPlan
from ui.touch.games.le_traqueur.workshop import Draft, workshop
from ui.touch.kit.animations import Fanfare
from ui.touch.kit.controls import Do
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, SYMBOL
from ui.touch.kit.seats import seat_heading

THINKING_SECONDS = 0.6
_COMPUTER = 1
_LEVELS = {
    "gentle": (builder.easy_maze, searcher.gentle),
    "strong": (builder.hard_maze, searcher.strong),
}


class MazeBoard(Board[State]):
    _draft: Draft | None = None
    _advice: Advice | None = None

    def build(self) -> Element:
        seat = self.state.builder
        if seat is None:
            middle: Element = Row(*map(self._search, (0, 1)))
        elif self._draft:
            middle = self.facing(seat, workshop(self._draft, self.names[seat]))
        else:
            middle = self.facing(seat, self._cover(seat))
        # After an undo the companion waits to be asked, or its steps could never be taken back.
        if self._computer_acts and self.moment.redo is None:
            middle.every(THINKING_SECONDS, self._computer_plays)
        return middle

    def phase(self) -> Text:
        state = self.state
        if state.builder is not None:
            return say("Building the mazes")
        turn = say("{who} to play", who=state.turn)
        outside = state.searches[state.turn].at == OUT and not self._computer_acts
        hint = say("choose an entrance") if outside else say("turn {n}", n=(state.turns + 1) // 2)
        return f"{self.spell(turn)} · {hint}"

    def primary(self) -> tuple[Text, Do]:
        if self._computer_acts:
            return say("Play, companion"), self._computer_plays
        if self._draft:
            return say("My maze is ready"), partial(self._finish, self._draft)
        if (seat := self.state.builder) is not None:
            return say("Build my maze"), partial(self._uncover, seat)
        if self._advice:
            return say("Follow the hint"), self.plays(Move(self._advice.to, self._advice.via))
        return say("Hint"), self._hint

    def result(self) -> Element:
        return Row(*map(self._search, (0, 1)))

    def animation(self, moment: Moment[State]) -> tuple[Element, float] | None:
        if not moment.view.over:
            return None
        found = self.spell(moment.step.log[-1])
        return Fanfare("⚑", found, theme.SEATS[moment.view.turn].colour), Fanfare.SECONDS

    def moved(self) -> None:
        self._draft = self._advice = None
        if self.moment.view.over:
            for seat in (0, 1):
                Draft(self.shell.store.library, self.table.id, seat).discard()

    @property
    def _computer_acts(self) -> bool:
        return self.table.setup.options.opponent != "person" and self.moment.view.turn == _COMPUTER

    def _computer_plays(self) -> None:
        if self.is_stale or self.shell.stage.dialog:
            return
        build, search = _LEVELS[self.table.setup.options.opponent]
        if self.state.builder is None:
            # Walking back and asking are two steps, so that the player can follow.
            via, to = search(self.state.searches[_COMPUTER], draw)
            self.play(Move(to) if via == self.state.searches[_COMPUTER].at else Walk(via))
        else:
            maze = build(draw)
            self.play(Build(maze.fugitive, maze.barriers))

    def _hint(self) -> None:
        self._advice = searcher.strong(self.state.searches[self.state.turn], draw)
        self.refresh()

    def _uncover(self, seat: int) -> None:
        self._draft = Draft(self.shell.store.library, self.table.id, seat)
        self.refresh()

    def _finish(self, draft: Draft) -> None:
        if fault := draft.maze.fault():
            raise Refusal(fault)
        self.play(Build(draft.maze.fugitive, draft.maze.barriers, seat=draft.seat))

    def _cover(self, seat: int) -> Element:
        colour, shape = theme.SEATS[seat]
        text = say("hides a fugitive in a maze. The other player looks away.")
        if self.table.setup.options.opponent != "person":
            text = say("hides a fugitive in a maze.")
        return Panel(
            Label(shape, SYMBOL.font_size(110).inked(colour)).weighted(2),
            Label(self.names[seat], BOLD.font_size(48)),
            Label(text, CAPTION.font_size(theme.LARGE)),
            padding=24,
        )

    def _search(self, seat: int) -> Element:
        state, view = self.state, self.moment.view
        search, acts = state.searches[seat], seat == view.turn
        remark = say_n("{n} barrier", "{n} barriers", len(search.barriers))
        if view.over:
            plan = SearchPlan(seat, search, revealed=state.mazes[1 - seat])
            remark = say("found the fugitive!") if acts else say("was searching here")
        elif acts and not self._computer_acts:
            advice = self._advice
            hint = "" if advice is None else f"{advice.via[0]}0" if advice.to == OUT else advice.to
            plan = SearchPlan(seat, search, partial(self._go, seat), hint)
        else:
            plan = SearchPlan(seat, search)
        heading = seat_heading(seat, self.names[seat], remark, 17)
        outline = theme.SEATS[seat].colour if acts else None
        return self.facing(seat, Panel(heading, plan, outline=outline, gap=2, padding=8))

    def _go(self, seat: int, square: str) -> None:
        """A tap in the gutter means that row's entrance: in from outside, or out from it."""
        search = self.state.searches[seat]
        if square[1] == "0":
            door = f"{square[0]}1"
            square = OUT if search.at == door else door
        known = square not in (OUT, search.at) and square in search.known_ways()
        self.play(Walk(square, seat=seat) if known else Move(square, seat=seat))
