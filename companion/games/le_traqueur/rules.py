"""The rules of Le Traqueur: the companion holds both mazes, and answers each step."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from companion.engine.cues import Cue
from companion.engine.rules import Action, Frozen, Report, Rules, Standing, Track, with_item
from companion.games.le_traqueur.grid import OUT, SLOTS, WAYS, read_place, read_slot
from companion.games.le_traqueur.maze import Maze
from companion.games.le_traqueur.search import Search
from companion.i18n import Message, Refusal, say


class Options(Frozen, frozen=True, omit_defaults=True):
    opponent: Literal["person", "gentle", "strong"] = "person"
    """Who plays seat 1 on the touchscreen. Its steps are recorded like anyone's."""
    first: Literal[0, 1] = 0


class Build(Action, frozen=True, tag="build"):
    fugitive: str
    barriers: Annotated[tuple[str, ...], Meta(max_length=len(SLOTS))] = ()


class Move(Action, frozen=True, tag="move"):
    to: str
    via: str | None = None
    """Walk there first."""


class Walk(Action, frozen=True, tag="walk"):
    """Several steps at once, by ways that are known to be open."""

    to: str


class State(Frozen, frozen=True):
    turn: int
    mazes: tuple[Maze | None, ...] = (None, None)
    """Each seat's own, and secret."""
    searches: tuple[Search, ...] = (Search(), Search())
    """Each seat's search of the other's maze."""
    turns: int = 1
    winner: int | None = None

    @property
    def builder(self) -> int | None:
        return next((seat for seat, maze in enumerate(self.mazes) if maze is None), None)


class LeTraqueur(Rules[State]):
    id = "le-traqueur"
    title = "Le Traqueur"
    players = range(2, 3)
    options = Options
    actions = (Build, Move, Walk)
    state = State

    def start(self, players: int, options: Options) -> State:
        return State(options.first)

    def apply(self, state: State, action: Action, seat: int, report: Report) -> State:
        if isinstance(action, Build):
            return _build(state, action, seat, report)
        maze = state.mazes[1 - seat]
        if maze is None or state.builder is not None:
            raise Refusal(say("Both mazes must be built first."))
        if seat != state.turn:
            raise Refusal(say("It is {who}’s turn.", who=state.turn))
        assert isinstance(action, Move | Walk)
        if isinstance(action, Walk):
            return _walk(state, read_place(action.to), report)
        if action.via and (via := read_place(action.via)) != state.searches[seat].at:
            state = _walk(state, via, Report())
        return _move(state, maze, read_place(action.to), report)

    def tracks(self, state: State) -> Iterator[Track]:
        return iter(())

    def standing(self, state: State) -> Standing:
        if state.winner is not None:
            return Standing(state.winner, over=True, winners=(state.winner,))
        return Standing(state.turn if state.builder is None else state.builder)


def _build(state: State, action: Build, seat: int, report: Report) -> State:
    if state.mazes[seat]:
        raise Refusal(say("{who} has already built a maze.", who=seat))
    maze = Maze(read_place(action.fugitive), tuple(sorted(set(map(read_slot, action.barriers)))))
    if fault := maze.fault():
        raise Refusal(fault)
    report.tell(say("{who} has built a maze", who=seat), Cue.TURN)
    report.reveals = True  # Undoing it reopens that player's maze.
    return state.but(mazes=with_item(state.mazes, seat, maze))


def _move(state: State, maze: Maze, to: str, report: Report) -> State:
    seat, search = state.turn, state.searches[state.turn]
    slot = WAYS[search.at].get(to)
    if slot is None:
        raise Refusal(_out_of_reach(search, to))
    if slot in search.barriers:
        raise Refusal(say("That barrier is already known."))
    blocked = slot in maze.barriers
    report.reveals = slot not in search.open
    report.tell(_step(search.at, to, blocked).given(who=seat), Cue.FAILURE if blocked else Cue.TICK)
    state = state.but(
        searches=with_item(state.searches, seat, search.after(to, slot, blocked=blocked))
    )
    if blocked or to == OUT:
        return state.but(turn=1 - seat, turns=state.turns + 1)
    if to == maze.fugitive:
        report.tell(say("{who} finds the fugitive on {square}", who=seat, square=to))
        return state.but(winner=seat)
    return state


def _walk(state: State, to: str, report: Report) -> State:
    search = state.searches[state.turn]
    if to in (OUT, search.at) or to not in search.known_ways():
        raise Refusal(say("Choose a neighbouring square, or one that you know the way to."))
    report.tell(say("{who} goes back to {square}", who=state.turn, square=to), Cue.TICK)
    return state.but(searches=with_item(state.searches, state.turn, search.but(at=to)))


def _step(start: str, to: str, blocked: bool) -> Message:
    if start == OUT:
        line = say("{who} finds {to} shut") if blocked else say("{who} enters by {to}")
    elif to == OUT:
        line = say("{who} finds {start} shut") if blocked else say("{who} leaves by {start}")
    else:
        line = (
            say("{who}: {start} to {to}, a barrier") if blocked else say("{who}: {start} to {to}")
        )
    return line.given(start=start, to=to)


def _out_of_reach(search: Search, to: str) -> Message:
    if search.at == OUT:
        return say("Enter by a square of column 1.")
    if to == OUT:
        return say("Leave from a square of column 1.")
    return say("Choose a neighbouring square, or one that you know the way to.")
