"""The room holds the one game that is open, and the subscribers that follow every game."""

import secrets
import time
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from companion.chance import draw
from companion.engine.rules import S
from companion.engine.step import Setup, first_step
from companion.people import Person
from companion.record import Record
from companion.store.store import Store
from companion.table.table import Subscriber, Surroundings, Table
from companion.table.timeline import Timeline
from companion.threads import Post


class Room:
    def __init__(
        self,
        store: Store,
        post: Post,
        clock: Callable[[], float] = time.monotonic,
        subscribers: Sequence[Subscriber] = (),
    ) -> None:
        # Revisions start anywhere, so that none from before a restart passes for a present one.
        self._around = Surroundings(store, post, clock, draw, count(secrets.randbits(48)))
        self._store, self._subscribers = store, list(subscribers)
        self.table: Table[Any] | None = None

    def subscribe(self, subscriber: Subscriber) -> None:
        """To the game that is open, and to each one after it."""
        self._subscribers.append(subscriber)
        if self.table:
            self.table.subscribe(subscriber)

    def start(
        self, setup: Setup[S], people: Sequence[Person] = (), *, is_dated: bool = False
    ) -> Table[S]:
        record = Record(setup, [first_step(setup)], [], tuple(person.id for person in people))
        table = self.resume(self._store.games.add(record, is_dated=is_dated))
        table.toggle_timer()
        return table

    def resume(self, game_id: str) -> Table[Any]:
        """Its sand is stopped. If it cannot be opened, the game that was open stays so."""
        if self.table:
            self.table.checkpoint()
        saved = self._store.writer.flush()
        table: Table[Any] = Table(Timeline(self._store.games, game_id), self._around, saved=saved)
        self.leave()
        self.table = table
        for subscriber in self._subscribers:
            table.subscribe(subscriber)
        return table

    def leave(self) -> None:
        table, self.table = self.table, None
        if table:
            table.close()

    def tick(self) -> None:
        if self.table:
            self.table.tick()
