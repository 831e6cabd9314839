"""Takes and reads pictures on a thread of its own, one at a time, and only when asked."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from companion.cards.vision.geometry import Image, shrunk
from companion.cards.watch import Shown, Watch
from companion.threads import Post
from hardware.camera.camera import Camera, Trouble, stopped
from hardware.camera.lens import Lens
from hardware.gpio import Status

_PREVIEW = 720
_SILENCE_SECONDS = 10
_CLOSING_SECONDS = 2
_LINGER_SECONDS = 90
"""A camera takes a second to start, so it stays on for the next player's card."""


class Sight(NamedTuple):
    preview: Image | None = None
    scale: float = 1
    cards: tuple[Shown, ...] | None = None
    status: Status = Status.OK
    trouble: Trouble | None = None


class Scanner:
    def __init__(self, find: Callable[[], Camera], post: Post, clock: Callable[[], float]) -> None:
        self.lens = Lens(find, clock)
        self.played: list[tuple[Shown, Callable[[], bool]]] = []
        """Cards that have not left since they counted, and whether what they did still stands."""
        self._post, self._clock = post, clock
        self._is_looking = False
        self._asked_at = clock()
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        # Not an executor, whose thread is waited for at exit even if a camera has hung in it.
        self._thread = Thread(target=self._work, name="camera", daemon=True)
        self._thread.start()

    def look(self, watch: Watch | None, seen: Callable[[Sight], None]) -> None:
        """Unless the last look is still under way. With no `watch`, nothing is read."""
        if not self._is_looking:
            self._is_looking, self._asked_at = True, self._clock()
            self._jobs.put(lambda: self._post(partial(self._answer, seen, self._look(watch))))
        elif self._clock() - self._asked_at > _SILENCE_SECONDS:
            seen(Sight(status=Status.FAULTY, trouble=stopped()))

    def rest(self) -> None:
        if self.lens.camera and self._clock() - self._asked_at > _LINGER_SECONDS:
            self._jobs.put(self.lens.close)

    def flush(self) -> None:
        done = Event()
        self._jobs.put(done.set)
        done.wait()

    def close(self) -> None:
        self._jobs.put(self.lens.close)
        self._jobs.put(None)
        self._thread.join(_CLOSING_SECONDS)

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception as error:
                self._post(partial(self._fail, error))

    def _look(self, watch: Watch | None) -> Sight:
        try:
            frame = self.lens.frame()
        except Trouble as trouble:
            if watch:
                watch.forget()
            return Sight(status=trouble.status, trouble=trouble)
        return Sight(
            *shrunk(frame, _PREVIEW), watch.see(frame) if watch else None, self.lens.status
        )

    def _answer(self, seen: Callable[[Sight], None], sight: Sight) -> None:
        self._is_looking = False
        seen(sight)

    def _fail(self, error: Exception) -> None:
        self._is_looking = False
        raise error
