"""The sand timer. The rules say which time limit applies; this keeps how much of it has run.

That is kept outside the history. So undoing an ordinary action gives no time back, while undoing
"next player" returns to that player's sand as they left it.
"""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from msgspec import Struct

from companion.engine.cues import Cue
from companion.engine.rules import TimeLimit

SHORT_SECONDS = 30
LOW_SECONDS = 10
CHECKPOINT_SECONDS = 3

_WARNINGS = ((0, Cue.TIME_UP), (LOW_SECONDS, Cue.TIME_LOW), (SHORT_SECONDS, Cue.TIME_SHORT))


class Run(NamedTuple):
    since: int
    """The step that began this time limit."""
    seconds: float


class TimerReading(Struct, frozen=True):
    left: float
    seconds: int
    running: bool


class SandTimer:
    """`clock` must be monotonic. A timer starts paused, and `save` receives its checkpoints."""

    def __init__(
        self, clock: Callable[[], float], runs: dict[str, Run], save: Callable[[str, Run], None]
    ) -> None:
        self.limit: TimeLimit | None = None
        self.paused = True
        self._clock, self._runs, self._save = clock, runs, save
        self._counted_to = self._saved_at = clock()
        self._announced = 0.0
        self._unsaved = False
        self._left_paused: dict[str, bool] = {}

    @property
    def left(self) -> float:
        return self.left_in(self.limit) if self.limit else 0

    def left_in(self, limit: TimeLimit) -> float:
        self._count()
        return max(0, limit.seconds - self._runs.get(limit.key, Run(0, 0)).seconds)

    @property
    def running(self) -> bool:
        return not self.paused and self.left > 0

    @property
    def reading(self) -> TimerReading | None:
        return TimerReading(self.left, self.limit.seconds, self.running) if self.limit else None

    def follow(self, limit: TimeLimit | None, step: int, *, played: bool) -> None:
        """Move to a step's time limit. One that play has just begun, or added to, starts."""
        if limit != self.limit:
            self.checkpoint()
            self._remember_pause(limit, played=played)
        if played:  # The step replaces any that were undone, and their sand with them.
            self._runs = {key: run for key, run in self._runs.items() if run.since < step}
        if limit:
            self._date(limit, 0 if limit.is_bank else step)
        if limit != self.limit:
            self.limit = limit
            self._announced = self.left

    def pause(self, paused: bool = True) -> None:
        self.checkpoint()
        self.paused = paused

    def poll(self) -> Cue | None:
        """The warning that has come due, if any. How often this is called changes no reading."""
        before, self._announced = self._announced, self.left
        if not self._announced or self._clock() - self._saved_at >= CHECKPOINT_SECONDS:
            self.checkpoint()
        return next((cue for mark, cue in _WARNINGS if self._announced <= mark < before), None)

    def checkpoint(self) -> None:
        self._count()
        if self.limit and self._unsaved:
            self._save(self.limit.key, self._runs[self.limit.key])
        self._saved_at, self._unsaved = self._counted_to, False

    def _date(self, limit: TimeLimit, step: int) -> None:
        """Undo may find that a time limit is older than the step at which it was first met."""
        run = self._runs.setdefault(limit.key, Run(step, 0))
        if step < run.since:
            self._runs[limit.key] = Run(step, run.seconds)
            self._save(limit.key, self._runs[limit.key])

    def _remember_pause(self, limit: TimeLimit | None, *, played: bool) -> None:
        if self.limit:
            self._left_paused[self.limit.key] = self.paused
        if played:
            self.paused = False
        elif limit:
            self.paused = self._left_paused.get(limit.key, self.paused)

    def _count(self) -> None:
        now = self._clock()
        elapsed, self._counted_to = now - self._counted_to, now
        if self.limit is None or self.paused:
            return
        since, seconds = self._runs[self.limit.key]
        if seconds < self.limit.seconds:  # An empty glass waits: it runs up no debt.
            self._runs[self.limit.key] = Run(since, min(self.limit.seconds, seconds + elapsed))
            self._unsaved = True


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
