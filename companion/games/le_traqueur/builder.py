"""Makes mazes: an easy one at random, or a hard one by trying several."""

from collections import Counter

from companion.engine.chance import Draw, pick
from companion.games.le_traqueur.grid import OUT, SLOTS, SQUARES, WAYS, distances
from companion.games.le_traqueur.maze import Maze

_EASY_BARRIERS = 18
_CANDIDATES = 8
_TRIALS = 12
_DEEPEST = 6


def easy_maze(draw: Draw) -> Maze:
    """At random, but never found in the first few steps."""
    maze = random_maze(draw, _EASY_BARRIERS)
    return maze if maze.fugitive[1] >= "3" else easy_maze(draw)


def random_maze(draw: Draw, barriers: int) -> Maze:
    slots = list(SLOTS)
    chosen = sorted(slots.pop(draw(len(slots))) for _ in range(barriers))
    reachable = [place for place in distances(OUT, lambda slot: slot not in chosen) if place != OUT]
    return Maze(pick(reachable, draw), tuple(chosen)) if reachable else random_maze(draw, barriers)


def hard_maze(draw: Draw) -> Maze:
    """The fugitive goes deep in the maze that, of several, held simulated searchers longest."""

    def hardest(barriers: frozenset[str]) -> tuple[int, Maze]:
        turns = sum((_turns_to_reach(barriers, draw) for _ in range(_TRIALS)), Counter[str]())
        # A square beside a door can score well in so few trials, but is sometimes found at once.
        depth = distances(OUT, lambda slot: slot not in barriers)
        square = max(sorted(depth, key=depth.__getitem__)[-_DEEPEST:], key=turns.__getitem__)
        return turns[square], Maze(square, tuple(sorted(barriers)))

    entrances = 4 + draw(3)
    candidates = (hardest(_corridors(entrances, draw)) for _ in range(_CANDIDATES))
    return max(candidates, key=lambda candidate: candidate[0])[1]


def _corridors(entrances: int, draw: Draw) -> frozenset[str]:
    """One way to each square, which takes exactly 30 barriers.

    One entrance gets a long winding corridor, and the others what is left: a short dead end costs
    a searcher its barriers and then the exit, which is more than a shut door does.
    """
    doors = list(WAYS[OUT])
    paths = [[doors.pop(draw(len(doors)))] for _ in range(entrances)]
    opened = {path[0] for path in paths}
    seen = {OUT, *opened}
    while len(seen) <= len(SQUARES):
        path = next(path for path in paths if path)
        ahead = [there for there in WAYS[path[-1]] if there not in seen]
        if ahead:
            there = pick(ahead, draw)
            opened.add(WAYS[path[-1]][there])
            seen.add(there)
            path.append(there)
        else:
            path.pop()
    return frozenset(SLOTS) - opened


def _turns_to_reach(barriers: frozenset[str], draw: Draw) -> Counter[str]:
    """For each square, in one depth-first search of the whole maze."""
    reached, turns = Counter[str](), 1

    def explore(here: str) -> None:
        nonlocal turns
        ways = list(WAYS[here].items())
        while ways:
            there, slot = ways.pop(draw(len(ways)))
            if there == OUT or there in reached:
                continue
            if slot not in barriers:
                reached[there] = turns
                explore(there)
            turns += slot in barriers or here == OUT

    explore(OUT)
    return reached
