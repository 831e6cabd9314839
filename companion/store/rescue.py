"""The sound rows of any copy of the store, however damaged or old, in today's shape."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from companion.store.checked import Damaged, rows, select, unchecked
from companion.store.database import FAILURES, draft, migrate, transaction, version_of
from companion.store.health import examining, is_whole, seems_sound
from companion.store.ledger import Row, as_declared, is_sound, owner_and_item
from companion.store.pages import records
from companion.store.schema import (
    BOOKKEEPING,
    FIRST_WITH_CHECKSUMS,
    Layout,
    apply_migrations,
    latest,
    layouts,
    version_by_tables,
)

_SERIALS_OF_A_COPY = 2**32


def sound_rows(path: Path, age: int, scratch: Path) -> Iterator[tuple[Layout, Row]]:
    """`age` counts the copies that are newer: it orders those that have no serials."""
    version = _version(path)
    return _from_pages(path) if version == latest() else _migrated(path, version, age, scratch)


def looked_up(path: Path, keys: Iterable[Sequence[Any]]) -> Iterator[tuple[Layout, Row]]:
    """Much quicker for a few rows, but it raises `Damaged` at any doubt. Keys are the ledger's."""
    with examining(path) as db:
        if version_of(db) != latest():
            raise Damaged("version")
        for table, *key in keys:
            layout = layouts()[table]
            yield from ((layout, row) for row in rows(db, table, *key[: len(layout.key)]))


def insert(db: sqlite3.Connection, table: str, row: Row) -> None:
    marks = ", ".join("?" * len(row))
    db.execute(f"REPLACE INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])


def _version(path: Path) -> int:
    with suppress(*FAILURES), examining(path) as db:
        db.execute("PRAGMA writable_schema = ON")  # Read a file that is cut short all the same.
        version = version_by_tables(db) or version_of(db)
        if 0 < version < latest() and (version_by_tables(db) or not _has_ledger(db)):
            return version
    return latest()


def _has_ledger(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM sqlite_schema WHERE name = 'ledger'").fetchone())


def _from_pages(path: Path) -> Iterator[tuple[Layout, Row]]:
    """A record does not name its table. Its checksum does."""
    by_width = defaultdict(list)
    for layout in layouts().values():
        by_width[len(layout.types)].append(layout)
    for rowid, values in records(path):
        for layout in by_width.get(len(values), ()):
            row = dict(
                zip(layout.types, map(as_declared, layout.types.values(), values), strict=True)
            )
            if len(layout.key) == 1 and row[layout.key[0]] is None:  # An INTEGER PRIMARY KEY
                row[layout.key[0]] = rowid
            if is_sound(layout, row):
                yield layout, row
                break


def _migrated(path: Path, version: int, age: int, scratch: Path) -> Iterator[tuple[Layout, Row]]:
    scratch.unlink(missing_ok=True)
    with closing(draft(scratch)) as db:
        apply_migrations(db, 0, version)
        with transaction(db):
            yield from _copy_sound(path, version, db)
        migrate(db)
        shift = age * _SERIALS_OF_A_COPY if version < FIRST_WITH_CHECKSUMS else 0
        for layout in layouts().values():
            if layout.name != "head" or is_whole(path):  # Only then is its total true.
                for row in select(db, layout.name):
                    yield layout, {**row, "serial": row["serial"] - shift}


def _copy_sound(path: Path, version: int, db: sqlite3.Connection) -> Iterator[tuple[Layout, Row]]:
    """Yields for each damaged row a ledger entry that any other outranks, so that it is missed."""
    for layout in layouts(version).values():
        for row in _reachable(path, layout):
            place = {"rowid": row.pop("rowid")} if "rowid" in row else {}
            if seems_sound(layout, row):
                insert(db, layout.name, {**place, **row})
            elif layout.name not in BOOKKEEPING and layout.key and row.keys() >= {*layout.key}:
                owner, item = map(_printable, owner_and_item(layout, row))
                entry = {"source": layout.name, "owner": owner, "item": item}
                yield layouts()["ledger"], {**entry, "content": -1, "serial": 1}


def _reachable(path: Path, layout: Layout) -> Iterator[Row]:
    """From each end, as far as the damage."""
    is_ledger = layout.name == "ledger"
    source = layout.name if is_ledger else f"(SELECT rowid, * FROM {layout.name})"
    for order in ("ASC", "DESC"):
        with suppress(Damaged, OSError), examining(path) as db:
            db.execute("PRAGMA writable_schema = ON")
            yield from unchecked(db, source, f"ORDER BY 1 {order}")
            return


def _printable(value: object) -> object:
    return value if isinstance(value, int) else str(value).encode(errors="replace").decode()
