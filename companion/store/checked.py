"""Reads that notice a row that is changed, stale or missing, and the check of a whole file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from companion.i18n import Refusal, say
from companion.store.ledger import Head, Row, is_sound
from companion.store.schema import data_layouts, layouts

_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_TOOBIG,
    sqlite3.SQLITE_IOERR_READ,
    sqlite3.SQLITE_CORRUPT_INDEX,
    sqlite3.SQLITE_IOERR_CORRUPTFS,
)


class Damaged(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(say("The saved data is damaged: {cause}", cause=cause))
        self.cause = cause


@contextmanager
def noticing_damage() -> Iterator[None]:
    """A file that is locked, full or out of reach is not damaged: those errors pass."""
    try:
        yield
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) in _DAMAGE:
            raise Damaged(" ".join(str(error).split())) from None
        raise
    except (UnicodeDecodeError, MemoryError) as error:  # A damaged name, or a damaged length.
        raise Damaged(type(error).__name__) from None


def unchecked(
    db: sqlite3.Connection, table: str, clauses: str = "", *values: object
) -> Iterator[Row]:
    cursor = db.execute(f"SELECT * FROM {table} {clauses}", values)
    columns = [column for column, *_ in cursor.description]
    return (dict(zip(columns, row, strict=True)) for row in cursor)


def select(db: sqlite3.Connection, table: str, clauses: str = "", *values: object) -> Iterator[Row]:
    """Each row is sound. Only `rows` can tell that none is missing."""
    layout = layouts()[table]
    for row in unchecked(db, table, clauses, *values):
        if not is_sound(layout, row):
            raise Damaged(f"{table}: checksum")
        yield row


def rows(db: sqlite3.Connection, table: str, *key: object) -> Iterator[Row]:
    """Exactly the rows whose key starts so, in no given order. Read them to the end."""
    where = " AND ".join(
        ["WHERE true", *(f"{name} = ?" for name in layouts()[table].key[: len(key)])]
    )
    total = 0
    for row in select(db, table, where, *key):
        total += row["checksum"] - row["serial"]
        yield row
    if total != in_ledger(db, "total(content)", table, *key):
        raise Damaged(f"{table}: ledger")


def in_ledger(db: sqlite3.Connection, what: str, table: str, *key: object) -> object:
    """An aggregate over the entries of the rows whose key starts so."""
    where = " AND ".join(("source = ?", "owner = ?", "item = ?")[: 1 + len(key)])
    query = f"SELECT {what} FROM ledger WHERE {where} AND content != 0"
    return db.execute(query, (table, *key)).fetchone()[0]


def head(db: sqlite3.Connection) -> Head:
    found = list(select(db, "head"))
    if len(found) != 1:
        raise Damaged("head: missing")
    return Head(found[0]["serial"], found[0]["total"], found[0]["floor"])


def check_pages(db: sqlite3.Connection) -> None:
    (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(str(verdict).splitlines()[-1])


def check_rows(db: sqlite3.Connection) -> None:
    for layout in data_layouts():
        for _ in rows(db, layout.name):
            pass
    if sum(entry["content"] for entry in select(db, "ledger")) != head(db).total:
        raise Damaged("ledger: total")
