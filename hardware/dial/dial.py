"""The dial as the screen sees it: told what to show, whether or not it is there."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from companion.threads import Post
from hardware.dial import health
from hardware.dial.faces import DialFace, later
from hardware.dial.ports import Ports
from hardware.dial.protocol import Needle, Spin, tenths
from hardware.dial.search import Search
from hardware.dial.session import Session
from hardware.gpio import Status

logger = logging.getLogger(__name__)

LONGEST_SPIN_SECONDS = 9
"""The Pi fails a spin that has not ended by then. The firmware plans none of more than 5.3 s."""


@dataclass
class _Throw:
    angle: int
    done: Callable[[bool], object]
    since: float
    sent: bool = False


class Dial:
    """`show`, `set_zero` and `spin` only leave a note for `poll`, on whatever thread it runs."""

    _WORKING = Status.OK

    def __init__(self, post: Post, ports: Ports, clock: Callable[[], float]) -> None:
        self.health = health.SEARCHING
        self._post, self._clock, self._search = post, clock, Search(ports)
        self._session: Session | None = None
        self._face: tuple[DialFace, float] = (None, 0)
        self._zero = 0
        self._throw: _Throw | None = None

    def show(self, face: DialFace) -> None:
        self._face = (face, self._clock())

    def set_zero(self, degrees: float) -> None:
        """How far the face's zero is, clockwise, from where the needle meets the sensor."""
        self._zero = tenths(degrees)

    def spin(self, degrees: float, done: Callable[[bool], object]) -> bool:
        """If this is true, `done` is called once: with True at the angle, or False on a failure."""
        if self._throw or self.health.needle not in (Needle.READY, Needle.NO_MAGNET):
            return False
        self._throw = _Throw(tenths(degrees), done, self._clock())
        return True

    def close(self) -> None:
        self._hang_up()
        self._search.close()

    def poll(self) -> None:
        now = self._clock()
        if not self._session:
            self._connect(now)
        if self._session:
            try:
                self._converse(self._session, now)
            except OSError as error:
                logger.warning("The dial was lost: %s", error)
                self._hang_up()

    def _connect(self, now: float) -> None:
        self._finish(stopped=False)  # It may have been taken just as the dial was lost.
        if link := self._search.poll(now):
            self._session = Session(link)
        self.health = health.SEARCHING if link else self._search.health

    def _converse(self, session: Session, now: float) -> None:
        session.listen(now)
        if state := session.link.state:
            self.health = health.connected(state, self._WORKING)
        self._follow_spin(session, now)
        throw, (face, shown_at) = self._throw, self._face
        angle = throw.angle if throw and not throw.sent else None
        if session.speak(self._zero, angle, later(face, now - shown_at), now) and throw:
            throw.sent = True

    def _follow_spin(self, session: Session, now: float) -> None:
        if not (throw := self._throw):
            return
        if throw.sent and session.outcome not in (None, Spin.TURNING):
            self._finish(stopped=session.outcome is Spin.STOPPED)
        elif now - throw.since > LONGEST_SPIN_SECONDS:
            self._finish(stopped=False)

    def _finish(self, *, stopped: bool) -> None:
        if throw := self._throw:
            self._throw = None
            self._post(partial(throw.done, stopped))

    def _hang_up(self) -> None:
        self.health = health.SEARCHING
        self._finish(stopped=False)
        if session := self._session:
            self._session = None
            session.link.close()
