"""Le Traqueur on a page: what it says to one player, and the two searches."""

from companion.engine.pictures import Picture
from companion.engine.situation import Prompt
from companion.games.le_traqueur.maze import MOST_BARRIERS, Maze
from companion.games.le_traqueur.search import Search
from companion.games.le_traqueur.situation import last_stop, way_on
from companion.games.le_traqueur.state import State
from companion.i18n import Text, say


class Searches(Picture, frozen=True, tag="searches"):
    searches: tuple[Search, ...]
    """By seat, what it has learnt of the other's maze."""
    mazes: tuple[Maze, ...]
    """By seat, its own, once the game is over."""
    most_barriers: int = MOST_BARRIERS


def searches(state: State) -> Searches:
    revealed = () if state.winner is None else tuple(filter(None, state.mazes))
    return Searches(state.searches, revealed)


def prompt(state: State, seat: int) -> Prompt:
    if state.mazes[seat] is None:
        note = say("{who}’s maze is ready.", who=1 - seat) if state.mazes[1 - seat] else ""
        return Prompt(say("Hide your fugitive"), note=note, is_awaited=True)
    if state.builder is not None:
        return Prompt(note=say("{who} is still building.", who=state.builder))
    if state.winner is None and seat == state.turn:
        return Prompt(say("Your turn"), note=way_on(state.searches[seat]) or "", is_awaited=True)
    return Prompt()


def remark(state: State, seat: int) -> Text:
    if state.builder is not None:
        return say("maze ready") if state.mazes[seat] else say("building")
    if state.winner is not None:
        return ""
    return say("searching") if seat == state.turn else last_stop(state.searches[seat]) or ""
