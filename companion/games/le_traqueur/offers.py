"""What a player of Le Traqueur can do."""

from collections.abc import Iterator

from companion.engine.actions import Action
from companion.engine.offers import Blank, Choice, Offer
from companion.games.le_traqueur.actions import Build, Move, Walk
from companion.games.le_traqueur.chance import DrawMaze
from companion.games.le_traqueur.grid import OUT, SQUARES, WAYS
from companion.games.le_traqueur.maze import MOST_BARRIERS
from companion.games.le_traqueur.search import Search
from companion.games.le_traqueur.state import State
from companion.i18n import say


class MazeDrawing(Blank, frozen=True, tag="maze"):
    """The barriers, and the fugitive among them: the one blank that needs a drawing."""

    most: int = MOST_BARRIERS


def offers(state: State, seat: int) -> Iterator[Choice]:
    if state.mazes[seat] is None:
        yield Offer(
            say("Build my maze"),
            Build(SQUARES[0]),
            blanks=(MazeDrawing("barriers", say("Barriers")),),
            is_open=True,
            confirm=say("My maze is ready"),
        )
        yield Offer(say("Make me one"), DrawMaze(), say("a hard maze, ready at once"))
    elif state.builder is None and seat == state.turn:
        search = state.searches[seat]
        for place in filter(search.approaches, WAYS):
            yield Offer(say("Leave") if place == OUT else place, way_to(search, place))


def way_to(search: Search, place: str) -> Action:
    """Known ground is walked. Anything else is asked about, from the only side that allows it."""
    if place not in (OUT, search.at) and place in search.known_ways():
        return Walk(place)
    sides = search.approaches(place)
    is_far = place != search.at and place not in WAYS[search.at]
    return Move(place, sides[0]) if is_far and len(sides) == 1 else Move(place)
