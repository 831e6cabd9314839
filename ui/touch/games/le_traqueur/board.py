"""Le Traqueur's board: the cover and the workshop, then the two searches."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.engine.actions import Action
from companion.engine.offers import Offer
from companion.games.le_traqueur import searcher
from companion.games.le_traqueur.actions import Build, Move
from companion.games.le_traqueur.grid import OUT
from companion.games.le_traqueur.offers import way_to
from companion.games.le_traqueur.search import Search
from companion.games.le_traqueur.searcher import Advice
from companion.games.le_traqueur.situation import last_stop
from companion.games.le_traqueur.state import State
from companion.i18n import Refusal, Text, say, say_n
from companion.table.moment import Hold
from ui.touch import theme
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.le_traqueur import colours, icons
from ui.touch.games.le_traqueur.searches import Nameplate, OwnMazePlan, SearchPlan, hinted_square
from ui.touch.games.le_traqueur.workshop import Draft, workshop
from ui.touch.kit.animations import Fanfare
from ui.touch.kit.art import Art
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Question
from ui.touch.kit.labels import Banner, Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, PLAIN, SYMBOL


class MazeBoard(Board[State]):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game)
        setup = game.table.setup
        opponent = setup.rules.opponent(setup.options)
        self._alone = None if opponent is None else 1 - opponent.seat
        """The seat of the only person at the screen, from whom their own maze is no secret."""
        self._draft: Draft | None = None
        self._advice: Advice | None = None
        self.moved()

    def build(self) -> Element:
        game, seat = self.game, self.game.state.builder
        if seat is None:
            return self.result()
        if self._draft:
            seat = self._draft.seat
            return self._facing(seat, workshop(self._draft, game.badges[seat], game.table.draw))
        return self._facing(seat, self._cover(seat))

    def primary(self) -> Command:
        if self.game.table.is_opponents_turn:
            text = say("Play, companion") if self._companion_waits else say("Faster")
            return Command(text, self.game.table.play_opponent)
        if self._draft:
            return Command(say("My maze is ready"), partial(self._finish, self._draft))
        if (seat := self.game.state.builder) is not None:
            return Command(say("Build my maze"), partial(self._uncover, seat))
        return Command(say("Hint"), self._hint)

    def secondary(self) -> Command | Offer | None:
        if self._alone is None and not (self._draft or any(self.game.state.mazes)):
            # The first player may be building on a phone.
            return Command(say("The other first"), partial(self._uncover, 1))
        if self._companion_waits and self._has_stepped_alone:
            return Command(say("Undo my step"), self._ask_to_take_back)
        advice = self._advice
        return Offer(say("Follow the hint"), Move(advice.to, advice.via)) if advice else None

    def menu(self) -> Sequence[Element]:
        if not self._has_stepped_alone:
            return ()
        return [Button(say("Undo my step"), self._ask_to_take_back)]

    def result(self) -> Element:
        return Row(*map(self._search, (0, 1)))

    def animation(self, hold: Hold[State]) -> Animation | None:
        view = hold.moment.view
        if not view.over:
            return None
        found = self.game.spell(hold.moment.step.log[-1])
        fanfare = Fanfare("le-traqueur/found", found, self.game.badges[view.turn].colour)
        return Animation(self._facing(view.turn, fanfare), Fanfare.SECONDS)

    def moved(self) -> None:
        game = self.game
        self._advice = None
        if self._draft and game.moment.sender == 1 - self._draft.seat:
            return  # The other player has built on a phone, and this maze is still in the making.
        self._draft = None
        if self._alone is not None and game.state.builder == self._alone:
            self._draft = self._draft_of(self._alone)
        if game.moment.view.over:
            for seat in (0, 1):
                self._draft_of(seat).discard()

    def _facing(self, seat: int, element: Element) -> Element:
        return self.game.facing(seat if self._alone is None else self._alone, element)

    # Against the companion

    @property
    def _companion_waits(self) -> bool:
        return self.game.table.is_opponents_turn and self.game.moment.redo is not None

    @property
    def _has_stepped_alone(self) -> bool:
        return self._alone is not None and self.game.state.searches[self._alone] != Search()

    def _ask_to_take_back(self) -> None:
        text = say("Your last step is undone, with all that the companion has played since.")
        title, yes = say("Take this back?"), say("Yes, undo")
        self.game.open(Question(title, text, yes, self._take_back, self.game.colour))

    def _take_back(self) -> None:
        table = self.game.table
        table.undo()
        while table.latest.state.turn != self._alone:
            table.undo()

    # Building

    def _draft_of(self, seat: int) -> Draft:
        return Draft(self.game.library, self.game.table.id, seat)

    def _uncover(self, seat: int) -> None:
        self._draft = self._draft_of(seat)
        self.game.stage.refresh()

    def _finish(self, draft: Draft) -> None:
        if fault := draft.maze.fault():
            raise Refusal(fault)
        self.game.play(Build(draft.maze.fugitive, draft.maze.barriers, seat=draft.seat))

    def _cover(self, seat: int) -> Element:
        _, name, colour, shape = self.game.badges[seat]
        words = Column(
            Label(shape, SYMBOL.font_size(theme.HEADLINE).inked(colour)),
            Label(name, BOLD.font_size(theme.HEADLINE)),
            Label(say("hides a fugitive in a maze."), PLAIN.font_size(theme.LARGE)),
            gap=0,
        )
        emblem = Art("le-traqueur/emblem", colours.ORANGE)
        away = self.game.spell(say("{who} looks away until the maze is ready.", who=1 - seat))
        return Column(
            Panel(Row(emblem, words.weighted(2), gap=20), padding=36),
            Banner(away, icons.LOOK_AWAY) if self._alone is None else None,
            gap=6,
        )

    # Searching

    def _search(self, seat: int) -> Element:
        game, state = self.game, self.game.state
        badge, search, maze = game.badges[seat], state.searches[seat], state.mazes[1 - seat]
        is_lit, over = seat == game.turn, game.moment.view.over
        if self._alone == 1 - seat:
            plan: SearchPlan = OwnMazePlan(badge, search, None if over else _not_here, maze=maze)
        elif over:
            plan = SearchPlan(badge, search, None, maze=maze)
        else:
            advice = self._advice if is_lit else None
            plan = SearchPlan(badge, search, partial(self._go, seat), acts=is_lit, advice=advice)
        if over and maze:
            plan.way_left = (search.at, *maze.way_from(search.at))
        plate = Nameplate(badge, self._remark(seat), is_lit=is_lit)
        outline = badge.colour if is_lit else None
        return self._facing(seat, Panel(plate, plan, outline=outline, gap=1, padding=5))

    def _remark(self, seat: int) -> Text:
        state = self.game.state
        search, maze = state.searches[seat], state.mazes[1 - seat]
        if state.winner == seat:
            return say("Victory!")
        if state.winner is not None and maze:
            return say_n("{n} step short", "{n} steps short", len(maze.way_from(search.at)))
        if seat == state.turn:
            return say("waiting") if self._companion_waits else say("searching")
        return last_stop(search) or (say("in your maze") if self._alone == 1 - seat else "")

    def _hint(self) -> None:
        search = self.game.state.searches[self.game.turn]
        self._advice = self._advice or searcher.strong(search, self.game.table.draw)
        self.game.stage.refresh()

    def _go(self, seat: int, square: str) -> None:
        game, advice = self.game, self._advice
        if self._companion_waits:
            raise Refusal(say("The companion is waiting: tap “Play, companion”."))
        if game.table.is_opponents_turn:
            raise Refusal(say("The companion goes on until it meets a barrier."))
        game.state.check_turn(seat)
        if advice and square == hinted_square(advice):
            action: Action = Move(advice.to, advice.via)
        else:
            action = _meaning(game.state.searches[seat], square)
        game.play(replace(action, seat=seat))


def _meaning(search: Search, square: str) -> Action:
    """A tap in the gutter means that row's entrance: in from outside, or out by it."""
    if square[1] != "0":
        return way_to(search, square)
    door = f"{square[0]}1"
    if search.at == OUT:
        return Move(door) if door not in search.open else way_to(search, door)
    if door not in search.known_ways():
        raise Refusal(say("To try another entrance, first leave by an arrow."))
    return Move(OUT, None if door == search.at else door)


def _not_here(square: str) -> None:
    raise Refusal(say("This is your own maze. Search on the blue grid."))
