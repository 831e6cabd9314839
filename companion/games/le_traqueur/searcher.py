"""Chooses a step, for the companion as opponent and for a hint. It sees only a `Search`.

Walking known ground is free, and a turn ends only at a barrier or an exit. So a good searcher asks
only about ways into squares it has not seen, and leaves the grid only when none is left.
"""

from typing import NamedTuple

from companion.engine.chance import Draw, pick
from companion.games.le_traqueur.grid import OUT, WAYS
from companion.games.le_traqueur.search import Search


class Advice(NamedTuple):
    """Walk to `via` by known ways, then try `to`."""

    via: str
    to: str


def strong(search: Search, draw: Draw) -> Advice:
    """A square with barriers on its other sides is the likeliest to be open on this one."""
    ways = search.known_ways()

    def promise(step: Advice) -> tuple[int, int]:
        walled = sum(slot in search.barriers for slot in WAYS[step.to].values())
        return len(WAYS[step.to]) - walled, ways[step.via]

    steps = [step for step in _unasked(search, ways) if step.to not in (OUT, *search.visited)]
    if not steps:
        return _leave(search, ways)
    best = min(map(promise, steps))
    return pick([step for step in steps if promise(step) == best], draw)


def gentle(search: Search, draw: Draw) -> Advice:
    """Tries whatever is nearest, even between squares that it has already seen."""
    ways = search.known_ways()
    steps = [step for step in _unasked(search, ways) if step.to != OUT]
    if not steps:
        return _leave(search, ways)
    nearest = min(ways[step.via] for step in steps)
    return pick([step for step in steps if ways[step.via] == nearest], draw)


def _unasked(search: Search, ways: dict[str, int]) -> list[Advice]:
    asked = {*search.open, *search.barriers}
    places = (place for place in ways if place != OUT or search.at == OUT)
    return [
        Advice(via, to) for via in places for to, slot in WAYS[via].items() if slot not in asked
    ]


def _leave(search: Search, ways: dict[str, int]) -> Advice:
    exits = (place for place in ways if WAYS[place].get(OUT) in search.open)
    return Advice(min(exits, key=ways.__getitem__), OUT)
