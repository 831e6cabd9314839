"""What a player of Le Traqueur can do."""

from collections.abc import Iterator

from companion.engine.actions import Action
from companion.engine.offers import Blank, Choice, Offer
from companion.games.le_traqueur.actions import Build, Move, Walk
from companion.games.le_traqueur.grid import OUT, SQUARES, WAYS
from companion.games.le_traqueur.search import Search
from companion.games.le_traqueur.state import State
from companion.i18n import say


class MazeDrawing(Blank, frozen=True, tag="maze"):
    """The barriers, and the fugitive among them: the one blank that needs a drawing."""


def offers(state: State, seat: int) -> Iterator[Choice]:
    drawing = MazeDrawing("barriers", say("Barriers"))
    yield Offer(say("Build my maze"), Build(SQUARES[0]), blanks=(drawing,))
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
