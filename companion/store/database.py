"""Connections to the SQLite file: they migrate it, and wait for the disk."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from companion.i18n import Refusal, say
from companion.store.ledger import keep_ledger, restamp, teach_content
from companion.store.schema import FIRST_WITH_CHECKSUMS, apply_migrations, latest

FAILURES = (OSError, sqlite3.Error, Refusal)
"""All that a file may raise when it is damaged, locked, full or out of reach."""
PAGE_BYTES = 4096
_SERIALS_OF_A_VERSION = 2**40
"""Every copy gains this at a migration, so that rows of the old shape are the older ones."""


class LaterVersion(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(say("{file} is from a later version of Table Companion.", file=str(path)))


def connect(path: Path) -> sqlite3.Connection:
    """Open the store, creating or migrating it as needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    db = plain_connection(path)
    try:
        check_version(db, path)
        db.execute(f"PRAGMA page_size = {PAGE_BYTES}")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA wal_autocheckpoint = 0")  # See `checkpoint`.
        db.execute("PRAGMA journal_size_limit = 4000000")
        db.execute("PRAGMA foreign_keys = ON")
        if version_of(db) < latest():
            migrate(db)
            checkpoint(db, path)
    except BaseException:
        db.close()
        raise
    return db


def checkpoint(db: sqlite3.Connection, path: Path) -> None:
    """Move the write-ahead log into the file, while holding every writer off.

    Before SQLite 3.51.3, a checkpoint that runs beside another connection's write can corrupt.
    """
    with transaction(db), closing(plain_connection(path)) as other:
        other.execute("PRAGMA wal_checkpoint(PASSIVE)")


def mirror(path: Path) -> sqlite3.Connection:
    """A copy in memory, to play on while the disk takes no writes."""
    copy = plain_connection(":memory:")
    if os.path.isfile(path):  # noqa: PTH113 (Path's own may raise)
        with closing(read_only(path)) as disk:
            check_version(disk, path)
            disk.backup(copy)
    copy.execute("PRAGMA foreign_keys = ON")
    migrate(copy)
    keep_ledger(copy)
    return copy


def read_only(path: Path) -> sqlite3.Connection:
    """Reading a write-ahead log takes a shared file, unless no other program is considered."""
    address = f"{path.absolute().as_uri()}?mode=ro"
    db = plain_connection(address, uri=True)
    try:
        version_of(db)
    except sqlite3.OperationalError:
        db.close()
        has_log = Path(f"{path}-wal").exists()
        db = plain_connection(address + ("&vfs=unix-none" if has_log else "&immutable=1"), uri=True)
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    except sqlite3.Error:
        db.close()
        raise
    return db


def draft(path: Path | str) -> sqlite3.Connection:
    """For a file that is worth nothing until it is complete."""
    db = plain_connection(path)
    db.execute(f"PRAGMA page_size = {PAGE_BYTES}")
    db.execute("PRAGMA journal_mode = OFF")
    db.execute("PRAGMA synchronous = OFF")
    return db


def plain_connection(path: Path | str, *, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False, uri=uri)
    db.text_factory = partial(str, errors="replace")  # One bad byte must not hide other rows.
    teach_content(db)
    return db


def migrate(db: sqlite3.Connection) -> None:
    if version_of(db) == latest():
        return
    with transaction(db):
        version = version_of(db)  # Again, under the lock: another process may have done the work.
        if version < latest():
            apply_migrations(db, version, latest())
            restamp(db, (latest() - max(version, FIRST_WITH_CHECKSUMS - 1)) * _SERIALS_OF_A_VERSION)


def check_version(db: sqlite3.Connection, path: Path) -> None:
    if version_of(db) > latest():
        raise LaterVersion(path)


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


@contextmanager
def opening(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = say("{file} cannot be opened: {cause}", file=str(path), cause=str(error))
        raise Refusal(reason) from None


@contextmanager
def transaction(db: sqlite3.Connection, kind: str = "IMMEDIATE") -> Iterator[None]:
    db.execute(f"BEGIN {kind}")
    with db:
        yield


def put_in_place(finished: Path, path: Path) -> None:
    """Rename a file so that a power cut leaves all of it there, or none."""
    with finished.open("r+b") as file:
        os.fsync(file.fileno())
    finished.replace(path)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
