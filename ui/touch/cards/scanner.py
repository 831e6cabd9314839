"""Takes and reads pictures on a thread of its own, one at a time, and only when asked."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from companion.cards.follow.events import WHOLE, CameraArea, Shown
from companion.cards.follow.follower import Follower
from companion.cards.vision.geometry import Image, shrunk, size_of
from companion.threads import Post
from hardware.camera.camera import Camera, Trouble, stopped
from hardware.camera.lens import Lens
from hardware.gpio import Status

_PREVIEW = 720
_SILENCE_SECONDS = 10
_CLOSING_SECONDS = 2
_IDLE_SECONDS = 2


class Sight(NamedTuple):
    preview: Image | None = None
    size: tuple[int, int] = (0, 0)
    """Of the camera's frames."""
    cards: tuple[Shown, ...] = ()
    is_settled: bool = False
    """Nothing moves, or waits to be read."""
    status: Status = Status.ABSENT
    trouble: Trouble | None = None


class Scanner:
    def __init__(self, find: Callable[[], Camera], post: Post, clock: Callable[[], float]) -> None:
        self.lens = Lens(find, clock)
        self._post, self._clock = post, clock
        self._is_looking = False
        self._asked_at = self._wanted_until = clock()
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        # Not an executor, whose thread is waited for at exit even if a camera has hung in it.
        self._thread = Thread(target=self._work, name="camera", daemon=True)
        self._thread.start()

    def look(
        self,
        follower: Follower | None,
        seen: Callable[[Sight], None],
        preview: CameraArea | None = WHOLE,
        stays_on: float = 0,
    ) -> None:
        """Unless the last look is still under way. With no `follower`, nothing is read.

        The camera stays on for `stays_on` seconds more than it would, in case it is wanted again.
        """
        now = self._clock()
        self._wanted_until = now + _IDLE_SECONDS + stays_on
        is_live = (camera := self.lens.camera) and camera.is_live  # A recording skips no frame.
        if is_live and follower and not (preview or follower.wants_a_frame(now)):
            return
        if not self._is_looking:
            self._is_looking, self._asked_at = True, now
            self._jobs.put(partial(self._answer, follower, preview, seen))
        elif now - self._asked_at > _SILENCE_SECONDS:
            seen(Sight(status=Status.FAULTY, trouble=stopped()))

    def rest(self, then: Callable[[], object]) -> None:
        """Switches the camera off if nobody is looking through it."""
        if self.lens.camera and not self._is_looking and self._clock() > self._wanted_until:
            self.switch_off()
            self._jobs.put(partial(self._post, then))

    def switch_off(self) -> None:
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
                self._post(partial(_fail, error))

    def _look(self, follower: Follower | None, area: CameraArea | None) -> Sight:
        try:
            frame = self.lens.frame()
        except Trouble as trouble:
            if follower:
                follower.forget()
            return Sight(status=trouble.status, trouble=trouble)
        preview = shrunk(_part(frame, area), _PREVIEW)[0] if area else None
        sight = Sight(preview, size_of(frame), status=self.lens.status)
        if follower is None:
            return sight
        follower.see(frame, self._clock())
        return sight._replace(cards=follower.cards, is_settled=follower.is_settled)

    def _answer(
        self, follower: Follower | None, area: CameraArea | None, seen: Callable[[Sight], None]
    ) -> None:
        try:
            self._post(partial(seen, self._look(follower, area)))
        finally:
            self._is_looking = False


def _fail(error: Exception) -> None:
    raise error


def _part(frame: Image, area: CameraArea) -> Image:
    width, height = size_of(frame)
    rows = slice(round(area.top * height), round(area.bottom * height))
    return frame[rows, round(area.left * width) : round(area.right * width)]
