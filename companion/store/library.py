"""Values that the players entered once and want back: a weapon's dice, a way of playing."""

import sqlite3
from contextlib import suppress
from typing import TypeVar

import msgspec

from companion.store.writer import Writer

T = TypeVar("T")


class Library:
    """Named values on named shelves. It is small, so it is read once and kept in memory."""

    def __init__(self, db: sqlite3.Connection, writer: Writer) -> None:
        self._writer = writer
        rows = db.execute("SELECT shelf, name, value FROM library ORDER BY rowid")
        self._values: dict[tuple[str, str], str] = {(row[0], row[1]): row[2] for row in rows}

    def shelf(self, shelf: str, kind: type[T]) -> dict[str, T]:
        """A value that cannot be read is left out: the player will be asked for it again."""
        found = {}
        for (on, name), value in self._values.items():
            if on == shelf:
                with suppress(msgspec.DecodeError):
                    found[name] = msgspec.json.decode(value, type=kind)
        return found

    def remember(self, shelf: str, name: str, value: object) -> None:
        """Put a value on a shelf, after all the others."""
        self._values.pop((shelf, name), None)
        text = self._values[shelf, name] = msgspec.json.encode(value).decode()
        self._writer.submit([("REPLACE INTO library VALUES (?, ?, ?)", (shelf, name, text))])

    def forget(self, shelf: str, name: str) -> None:
        self._values.pop((shelf, name), None)
        self._writer.submit([("DELETE FROM library WHERE shelf = ? AND name = ?", (shelf, name))])
