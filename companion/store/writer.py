"""Commits in order on a thread of its own, because an SD card can take 50 ms to sync."""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import TypeAlias

from companion.i18n import Message, say
from companion.store.database import connect, mirror, transaction

Statement: TypeAlias = tuple[str, Sequence[object]]
Done: TypeAlias = Callable[[bool], object]

logger = logging.getLogger(__name__)


class Writer:
    """What the disk refuses is kept, and goes first in the next commit.

    Meanwhile it is written to a copy in memory, which `query` reads, so that nothing else has to
    know that the disk is behind.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._writing: sqlite3.Connection | None = None
        self._reading: sqlite3.Connection | None = None
        self._mirror: sqlite3.Connection | None = None
        self._owed: list[Statement] = []
        self.failure: str | None = None
        self.is_damaged = False
        try:
            self._connect()
        except (OSError, sqlite3.OperationalError) as error:
            self.failure, self._mirror = str(error), mirror(path)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._latest = self._thread.submit(bool)

    @property
    def readable(self) -> sqlite3.Connection:
        db = self._mirror or self._reading
        assert db is not None
        return db

    @property
    def warning(self) -> Message | None:
        if self.failure is None:
            return None
        if self.is_damaged:
            return say("Not saved: the saved data is damaged. Restart to repair it.")
        return say("Not saved: the disk is full or read-only. Do not switch off.")

    def query(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self.readable.execute(sql, values)

    def submit(self, statements: Sequence[Statement], done: Done | None = None) -> None:
        """Commit these together, then tell `done`, on the writer's thread, whether it worked."""
        self._latest = self._thread.submit(self._commit, statements, done)

    def linger(self, seconds: float) -> None:
        """Wait for what has been submitted, but only this long."""
        wait([self._latest], seconds)

    def flush(self) -> bool:
        """Wait for everything submitted so far. True if it is all on disk."""
        return self._thread.submit(self._commit, (), None).result()

    def close(self) -> None:
        self.flush()
        self._thread.shutdown()
        for db in filter(None, (self._mirror, self._reading, self._writing)):
            db.close()

    def _connect(self) -> sqlite3.Connection:
        self._reading = self._reading or connect(self._path)
        self._writing = self._writing or connect(self._path)
        return self._writing

    def _commit(self, statements: Sequence[Statement], done: Done | None) -> bool:
        self._owed += statements
        try:
            _run(self._connect(), self._owed)
        except (OSError, sqlite3.Error) as error:
            self.is_damaged = getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")
            self._fall_behind(str(error), statements)
        else:
            self._owed.clear()
            self.failure = self._mirror = None
        if done:
            done(self.failure is None)
        return self.failure is None

    def _fall_behind(self, failure: str, latest: Sequence[Statement]) -> None:
        if failure != self.failure:
            logger.error("Could not save: %s", failure)
        self.failure = failure
        if self._writing and self._reading:  # A file that was read-only must be opened again.
            self._writing.close()
            self._writing = None
        try:
            copy = self._mirror or mirror(self._path)
            _run(copy, latest if self._mirror else self._owed)
        except (OSError, sqlite3.Error):
            logger.exception("Nor could it be kept in memory")
        else:
            self._mirror = copy


def _run(db: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    if statements:
        with transaction(db):
            for sql, values in statements:
                db.execute(sql, values)
