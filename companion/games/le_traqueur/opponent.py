"""The companion as the second player. It is handed its own search, never the other maze."""

from collections.abc import Callable
from typing import NamedTuple

from companion.engine.actions import Action
from companion.engine.chance import Draw
from companion.games.le_traqueur import builder, searcher
from companion.games.le_traqueur.actions import Build, Move, Walk
from companion.games.le_traqueur.maze import Maze
from companion.games.le_traqueur.search import Search
from companion.games.le_traqueur.searcher import Advice
from companion.games.le_traqueur.state import State


class Companion(NamedTuple):
    build: Callable[[Draw], Maze]
    advise: Callable[[Search, Draw], Advice]
    seat: int = 1

    def choose(self, state: State, draw: Draw) -> Action:
        if state.builder is not None:
            maze = self.build(draw)
            return Build(maze.fugitive, maze.barriers)
        search = state.searches[self.seat]
        via, to = self.advise(search, draw)
        # Walking back and asking are two steps, so that the player can follow.
        return Move(to) if via == search.at else Walk(via)


OPPONENTS = {
    "gentle": Companion(builder.easy_maze, searcher.gentle),
    "strong": Companion(builder.hard_maze, searcher.strong),
}
