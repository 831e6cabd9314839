"""How long each player took. It is kept outside the history, so an undo loses none of it."""

from collections.abc import Callable

LONGEST_WAIT_SECONDS = 20 * 60
"""Beyond this, the table is taken to have been at dinner."""


class Stopwatch:
    def __init__(self, clock: Callable[[], float], taken: dict[int, float]) -> None:
        self._clock, self._taken = clock, taken
        self._since = clock()
        self._seat: int | None = None
        self._saved = dict(taken)

    def run_for(self, seat: int | None) -> None:
        """From now on the time is this seat's, or nobody's."""
        since, self._since = self._since, self._clock()
        if self._seat is not None:
            lap = min(self._since - since, LONGEST_WAIT_SECONDS)
            self._taken[self._seat] = self._taken.get(self._seat, 0) + lap
        self._seat = seat

    def to_save(self) -> dict[int, float]:
        """The totals, counted up to now, that have grown by a second since they were saved."""
        self.run_for(self._seat)
        return self._unsaved()

    def saved(self) -> None:
        self._saved |= self._unsaved()

    def _unsaved(self) -> dict[int, float]:
        totals = self._taken.items()
        return {seat: total for seat, total in totals if total >= self._saved.get(seat, 0) + 1}
