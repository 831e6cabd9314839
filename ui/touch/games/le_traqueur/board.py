"""Le Traqueur's board: the cover and the workshop, then the two public searches."""

from functools import partial

from msgspec.structs import replace

from companion.engine.offers import Offer
from companion.games.le_traqueur import searcher
from companion.games.le_traqueur.actions import Build, Move
from companion.games.le_traqueur.grid import OUT
from companion.games.le_traqueur.offers import way_to
from companion.games.le_traqueur.searcher import Advice
from companion.games.le_traqueur.state import State
from companion.i18n import Refusal, say, say_n
from companion.table.moment import Hold
from ui.touch import theme
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.games.le_traqueur.plan import SearchPlan
from ui.touch.games.le_traqueur.workshop import Draft, workshop
from ui.touch.kit.animations import Fanfare
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, SYMBOL
from ui.touch.kit.seats import seat_heading


class MazeBoard(Board[State]):
    _draft: Draft | None = None
    _advice: Advice | None = None

    def build(self) -> Element:
        seat = self.game.state.builder
        if seat is None:
            return Row(*map(self._search, (0, 1)))
        if self._draft:
            return self.game.facing(
                seat, workshop(self._draft, self.game.badges[seat], self.game.table.draw)
            )
        return self.game.facing(seat, self._cover(seat))

    def primary(self) -> Command | Offer:
        if self.game.table.is_opponents_turn:
            return Command(say("Play, companion"), self.game.table.play_opponent)
        if self._draft:
            return Command(say("My maze is ready"), partial(self._finish, self._draft))
        if (seat := self.game.state.builder) is not None:
            return Command(say("Build my maze"), partial(self._uncover, seat))
        if self._advice:
            return Offer(say("Follow the hint"), Move(self._advice.to, self._advice.via))
        return Command(say("Hint"), self._hint)

    def result(self) -> Element:
        return Row(*map(self._search, (0, 1)))

    def animation(self, hold: Hold[State]) -> Animation | None:
        view = hold.moment.view
        if not view.over:
            return None
        found = self.game.spell(hold.moment.step.log[-1])
        return Animation(
            Fanfare("trophy", found, self.game.badges[view.turn].colour), Fanfare.SECONDS
        )

    def moved(self) -> None:
        self._draft = self._advice = None
        if self.game.moment.view.over:
            for seat in (0, 1):
                Draft(self.game.library, self.game.table.id, seat).discard()

    def _hint(self) -> None:
        self._advice = searcher.strong(
            self.game.state.searches[self.game.state.turn], self.game.table.draw
        )
        self.game.stage.refresh()

    def _uncover(self, seat: int) -> None:
        self._draft = Draft(self.game.library, self.game.table.id, seat)
        self.game.stage.refresh()

    def _finish(self, draft: Draft) -> None:
        if fault := draft.maze.fault():
            raise Refusal(fault)
        self.game.play(Build(draft.maze.fugitive, draft.maze.barriers, seat=draft.seat))

    def _cover(self, seat: int) -> Element:
        _, _, colour, shape = self.game.badges[seat]
        text = say("hides a fugitive in a maze. The other player looks away.")
        if self.game.table.setup.options.opponent != "person":
            text = say("hides a fugitive in a maze.")
        return Panel(
            Label(shape, SYMBOL.font_size(110).inked(colour)).weighted(2),
            Label(self.game.names[seat], BOLD.font_size(theme.HEADLINE)),
            Label(text, CAPTION.font_size(theme.LARGE)),
            padding=24,
        )

    def _search(self, seat: int) -> Element:
        state, view = self.game.state, self.game.moment.view
        search, acts = state.searches[seat], seat == view.turn
        remark = say_n("{n} barrier", "{n} barriers", len(search.barriers))
        if view.over:
            plan = SearchPlan(self.game.badges[seat], search, revealed=state.mazes[1 - seat])
            remark = say("found the fugitive!") if acts else say("was searching here")
        elif acts and not self.game.table.is_opponents_turn:
            advice = self._advice
            hint = "" if advice is None else f"{advice.via[0]}0" if advice.to == OUT else advice.to
            plan = SearchPlan(self.game.badges[seat], search, partial(self._go, seat), hint)
        else:
            plan = SearchPlan(self.game.badges[seat], search)
        heading = seat_heading(self.game.badges[seat], remark, 17)
        outline = self.game.badges[seat].colour if acts else None
        return self.game.facing(seat, Panel(heading, plan, outline=outline, gap=2, padding=8))

    def _go(self, seat: int, square: str) -> None:
        """A tap in the gutter means that row's entrance: in from outside, or out from it."""
        search = self.game.state.searches[seat]
        if square[1] == "0":
            door = f"{square[0]}1"
            square = OUT if search.at == door else door
        self.game.play(replace(way_to(search, square), seat=seat))
