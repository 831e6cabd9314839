"""Locks between programs. SQLite's work on every system, and end with the process."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path

from companion.i18n import Message, Refusal, say

_LONG_WAIT_SECONDS = 60
_SHORT_WAIT_SECONDS = 2


class Busy(Refusal):
    pass


def only_screen(path: Path) -> AbstractContextManager[None]:
    """Two touchscreens would overwrite each other's steps."""
    reason = say("Table Companion is already open on {folder}.", folder=str(path.parent))
    return _held(path, "EXCLUSIVE", 0, reason)


def using(store: Path) -> AbstractContextManager[None]:
    """Held by all who have the store open. It waits for a restore or a mending to end."""
    return _held(Path(f"{store}-lock"), "DEFERRED", _LONG_WAIT_SECONDS, _in_use(store))


def replacing(store: Path) -> AbstractContextManager[None]:
    return _held(Path(f"{store}-lock"), "EXCLUSIVE", _SHORT_WAIT_SECONDS, _in_use(store))


def backing_up(store: Path) -> AbstractContextManager[None]:
    return _held(Path(f"{store}-backup-lock"), "EXCLUSIVE", _LONG_WAIT_SECONDS, _in_use(store))


def _in_use(store: Path) -> Message:
    return say(
        "Another Table Companion is using {folder}. Try again in a moment.",
        folder=str(store.parent),
    )


@contextmanager
def _held(path: Path, kind: str, seconds: float, reason: Message) -> Iterator[None]:
    with ExitStack() as held:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(path, timeout=seconds, check_same_thread=False)
            held.enter_context(closing(lock))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute(f"BEGIN {kind}")
            lock.execute("PRAGMA user_version").fetchall()  # A read takes the shared lock.
        except (OSError, sqlite3.Error) as error:
            # Any other failure is a disk that takes no writes, where nothing can be overwritten.
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise Busy(reason) from None
        yield
