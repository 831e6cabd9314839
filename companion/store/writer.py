"""Commits in order on a thread of its own, because an SD card can take 50 ms to sync."""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeAlias

from companion.store.database import transaction

Statement: TypeAlias = tuple[str, Sequence[object]]
Done: TypeAlias = Callable[[bool], None]

logger = logging.getLogger(__name__)


class Writer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._owed: list[Statement] = []
        self.failure: str | None = None

    def submit(self, statements: Sequence[Statement], done: Done | None = None) -> None:
        """Commit these together, then tell `done`, on the writer's thread, whether it worked.

        What the disk refuses is kept, and goes first in the next commit.
        """
        self._thread.submit(self._commit, statements, done)

    def flush(self) -> bool:
        """Wait for everything submitted so far. True if it is all on disk."""
        return self._thread.submit(self._commit, (), None).result()

    def close(self) -> None:
        self.flush()
        self._thread.shutdown()
        self._db.close()

    def _commit(self, statements: Sequence[Statement], done: Done | None) -> bool:
        self._owed += statements
        try:
            if self._owed:
                with transaction(self._db):
                    for sql, values in self._owed:
                        self._db.execute(sql, values)
        except sqlite3.Error as error:
            logger.error("Could not save: %s", error)
            self.failure = str(error)
        else:
            self._owed.clear()
            self.failure = None
        if done:
            done(self.failure is None)
        return self.failure is None
