"""A player's secret: where the fugitive is, and the barriers round it."""

from companion.engine.rules import Frozen
from companion.games.le_traqueur.grid import OUT, SQUARES, distances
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
        if self.fugitive not in distances(OUT, lambda slot: slot not in self.barriers):
            return say("No way leads from an entrance to the fugitive.")
        return None
