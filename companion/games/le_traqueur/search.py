"""A search grid: all that one player has learnt of the other's maze. It is public."""

from companion.engine.rules import Frozen
from companion.games.le_traqueur.grid import OUT, WAYS, distances


class Search(Frozen, frozen=True):
    at: str = OUT
    visited: tuple[str, ...] = ()
    open: tuple[str, ...] = ()
    barriers: tuple[str, ...] = ()
    stopped_by: str = ""
    """The barrier that the latest step met, if it met one."""

    def known_ways(self) -> dict[str, int]:
        """Where the detective can walk without asking, and how far it is."""
        return distances(self.at, set(self.open).__contains__)

    def approaches(self, place: str) -> list[str]:
        """The known places from which a step to this one is not known to be barred."""
        ways = self.known_ways()
        return [
            via
            for via, slot in WAYS[place].items()
            if via in ways and slot not in self.barriers and (via != OUT or self.at == OUT)
        ]

    @property
    def is_in_dead_end(self) -> bool:
        """No unseen square can be tried without leaving the grid first."""
        ways = self.known_ways().keys() - {OUT}
        return self.at != OUT and all(
            there == OUT or there in self.visited or slot in self.barriers
            for here in ways
            for there, slot in WAYS[here].items()
        )

    def after(self, to: str, slot: str, *, blocked: bool) -> "Search":
        if blocked:
            return self.but(barriers=(*self.barriers, slot), stopped_by=slot)
        visited = self.visited if to in (OUT, *self.visited) else (*self.visited, to)
        opened = self.open if slot in self.open else (*self.open, slot)
        return Search(to, visited, opened, self.barriers)
