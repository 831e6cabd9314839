"""Takes and reads pictures on a thread of its own, one at a time, and only when asked."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import NamedTuple

from companion.cards.vision.geometry import Image, shrunk
from companion.cards.watch import Shown, Watch
from hardware.camera.camera import Camera, Trouble, stopped
from hardware.camera.lens import Lens
from hardware.dial.dial import Post
from hardware.gpio import Status

_PREVIEW = 720
_SILENCE_SECONDS = 10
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
        self.played: list[tuple[Shown, str, int]] = []
        """Cards that have not left since they counted, with the game and the step they made."""
        self._post, self._clock = post, clock
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="camera")
        self._pending: Future[Sight] | None = None
        self._asked_at = clock()

    def look(self, watch: Watch | None, seen: Callable[[Sight], None]) -> None:
        """Unless the last look is still under way. With no `watch`, nothing is read."""
        if self._pending is None:
            self._asked_at = self._clock()
            self._pending = self._thread.submit(self._look, watch)
            self._pending.add_done_callback(
                lambda done: self._post(partial(self._answer, done, seen))
            )
        elif self._clock() - self._asked_at > _SILENCE_SECONDS:
            seen(Sight(status=Status.FAULTY, trouble=stopped()))

    def rest(self) -> None:
        if self.lens.camera and self._clock() - self._asked_at > _LINGER_SECONDS:
            self._thread.submit(self.lens.close)

    def flush(self) -> None:
        self._thread.submit(int).result()

    def close(self) -> None:
        wait([self._thread.submit(self.lens.close)], timeout=3)
        self._thread.shutdown(wait=False)

    def _look(self, watch: Watch | None) -> Sight:
        try:
            frame = self.lens.frame()
        except Trouble as trouble:
            if watch:
                watch.forget()
            return Sight(status=trouble.status, trouble=trouble)
        status = self.lens.camera.status if self.lens.camera else Status.OK
        return Sight(*shrunk(frame, _PREVIEW), watch.see(frame) if watch else None, status)

    def _answer(self, done: Future[Sight], seen: Callable[[Sight], None]) -> None:
        self._pending = None
        seen(done.result())
