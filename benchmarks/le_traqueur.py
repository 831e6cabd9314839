"""The strong opponent against a plain depth-first searcher with random mazes, through the rules."""

from collections.abc import Callable
from random import Random
from statistics import mean
from time import perf_counter

from companion.engine.chance import Draw, pick
from companion.engine.step import Setup, first_step, next_step
from companion.games import GAMES
from companion.games.le_traqueur import builder, searcher
from companion.games.le_traqueur.actions import Build, Move, Walk
from companion.games.le_traqueur.grid import OUT, WAYS
from companion.games.le_traqueur.maze import MOST_BARRIERS
from companion.games.le_traqueur.search import Search
from companion.games.le_traqueur.state import Options

GAMES_PLAYED = 1000
SEED = 1977


class DepthFirst:
    """Tries an unseen neighbour at random, and otherwise steps back the way it came."""

    def __init__(self, draw: Draw) -> None:
        self._draw = draw
        self._path = [OUT]

    def __call__(self, search: Search) -> Move:
        if search.at != self._path[-1]:
            self._path.append(search.at)
        ways = WAYS[search.at].items()
        unseen = [
            to
            for to, slot in ways
            if to not in (OUT, *search.visited) and slot not in search.barriers
        ]
        if unseen:
            return Move(pick(unseen, self._draw))
        self._path.pop()
        return Move(self._path[-1])


def advised(advise: Callable, draw: Draw, times: list[float]) -> Callable:
    def step(search: Search) -> Move | Walk:
        start = perf_counter()
        advice = advise(search, draw)
        times.append(perf_counter() - start)
        return Move(advice.to) if advice.via == search.at else Walk(advice.via)

    return step


def winner(mazes, searchers, first: int) -> int:
    setup = Setup(GAMES["le-traqueur"], ("A", "B"), Options(first=first))
    step = first_step(setup)
    for maze in mazes:
        step = next_step(setup, step, Build(maze.fugitive, maze.barriers))
    while step.state.winner is None:
        turn = step.state.turn
        step = next_step(setup, step, searchers[turn](step.state.searches[turn]))
    return step.state.winner


def match(build: Callable, advise: Callable, games: int) -> tuple[float, list[float], list[float]]:
    """The share of games won, and the seconds that each maze and each step took."""
    draw = Random(SEED).randrange
    wins, builds, steps = 0, [], []
    for game in range(games):
        start = perf_counter()
        maze = build(draw)
        builds.append(perf_counter() - start)
        mazes = maze, builder.random_maze(draw, MOST_BARRIERS)
        wins += winner(mazes, (advised(advise, draw, steps), DepthFirst(draw)), game % 2) == 0
    return wins / games, builds, steps


def main() -> None:
    levels = {
        "strong": (builder.hard_maze, searcher.strong),
        "gentle": (builder.easy_maze, searcher.gentle),
    }
    for name, level in levels.items():
        won, builds, steps = match(*level, GAMES_PLAYED)
        print(
            f"{name}: wins {won:.1%} of {GAMES_PLAYED}; "
            f"a step takes {mean(steps) * 1000:.2f} ms (at worst {max(steps) * 1000:.1f}), "
            f"a maze {mean(builds) * 1000:.1f} ms (at worst {max(builds) * 1000:.1f})"
        )


if __name__ == "__main__":
    main()
