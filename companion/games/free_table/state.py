"""Where a free table stands."""

from companion.engine.rules import Frozen, TimeLimit
from companion.games.free_table.actions import Roll
from companion.games.free_table.options import Options


class State(Frozen, frozen=True):
    options: Options
    values: tuple[tuple[int, ...], ...]
    """By counter, and then by seat. A shared counter has one value."""
    players: int
    turn: int = 0
    turns: int = 1
    roll: Roll | None = None
    spin: int | None = None
    winners: tuple[int, ...] | None = None

    @property
    def alive(self) -> list[int]:
        pairs = list(zip(self.options.counters, self.values, strict=True))
        return [
            seat
            for seat in range(self.players)
            if not any(c.reached(c.lose, values[0 if c.shared else seat]) for c, values in pairs)
        ]

    def after(self, seat: int) -> int:
        clockwise = ((seat + places) % self.players for places in range(1, self.players + 1))
        return next((other for other in clockwise if other in self.alive), seat)

    def bank(self, seat: int) -> TimeLimit:
        return TimeLimit(f"seat {seat}", self.options.seconds, is_bank=True)
