"""Where a game of Le Traqueur stands."""

from typing import Literal

from companion.engine.rules import Frozen
from companion.games.le_traqueur.maze import Maze
from companion.games.le_traqueur.search import Search
from companion.i18n import Refusal, say


class Options(Frozen, frozen=True, omit_defaults=True):
    opponent: Literal["person", "gentle", "strong"] = "person"
    """Who plays seat 1. Its steps are recorded like anyone's."""
    first: Literal[0, 1] = 0


class State(Frozen, frozen=True):
    turn: int
    mazes: tuple[Maze | None, ...] = (None, None)
    """Each seat's own, and secret."""
    searches: tuple[Search, ...] = (Search(), Search())
    """Each seat's search of the other's maze."""
    turns: int = 1
    winner: int | None = None

    @property
    def round(self) -> int:
        """A turn each."""
        return (self.turns + 1) // 2

    @property
    def builder(self) -> int | None:
        return next((seat for seat, maze in enumerate(self.mazes) if maze is None), None)

    def check_turn(self, seat: int) -> None:
        if seat != self.turn:
            raise Refusal(say("It is {who}’s turn.", who=self.turn))
