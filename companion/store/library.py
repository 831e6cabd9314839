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
    """Named values in named drawers. It is small, so it is kept in memory.

    In the store, a drawer's column is called `shelf`, as it was released.
    """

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

    def drawers(self) -> set[str]:
        return {drawer for drawer, _ in self._values}

    def drawer(self, drawer: str, kind: type[T]) -> dict[str, T]:
        """A value that cannot be read is left out: the player will be asked for it again."""
        found = {}
        for (where, name), value in self._values.items():
            if where == drawer:
                with suppress(msgspec.DecodeError):
                    found[name] = msgspec.json.decode(value, type=kind)
        return found

    def remember(self, drawer: str, name: str, value: object) -> None:
        """Put a value in a drawer, after all the others."""
        self.change(drawer, {name: value})

    def forget(self, drawer: str, name: str) -> None:
        self.change(drawer, {name: None})

    def change(
        self, drawer: str, values: Mapping[str, object], also: Sequence[Statement] = ()
    ) -> None:
        """All of this is saved, or none of it. None forgets a value."""
        changes = [self._set(drawer, name, value) for name, value in values.items()]
        self._writer.submit([*changes, *also])

    def _set(self, drawer: str, name: str, value: object) -> Statement:
        self._values.pop((drawer, name), None)
        if value is None:
            return "DELETE FROM library WHERE shelf = ? AND name = ?", (drawer, name)
        text = self._values[drawer, name] = msgspec.json.encode(value).decode()
        return "REPLACE INTO library (shelf, name, value) VALUES (?, ?, ?)", (drawer, name, text)
