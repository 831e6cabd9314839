"""Only one touchscreen may play on a store: two would overwrite each other's steps."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from companion.i18n import Refusal, say


@contextmanager
def only_screen(path: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and goes with the process however that ends."""
    with ExitStack() as held:
        try:
            lock = held.enter_context(closing(sqlite3.connect(path, timeout=0)))
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            # Any other failure is a disk that takes no writes, where nothing can be overwritten.
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                reason = say(
                    "Table Companion is already open on {folder}.", folder=str(path.parent)
                )
                raise Refusal(reason) from None
        yield
