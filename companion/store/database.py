"""The SQLite file: its schema, its migrations, and connections that wait for the disk."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.words import Refusal, say

# Migration n takes `user_version` from n to n + 1. A released one is never edited.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id      TEXT PRIMARY KEY,
            game    TEXT NOT NULL,
            players TEXT NOT NULL,
            options TEXT NOT NULL,
            started TEXT NOT NULL,
            cursor  INTEGER NOT NULL,
            over    INTEGER NOT NULL,
            recency INTEGER NOT NULL
        )""",
        "CREATE INDEX games_by_recency ON games (recency)",
        """CREATE TABLE steps (
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            number  INTEGER NOT NULL,
            action  TEXT NOT NULL,
            version INTEGER NOT NULL,
            state   BLOB NOT NULL,
            log     TEXT NOT NULL,
            reveals INTEGER NOT NULL,
            PRIMARY KEY (game_id, number)
        )""",
        """CREATE TABLE notes (
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            after   INTEGER NOT NULL,
            line    TEXT NOT NULL
        )""",
        "CREATE INDEX notes_by_game ON notes (game_id)",
        """CREATE TABLE sand (
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            glass   TEXT NOT NULL,
            since   INTEGER NOT NULL,
            seconds REAL NOT NULL,
            PRIMARY KEY (game_id, glass)
        )""",
        """CREATE TABLE library (
            shelf TEXT NOT NULL,
            name  TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (shelf, name)
        )""",
    ),
)


def connect(path: Path) -> sqlite3.Connection:
    """Open the store, creating or migrating it as needed."""
    with opening(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            _prepare(db, path)
        except BaseException:
            db.close()
            raise
    return db


@contextmanager
def opening(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        reason = say("{file} cannot be opened: {cause}", file=str(path), cause=str(error))
        raise Refusal(reason) from None


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    version = _version(db)
    if version > len(MIGRATIONS):
        reason = say("{file} is from a later version of Table Companion.", file=str(path))
        raise Refusal(reason)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    if version < len(MIGRATIONS):
        _migrate(db)


def _migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        # Asked again under the lock: another process may have just done the work.
        for migration in MIGRATIONS[_version(db) :]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
