"""Plays from phones. Each is saved in one commit with a receipt, so that none is played twice."""

from concurrent.futures import Future
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct

from companion.engine.seats import Forbidden, read_sent
from companion.i18n import say
from companion.store.store import Store
from companion.table.revisions import Stale
from companion.table.room import Room
from companion.threads import Post
from ui.phones.audience import Audience
from ui.phones.roster import Phone, digest_of
from ui.phones.seats import Seats

RECEIPTS_KEPT = 512
"""For each person. A play older than these answers a revision that the Table has forgotten."""
_DRAWER = "receipts"
_RECEIPT_LENGTH = 12
_NEVER_SHOWN = -1


class Play(Struct, frozen=True):
    id: Annotated[str, Meta(min_length=1, max_length=200)] | int
    revision: int
    action: dict[str, Any]


class Plays:
    """On the Table's thread."""

    def __init__(
        self, room: Room, store: Store, seats: Seats, audience: Audience, post: Post
    ) -> None:
        self._room, self._store, self._seats = room, store, seats
        self._audience, self._post = audience, post

    def play(self, phone: Phone, play: Play) -> Future[bool]:
        """Whether it is on the disk. Raises `Forbidden`, `Stale`, or the rules' `Refusal`."""
        if phone.person is None:
            raise Forbidden(say("This phone only watches."))
        library, writer = self._store.library, self._store.writer
        receipt = digest_of(f"{phone.digest} {play.id!r}")[:_RECEIPT_LENGTH]
        receipts = library.drawer(_DRAWER, str).get(phone.person, "").split()
        saved: Future[bool] = Future()
        saved.set_running_or_notify_cancel()
        with writer.together():
            if receipt not in receipts:
                self._step(phone, play)
                kept = [*receipts, receipt][-RECEIPTS_KEPT:]
                library.remember(_DRAWER, phone.person, " ".join(kept))
            # By way of the Table's thread, so that whoever is answered finds the step in its scene.
            writer.submit([], lambda is_saved: self._post(partial(self._answer, saved, is_saved)))
        self._audience.plays_awaited += 1
        writer.linger()
        return saved

    def _answer(self, saved: Future[bool], is_saved: bool) -> None:
        self._audience.plays_awaited -= 1
        saved.set_result(is_saved)

    def _step(self, phone: Phone, play: Play) -> None:
        table, seat = self._room.table, self._seats.viewers().get(phone)
        if table is None:
            raise Stale(say("No game is open."))
        if seat is None:
            raise Forbidden(say("This phone only watches."))
        # A guess at the next revision must not reach a result that the wheel has yet to show.
        seen = play.revision if play.revision <= table.moment.revision else _NEVER_SHOWN
        table.play(read_sent(table.setup.rules, play.action), seen=seen, sender=seat)
