"""The rules of Le Traqueur: the companion holds both mazes, and answers each step."""

from collections.abc import Iterator

from companion.engine.cues import Cue
from companion.engine.offers import Choice
from companion.engine.rules import Plays, Report, Rules, Standing, Track, with_item
from companion.engine.situation import Prompt, Situation
from companion.games.le_traqueur import PLAYERS, pages
from companion.games.le_traqueur.actions import Build, Move, Walk
from companion.games.le_traqueur.chance import DrawMaze
from companion.games.le_traqueur.grid import OUT, WAYS, read_place, read_slot
from companion.games.le_traqueur.maze import Maze
from companion.games.le_traqueur.offers import offers
from companion.games.le_traqueur.opponent import OPPONENTS, Companion
from companion.games.le_traqueur.search import Search
from companion.games.le_traqueur.situation import situation
from companion.games.le_traqueur.state import Options, State
from companion.i18n import Message, Refusal, Text, say


def _build(state: State, action: Build, seat: int, report: Report) -> State:
    if state.mazes[seat]:
        raise Refusal(say("{who} has already built a maze.", who=seat))
    maze = Maze(read_place(action.fugitive), tuple(sorted(set(map(read_slot, action.barriers)))))
    if fault := maze.fault():
        raise Refusal(fault)
    report.tell(say("{who} has built a maze", who=seat), Cue.TURN)
    report.reveals = True  # Undoing it reopens that player's maze.
    return state.but(mazes=with_item(state.mazes, seat, maze))


def _move(state: State, action: Move, seat: int, report: Report) -> State:
    maze = _searched(state, seat)
    if action.via and read_place(action.via) != state.searches[seat].at:
        state = _walk(state, Walk(action.via), seat, Report())
    to, search = read_place(action.to), state.searches[seat]
    slot = WAYS[search.at].get(to)
    if slot is None:
        raise Refusal(_out_of_reach(search, to))
    if slot in search.barriers:
        raise Refusal(say("That barrier is already known. Try another way."))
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


def _walk(state: State, action: Walk, seat: int, report: Report) -> State:
    _searched(state, seat)
    to, search = read_place(action.to), state.searches[seat]
    if to in (OUT, search.at) or to not in search.known_ways():
        raise Refusal(say("Choose a neighbouring square, or one that you know the way to."))
    report.tell(say("{who} goes back to {square}", who=seat, square=to), Cue.TICK)
    return state.but(searches=with_item(state.searches, seat, search.but(at=to, stopped_by="")))


def _searched(state: State, seat: int) -> Maze:
    """The other player's maze, if this one may search it now."""
    maze = state.mazes[1 - seat]
    if maze is None or state.builder is not None:
        raise Refusal(say("Both mazes must be built first."))
    state.check_turn(seat)
    return maze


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
    if to not in (OUT, search.at) and len(search.approaches(to)) > 1:
        return say("Several ways lead to {square}. First go to a square beside it.", square=to)
    if search.at == OUT:
        return say("Enter by a square of column 1.")
    if to == OUT:
        return say("Leave from a square of column 1.")
    return say("Choose a neighbouring square, or one that you know the way to.")


_PLAYS: Plays[State] = {Build: _build, Move: _move, Walk: _walk}


class LeTraqueur(Rules[State]):
    id = "le-traqueur"
    title = "Le Traqueur"
    players = PLAYERS
    options = Options
    state = State
    plays = _PLAYS
    sent_at_any_time = (Build, DrawMaze)
    sent_in_turn = (Move, Walk)

    def start(self, players: int, options: Options) -> State:
        return State(options.first)

    def opponent(self, options: Options) -> Companion | None:
        return OPPONENTS.get(options.opponent)

    def tracks(self, state: State) -> Iterator[Track]:
        return iter(())

    def standing(self, state: State) -> Standing:
        if state.winner is not None:
            return Standing(state.winner, over=True, winners=(state.winner,))
        return Standing(state.turn if state.builder is None else state.builder)

    def situation(self, state: State, options: Options) -> Situation:
        return situation(state, options)

    def summary(self, state: State) -> Text:
        if state.winner is not None:
            return say("{who} wins", who=state.winner)
        if state.builder is not None:
            return say("Building the mazes")
        return say("{who} to play", who=state.turn)

    def round_name(self, state: State) -> Message:
        return say("Turn {n}", n=state.round)

    def remark(self, state: State, seat: int) -> Text:
        return pages.remark(state, seat)

    def picture(self, state: State) -> pages.Searches:
        return pages.searches(state)

    def prompt(self, state: State, seat: int) -> Prompt:
        return pages.prompt(state, seat)

    def secret(self, state: State, seat: int) -> Maze | None:
        return state.mazes[seat]

    def offers(self, state: State, seat: int) -> Iterator[Choice]:
        return offers(state, seat)
