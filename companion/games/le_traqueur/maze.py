"""A player's secret: where the fugitive is, and the barriers round it."""

from companion.engine.rules import Frozen
from companion.games.le_traqueur.grid import OUT, SQUARES, WAYS, distances
from companion.i18n import Message, say

MOST_BARRIERS = 30


class Maze(Frozen, frozen=True):
    fugitive: str = ""
    barriers: tuple[str, ...] = ()

    def fault(self) -> Message | None:
        if self.fugitive not in SQUARES:
            return say("Place the fugitive on a square.")
        if len(self.barriers) > MOST_BARRIERS:
            return say("There are only {n} barriers.", n=MOST_BARRIERS)
        if not self.way_in():
            return say("No way leads from an entrance to the fugitive.")
        return None

    def way_in(self) -> list[str]:
        """The squares of a shortest way from an entrance to the fugitive, if there is one."""
        return self._shortest(OUT, self.fugitive)

    def way_from(self, place: str) -> list[str]:
        """The steps to the fugitive, going out and in again if that is shorter or the only way."""
        if place == self.fugitive:
            return []
        round_about = self._shortest(place, OUT) + self.way_in()
        return min(self._shortest(place, self.fugitive) or round_about, round_about, key=len)

    def _shortest(self, start: str, end: str) -> list[str]:
        """Without `start`. It is empty if there is no way."""
        depth = distances(start, self._is_open)
        way = [end] if depth.get(end) else []
        while way and depth[way[-1]] > 1:
            beside = (
                there
                for there, slot in WAYS[way[-1]].items()
                if there != OUT and there in depth and self._is_open(slot)
            )
            way.append(min(beside, key=depth.__getitem__))
        return way[::-1]

    def _is_open(self, slot: str) -> bool:
        return slot not in self.barriers
