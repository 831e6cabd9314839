"""The card library: what each card says, and the pictures by which the camera knows it.

A card may have either without the other. A weapon typed in by hand has no picture yet.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from companion.engine.cards import Card
from companion.games import GAMES
from companion.store.library import Library
from companion.store.writer import Statement, Writer

_SHELF = "cards/"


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
        shelves = (each for each in self._library.shelves() if each.startswith(_SHELF))
        pictured = (deck for (deck,) in self._writer.query("SELECT DISTINCT deck FROM pictures"))
        return sorted({*pictured, *(shelf.removeprefix(_SHELF) for shelf in shelves)})

    def values(self, deck: str) -> dict[str, Card]:
        catalogue = GAMES[deck].cards if deck in GAMES else None
        return self._library.shelf(_SHELF + deck, catalogue.any_card) if catalogue else {}

    def count(self, deck: str) -> int:
        pictured = self._writer.query("SELECT DISTINCT name FROM pictures WHERE deck = ?", deck)
        return len({*self.values(deck), *(name for (name,) in pictured)})

    def digests(self, deck: str) -> list[tuple[str, str]]:
        query = "SELECT digest, name FROM pictures WHERE deck = ? ORDER BY digest"
        return self._writer.query(
            query,
            deck,
        ).fetchall()

    def pictures(self, deck: str) -> list[Picture]:
        query = """SELECT digest, name, jpeg, version, worked FROM pictures
            WHERE deck = ? ORDER BY rowid"""
        return [
            Picture(*row)
            for row in self._writer.query(
                query,
                deck,
            )
        ]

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
        statements += [
            ("REPLACE INTO pictures VALUES (?, ?, ?, ?, ?, ?)", (deck, *each)) for each in pictures
        ]
        self._library.change(_SHELF + deck, values, statements)

    def rework(self, deck: str, picture: Picture) -> None:
        update = "UPDATE pictures SET version = ?, worked = ? WHERE deck = ? AND digest = ?"
        values = picture.version, picture.worked, deck, picture.digest
        self._library.change(_SHELF + deck, {}, [(update, values)])

    def forget(self, deck: str, name: str) -> None:
        pictures = "DELETE FROM pictures WHERE deck = ? AND name = ?", (deck, name)
        self._library.change(_SHELF + deck, {name: None}, [pictures])
