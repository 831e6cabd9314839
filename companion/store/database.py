"""The SQLite file: its schema, its migrations, and connections that wait for the disk."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from companion.i18n import Refusal, say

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
    (
        """CREATE TABLE pictures (
            deck    TEXT NOT NULL,
            digest  TEXT NOT NULL,
            name    TEXT NOT NULL,
            jpeg    BLOB NOT NULL,
            version INTEGER NOT NULL,
            worked  BLOB NOT NULL,
            UNIQUE (deck, digest)
        )""",
        "CREATE INDEX pictures_by_name ON pictures (deck, name, digest)",
        """UPDATE library SET shelf = 'cards/traque', value = json_set(value, '$.kind', 'weapon')
            WHERE shelf = 'traque-weapons' AND json_valid(value)""",
        """REPLACE INTO library
            SELECT 'cards/la-traque', json_extract(value, '$.name'), json_set(
                json_group_object(
                    coalesce(json_extract(value, '$.outcome'), 'success'),
                    json_remove(value, '$.do', '$.seat', '$.name', '$.outcome')
                ),
                '$.kind', 'objective',
                '$.faction', replace(shelf, 'la-traque-objectives-', '')
            )
            FROM library WHERE shelf LIKE 'la-traque-objectives-%' AND json_valid(value)
            GROUP BY shelf, json_extract(value, '$.name')""",
        "DELETE FROM library WHERE shelf LIKE 'la-traque-objectives-%'",
        "ALTER TABLE steps ADD COLUMN seat INTEGER",
        "ALTER TABLE steps ADD COLUMN seconds REAL NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN standing TEXT",
        "CREATE INDEX games_by_status ON games (over, recency)",
    ),
)


class LaterVersion(Refusal):
    pass


def connect(path: Path) -> sqlite3.Connection:
    """Open the store, creating or migrating it as needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    db = _open(path)
    try:
        check_version(db, path)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        _prepare(db)
    except BaseException:
        db.close()
        raise
    return db


def mirror(path: Path) -> sqlite3.Connection:
    """A copy in memory, to play on while the disk takes no writes."""
    copy = _open(":memory:")
    if os.path.isfile(path):  # noqa: PTH113 (Path's own may raise)
        with closing(read_only(path)) as disk:
            check_version(disk, path)
            disk.backup(copy)
    _prepare(copy)
    return copy


def read_only(path: Path) -> sqlite3.Connection:
    """Reading a write-ahead log takes a shared file, unless no other program is considered."""
    address = f"{path.absolute().as_uri()}?mode=ro"
    db = _open(address, uri=True)
    try:
        version_of(db)
    except sqlite3.OperationalError:
        db.close()
        has_log = Path(f"{path}-wal").exists()
        db = _open(address + ("&vfs=unix-none" if has_log else "&immutable=1"), uri=True)
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
    except sqlite3.Error:
        db.close()
        raise
    return db


def check_version(db: sqlite3.Connection, path: Path) -> None:
    if version_of(db) > len(MIGRATIONS):
        raise LaterVersion(
            say("{file} is from a later version of Table Companion.", file=str(path))
        )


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
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def has_its_columns(db: sqlite3.Connection) -> bool:
    """SQLite cannot know that a damaged name is not the one that was meant."""
    query = """SELECT tables.name, columns.name
        FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns"""
    with closing(_open(":memory:")) as model:
        for migration in MIGRATIONS[: version_of(db)]:
            for statement in migration:
                model.execute(statement)
        return set(model.execute(query)) <= set(db.execute(query))


def _open(path: Path | str, *, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False, uri=uri)
    db.text_factory = partial(str, errors="replace")  # One bad byte must not hide other rows.
    return db


def _prepare(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA foreign_keys = ON")
    if version_of(db) == len(MIGRATIONS):
        return
    with transaction(db):
        # Asked again under the lock: another process may have just done the work.
        for migration in MIGRATIONS[version_of(db) :]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
