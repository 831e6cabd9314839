"""The tables of each version. Checking, mending and backups learn them from here alone."""

import sqlite3
from contextlib import closing
from functools import cache
from typing import NamedTuple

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
    (
        """CREATE TABLE head (
            total INTEGER NOT NULL,
            floor INTEGER NOT NULL
        )""",
        "INSERT INTO head VALUES (0, 0)",
        """CREATE TABLE ledger (
            source   TEXT NOT NULL,
            owner    NOT NULL,
            item     NOT NULL,
            content  INTEGER NOT NULL,
            serial   INTEGER NOT NULL,
            checksum INTEGER NOT NULL,
            PRIMARY KEY (source, owner, item)
        ) WITHOUT ROWID""",
        "ALTER TABLE notes ADD COLUMN number INTEGER NOT NULL DEFAULT 0",
        "UPDATE notes SET number = rowid",
        "DROP INDEX notes_by_game",
        "CREATE UNIQUE INDEX notes_by_game ON notes (game_id, number)",
        "ALTER TABLE games ADD COLUMN people TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE games ADD COLUMN origin TEXT",
        "ALTER TABLE games ADD COLUMN dated INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE time_taken (
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            seat    INTEGER NOT NULL,
            seconds REAL NOT NULL,
            PRIMARY KEY (game_id, seat)
        )""",
        """INSERT INTO time_taken
            SELECT game_id, seat, sum(seconds) FROM steps JOIN games ON id = game_id
            WHERE number <= cursor AND seat IS NOT NULL GROUP BY game_id, seat""",
        "ALTER TABLE steps DROP COLUMN seat",
        "ALTER TABLE steps DROP COLUMN seconds",
    ),
)

FIRST_WITH_CHECKSUMS = 3
BOOKKEEPING = ("head", "ledger")
_STAMP = ("serial", "checksum")


class Layout(NamedTuple):
    """One table."""

    name: str
    types: dict[str, str]
    """Of every column, in the file's order."""
    columns: tuple[str, ...]
    """All but `serial` and `checksum`."""
    key: tuple[str, ...]


def latest() -> int:
    return len(MIGRATIONS)


def apply_migrations(db: sqlite3.Connection, start: int, end: int) -> None:
    for version in range(start + 1, end + 1):
        for statement in MIGRATIONS[version - 1]:
            db.execute(statement)
        if version >= FIRST_WITH_CHECKSUMS:
            _add_stamps(db)
    db.execute(f"PRAGMA user_version = {end}")


def layouts(version: int | None = None) -> dict[str, Layout]:
    return _model(latest() if version is None else version)[0]


def data_layouts() -> list[Layout]:
    return [layout for name, layout in layouts().items() if name not in BOOKKEEPING]


def definitions(db: sqlite3.Connection) -> set[str]:
    query = "SELECT sql FROM sqlite_schema WHERE type != 'trigger' AND name NOT LIKE 'sqlite%'"
    return {" ".join(str(sql).split()) for (sql,) in db.execute(query)}


def definitions_of(version: int) -> set[str]:
    return _model(version)[1]


def version_by_tables(db: sqlite3.Connection) -> int | None:
    """Whatever the header says. None if they are not exactly those of a known version."""
    found = definitions(db)
    return next((n for n in range(latest(), -1, -1) if definitions_of(n) == found), None)


@cache
def _model(version: int) -> tuple[dict[str, Layout], set[str]]:
    with closing(sqlite3.connect(":memory:")) as db:
        apply_migrations(db, 0, version)
        return {name: _layout(db, name) for name in _tables(db)}, definitions(db)


def _layout(db: sqlite3.Connection, table: str) -> Layout:
    types = _types(db, table)
    query = "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk"
    unique = """SELECT info.name FROM pragma_index_list(?) AS list,
        pragma_index_info(list.name) AS info WHERE list."unique" ORDER BY seqno"""
    key = db.execute(query, (table,)).fetchall() or db.execute(unique, (table,)).fetchall()
    columns = tuple(column for column in types if column not in _STAMP)
    return Layout(table, types, columns, tuple(name for (name,) in key))


def _add_stamps(db: sqlite3.Connection) -> None:
    for table in _tables(db):
        if "checksum" not in _types(db, table):
            for column in _STAMP:
                db.execute(f"ALTER TABLE {table} ADD COLUMN {column} INTEGER NOT NULL DEFAULT 0")


def _tables(db: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query)]


def _types(db: sqlite3.Connection, table: str) -> dict[str, str]:
    return dict(db.execute("SELECT name, type FROM pragma_table_info(?)", (table,)))
