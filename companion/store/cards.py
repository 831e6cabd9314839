"""The card library: what each card says, and the pictures by which the camera knows it.

A card may have either without the other. A weapon typed in by hand has no picture yet.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from companion.engine.cards import Card
from companion.games import GAMES
from companion.store.checked import Damaged, in_ledger, rows
from companion.store.library import Library
from companion.store.writer import Statement, Writer

_DRAWER = "cards/"


class Picture(NamedTuple):
    digest: str
    name: str
    jpeg: bytes
    version: int
    worked: bytes
    """What this `version` of the reader worked out from the JPEG."""


class Cards:
    def __init__(self, writer: Writer, library: Library) -> None:
        self._writer, self._library = writer, library

    def decks(self) -> list[str]:
        drawers = (each for each in self._library.drawers() if each.startswith(_DRAWER))
        pictured = (deck for deck, _, _ in self._writer.read(_labels))
        return sorted({*pictured, *(drawer.removeprefix(_DRAWER) for drawer in drawers)})

    def values(self, deck: str) -> dict[str, Card]:
        catalogue = GAMES[deck].cards if deck in GAMES else None
        return self._library.drawer(_DRAWER + deck, catalogue.any_card) if catalogue else {}

    def count(self, deck: str) -> int:
        return len({*self.values(deck), *(name for _, name in self.digests(deck))})

    def digests(self, deck: str) -> list[tuple[str, str]]:
        labels = self._writer.read(_labels)
        return sorted((digest, name) for of, digest, name in labels if of == deck)

    def pictures(self, deck: str) -> list[Picture]:
        """In the order in which they were saved."""
        found = self._writer.read(lambda db: list(rows(db, "pictures", deck)))
        found.sort(key=lambda row: row["serial"])
        return [Picture(*(row[field] for field in Picture._fields)) for row in found]

    def save(
        self,
        deck: str,
        values: Mapping[str, Card | None],
        pictures: Iterable[Picture] = (),
        dropped: Iterable[Picture] = (),
    ) -> None:
        """All at once, or not at all."""
        drop = "DELETE FROM pictures WHERE deck = ? AND digest = ?"
        statements: list[Statement] = [(drop, (deck, each.digest)) for each in dropped]
        add = """REPLACE INTO pictures (deck, digest, name, jpeg, version, worked)
            VALUES (?, ?, ?, ?, ?, ?)"""
        statements += [(add, (deck, *each)) for each in pictures]
        self._library.change(_DRAWER + deck, values, statements)

    def rework(self, deck: str, picture: Picture) -> None:
        update = "UPDATE pictures SET version = ?, worked = ? WHERE deck = ? AND digest = ?"
        values = picture.version, picture.worked, deck, picture.digest
        self._library.change(_DRAWER + deck, {}, [(update, values)])

    def forget(self, deck: str, name: str) -> None:
        pictures = "DELETE FROM pictures WHERE deck = ? AND name = ?", (deck, name)
        self._library.change(_DRAWER + deck, {name: None}, [pictures])


def _labels(db: sqlite3.Connection) -> set[tuple[str, str, str]]:
    """A checksum would take reading every picture. The table and its index check each other."""
    query = "SELECT deck, digest, name FROM pictures"
    labels = set(db.execute(f"{query} NOT INDEXED"))
    indexed = set(db.execute(f"{query} INDEXED BY pictures_by_name"))
    if labels != indexed or len(labels) != in_ledger(db, "count(*)", "pictures"):
        raise Damaged("pictures: index")
    return labels
