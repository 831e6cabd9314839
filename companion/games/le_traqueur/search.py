"""A search grid: all that one player has learnt of the other's maze. It is public."""

from companion.engine.rules import Frozen
from companion.games.le_traqueur.grid import OUT, distances


class Search(Frozen, frozen=True):
    at: str = OUT
    visited: tuple[str, ...] = ()
    open: tuple[str, ...] = ()
    barriers: tuple[str, ...] = ()

    def known_ways(self) -> dict[str, int]:
        """Where the detective can walk without asking, and how far it is."""
        return distances(self.at, set(self.open).__contains__)

    def after(self, to: str, slot: str, *, blocked: bool) -> "Search":
        if blocked:
            return self.but(barriers=(*self.barriers, slot))
        visited = self.visited if to in (OUT, *self.visited) else (*self.visited, to)
        opened = self.open if slot in self.open else (*self.open, slot)
        return Search(to, visited, opened, self.barriers)
