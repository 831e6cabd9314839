"""Tells each connected phone what it may see, whenever the Table shows something new."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, TypeAlias

import msgspec

from companion.bg_stats import play_link
from companion.engine.cues import Cue
from companion.i18n import Language, Refusal
from companion.store.store import Store
from companion.table.moment import Hold
from companion.table.room import Room
from companion.table.table import Subscriber, Table
from companion.threads import Post
from ui.phones.roster import Phone, Roster
from ui.phones.scenes import PageScene, page_scene, scene_json
from ui.phones.seats import Seats

MOST_STREAMS = 8
"""For one phone. A new one ends the oldest, which a phone that slept has left behind."""
_PRESENT_SECONDS = 15

logger = logging.getLogger(__name__)


class Update:
    """One viewer's scene, which the server's thread writes out once in each language."""

    def __init__(self, page: PageScene | None, age: float, *, spinning: bool) -> None:
        self._scene = partial(scene_json, page, age=age, spinning=spinning)
        self._written: dict[Language, bytes] = {}

    def json(self, language: Language) -> bytes:
        if language not in self._written:
            self._written[language] = msgspec.json.encode(self._scene(language))
        return self._written[language]


Listener: TypeAlias = Callable[[Update | None], object]
"""It must not wait. None is the last that it hears."""


class Audience(Subscriber):
    """On the Table's thread. A scene is made only for those who are looking.

    Whoever acted is answered first: a touch is drawn before the phones are told of it, and a
    phone's play is told to them before it is drawn.
    """

    def __init__(
        self,
        room: Room,
        store: Store,
        roster: Roster,
        seats: Seats,
        after_drawing: Post,
        clock: Callable[[], float],
    ) -> None:
        self._room, self._store, self._roster, self._seats = room, store, roster, seats
        self._after_drawing, self._clock = after_drawing, clock
        self.plays_awaited = 0
        self.let_the_server_write: Callable[[], object] = lambda: None
        self._listeners: dict[Listener, Phone] = {}
        self._looked_at: dict[Phone, float] = {}
        self._pages: dict[int | None, tuple[PageScene | None, float]] = {}
        self._link: str | None = None
        self._is_spinning = self._is_due = False

    def look(self, phone: Phone) -> Update:
        self._looked_at[phone] = self._clock()
        return self._update(self._seats.viewers().get(phone))

    def listen(self, phone: Phone, listener: Listener) -> None:
        own = [each for each, owner in self._listeners.items() if owner == phone]
        if len(own) >= MOST_STREAMS:
            self._end(own[0])
        listener(self._update(self._seats.viewers().get(phone)))
        self._listeners[listener] = phone

    def forget(self, listener: Listener) -> None:
        self._listeners.pop(listener, None)

    def is_connected(self, phone: Phone) -> bool:
        """It has a stream open or, like a script, has just asked for its scene."""
        looked_at = self._looked_at.get(phone)
        has_looked = looked_at is not None and self._clock() - looked_at < _PRESENT_SECONDS
        return has_looked or phone in self._listeners.values()

    def turn_away_the_freed(self) -> None:
        self._looked_at = {each: at for each, at in self._looked_at.items() if each in self._roster}
        for listener, phone in list(self._listeners.items()):
            if phone not in self._roster:
                self._end(listener)

    # Watching the Table

    def lead_up_to(self, hold: Hold[Any]) -> None:
        if hold.spin:
            self._is_spinning = True
            self._tell_soon()

    def show(self, table: Table[Any], cues: Sequence[Cue]) -> None:
        self._start_afresh()
        if self.plays_awaited and self._is_due:
            self._tell()
            self.let_the_server_write()

    def timer_changed(self, table: Table[Any], warning: Cue | None) -> None:
        self._pages.clear()
        self._tell_soon()

    def closed(self) -> None:
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._pages.clear()
        self._link, self._is_spinning = None, False
        self._tell_soon()

    def _tell_soon(self) -> None:
        """Changes that come together, as leaving one game and opening the next do, are one."""
        if self._listeners and not self._is_due:
            self._is_due = True
            self._after_drawing(self._tell)

    def _tell(self) -> None:
        if not self._is_due:
            return
        self._is_due = False
        viewers, update = self._seats.viewers(), cache(self._update)
        for listener, phone in list(self._listeners.items()):
            try:
                listener(update(viewers.get(phone)))
            except Exception:  # The game goes on at the touchscreen.
                logger.exception("A phone's scene failed")
                self._end(listener)

    def _end(self, listener: Listener) -> None:
        self.forget(listener)
        listener(None)

    def _update(self, viewer: int | None) -> Update:
        if viewer not in self._pages:
            page = page_scene(self._room.table, viewer, self._bg_stats())
            self._pages[viewer] = page, self._clock()
        page, taken_at = self._pages[viewer]
        return Update(page, self._clock() - taken_at, spinning=self._is_spinning)

    def _bg_stats(self) -> str:
        table = self._room.table
        if self._link is None and table and table.moment.view.over:
            with suppress(Refusal):  # A damaged step costs only the link.
                self._link = play_link(self._store, table.id)
        return self._link or ""
