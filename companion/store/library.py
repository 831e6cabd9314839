"""Values that the players entered once and want back: a weapon's dice, a way of playing."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

import msgspec

from companion.store.checked import Damaged, rows, unchecked
from companion.store.ledger import is_sound
from companion.store.schema import layouts
from companion.store.writer import Statement, Writer

T = TypeVar("T")


class Library:
    """Named values on named shelves. It is small, so it is kept in memory."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._values: dict[tuple[str, str], str] = {}
        self.reload()

    def reload(self) -> None:
        """Take in what another program has written."""
        self._writer.flush()
        try:
            found = self._writer.read(lambda db: list(rows(db, "library")))
        except Damaged:  # It could not be mended: a damaged value costs only itself.
            found = self._writer.read(lambda db: list(unchecked(db, "library")))
            found = [row for row in found if is_sound(layouts()["library"], row)]
        found.sort(key=lambda row: row["serial"])
        self._values = {(row["shelf"], row["name"]): row["value"] for row in found}

    def shelves(self) -> set[str]:
        return {shelf for shelf, _ in self._values}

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
        self.change(shelf, {name: value})

    def forget(self, shelf: str, name: str) -> None:
        self.change(shelf, {name: None})

    def change(
        self, shelf: str, values: Mapping[str, object], also: Sequence[Statement] = ()
    ) -> None:
        """All of this is saved, or none of it. None forgets a value."""
        changes = [self._set(shelf, name, value) for name, value in values.items()]
        self._writer.submit([*changes, *also])

    def _set(self, shelf: str, name: str, value: object) -> Statement:
        self._values.pop((shelf, name), None)
        if value is None:
            return "DELETE FROM library WHERE shelf = ? AND name = ?", (shelf, name)
        text = self._values[shelf, name] = msgspec.json.encode(value).decode()
        return "REPLACE INTO library (shelf, name, value) VALUES (?, ?, ?)", (shelf, name, text)
