"""What Le Traqueur asks the Table to draw."""

from companion.engine.actions import Action
from companion.engine.chance import Chance, Draw
from companion.games.le_traqueur.actions import Build
from companion.games.le_traqueur.builder import hard_maze
from companion.games.le_traqueur.state import State


class DrawMaze(Chance, frozen=True, tag="draw-maze"):
    """The companion builds for a player. It is recorded as any other `build`."""

    is_concurrent = is_secret = True

    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        maze = hard_maze(draw)
        return Build(maze.fugitive, maze.barriers)
