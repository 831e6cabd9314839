"""Builds one sound store out of several copies. For each key, the highest serial wins."""

import sqlite3
from collections.abc import Container, Iterable
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from companion.store.checked import Damaged
from companion.store.database import draft, migrate, transaction
from companion.store.ledger import Head, Row, content_of, owner_and_item, restamp
from companion.store.rescue import insert, looked_up, sound_rows
from companion.store.schema import BOOKKEEPING, Layout

_KEY = "source, owner, item"
_NO_HEAD = Head(serial=0, total=-1, floor=0)


class Loss(NamedTuple):
    """A row whose latest version is in no copy."""

    table: str
    owner: Any
    item: Any
    has_older: bool


class Merge:
    """Works in a folder of its own, so that no store is too large for memory.

    `wanted` is the ledger as it should be, and `found` has each version of each row.
    """

    def __init__(self, folder: Path) -> None:
        self._folder, self._copies = folder, 0
        self.head = _NO_HEAD
        self._db = db = draft(folder / "merge.db")
        db.execute(
            f"CREATE TABLE wanted ({_KEY}, content, serial, PRIMARY KEY ({_KEY})) WITHOUT ROWID"
        )
        db.execute(f"CREATE TABLE found ({_KEY}, content, serial, row, UNIQUE ({_KEY}, content))")

    def close(self) -> None:
        self._db.close()

    def expect(self, head: Head | None) -> None:
        """The store got at least this far."""
        self.head = max(self.head, head or _NO_HEAD)

    def take(self, path: Path) -> None:
        """All that this copy says. Give the newest first."""
        with transaction(self._db):
            for layout, row in self._rows(path):
                if layout.name == "head":
                    self.expect(Head(*(row[field] for field in Head._fields)))
                elif layout.name == "ledger":
                    self._want(*(row[column] for column in (*layout.columns, "serial")))
                else:
                    entry = _entry(layout, row)
                    self._want(*entry, row["serial"])
                    self._keep(entry, row)
            self._db.execute("DELETE FROM wanted WHERE serial < ?", (self.head.floor,))

    def borrow(self, path: Path) -> None:
        """Only the rows that are lacking, in whatever version this copy has them."""
        lacking = {loss[:3] for loss in self.losses()}
        with transaction(self._db):
            try:
                self._keep_any_of(lacking, looked_up(path, lacking))
            except (Damaged, sqlite3.OperationalError):
                self._keep_any_of(lacking, self._rows(path))

    def adds_up(self) -> bool:
        """The ledger is the one that the newest head speaks of: `losses` are all there are."""
        query = "SELECT coalesce(sum(content), 0), coalesce(max(serial), 0) FROM wanted"
        total, serial = self._db.execute(query).fetchone()
        return bool(total == self.head.total and serial <= self.head.serial)

    def losses(self) -> list[Loss]:
        query = f"""SELECT {_KEY}, EXISTS (
                SELECT 1 FROM found WHERE ({_KEY}) = (w.source, w.owner, w.item) AND serial >= ?
            ) FROM wanted AS w WHERE content != 0 AND NOT EXISTS (
                SELECT 1 FROM found
                WHERE ({_KEY}, content) = (w.source, w.owner, w.item, w.content)
            )"""
        return [Loss(*row) for row in self._db.execute(query, (self.head.floor,))]

    def write(self, path: Path, older: Iterable[Loss] = (), *, above: int = 0) -> None:
        """These losses get their older version. With `above`, no lower serial counts any more."""
        query = "SELECT coalesce(min(serial), 0), coalesce(max(serial), 0) FROM wanted"
        lowest, highest = self._db.execute(query).fetchone()
        shift = max(above, highest, self.head.serial) + 1 - lowest
        with closing(draft(path)) as store:
            migrate(store)
            with transaction(store):
                self._fill(store, older)
                floor = lowest + shift if above else self.head.floor
                store.execute("UPDATE head SET serial = ?, floor = ?", (highest, floor))
                restamp(store, shift)

    def _fill(self, store: sqlite3.Connection, older: Iterable[Loss]) -> None:
        exact = f"SELECT source, w.serial, row FROM wanted AS w JOIN found USING ({_KEY}, content)"
        for table, serial, row in self._db.execute(exact):
            insert(store, table, {**msgspec.msgpack.decode(row), "serial": serial})
        newest = f"""SELECT w.serial, row FROM wanted AS w JOIN found USING ({_KEY})
            WHERE ({_KEY}) = (?, ?, ?) ORDER BY found.serial DESC"""
        for loss in older:
            serial, row = self._db.execute(newest, loss[:3]).fetchone()
            insert(store, loss.table, {**msgspec.msgpack.decode(row), "serial": serial})
        deleted = self._db.execute("SELECT *, 0 FROM wanted WHERE content = 0")
        store.executemany("INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?)", deleted)

    def _rows(self, path: Path) -> Iterable[tuple[Layout, Row]]:
        self._copies += 1
        return sound_rows(path, self._copies - 1, self._folder / "migrated.db")

    def _keep_any_of(self, keys: Container[object], offered: Iterable[tuple[Layout, Row]]) -> None:
        for layout, row in offered:
            if layout.name not in BOOKKEEPING and (entry := _entry(layout, row))[:3] in keys:
                self._keep(entry, row)

    def _want(self, *entry: object) -> None:
        self._db.execute(
            """INSERT INTO wanted VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET content = excluded.content, serial = excluded.serial
            WHERE excluded.serial > serial""",
            entry,
        )

    def _keep(self, entry: tuple[object, ...], row: Row) -> None:
        self._db.execute(
            """INSERT INTO found VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET serial = excluded.serial WHERE excluded.serial > serial""",
            (*entry, row["serial"], msgspec.msgpack.encode(row)),
        )


def _entry(layout: Layout, row: Row) -> tuple[object, ...]:
    return layout.name, *owner_and_item(layout, row), content_of(layout, row)
