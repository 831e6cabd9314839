"""Copies, from a damaged store over its backup, each game that reads whole and each sound card."""

import hashlib
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from companion.store.database import read_only, transaction

Row: TypeAlias = dict[str, Any]

_UNSOUND = (sqlite3.Error, zlib.error, msgspec.DecodeError, KeyError, TypeError, ValueError)
_JSON = ("players", "options", "action", "log", "line", "value")


def rescue(damaged: Path, db: sqlite3.Connection) -> int:
    """Returns how many games it saved."""
    games = 0
    db.execute("PRAGMA synchronous = OFF")
    with suppress(*_UNSOUND), closing(read_only(damaged)) as old:
        games = _each(db, old, "games", lambda game: _copy_game(old, db, game))
        _each(db, old, "library", lambda row: _copy(db, "library", row))
        _each(db, old, "pictures", lambda row: _copy(db, "pictures", row))
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return games


def _each(
    db: sqlite3.Connection, old: sqlite3.Connection, table: str, copy: Callable[[Row], None]
) -> int:
    copied = 0
    with suppress(*_UNSOUND):
        for row in _rows(old.execute(f"SELECT * FROM {table}")):
            with suppress(*_UNSOUND):
                with transaction(db):
                    copy(row)
                copied += 1
    return copied


def _copy_game(old: sqlite3.Connection, db: sqlite3.Connection, game: Row) -> None:
    key = (game["id"],)
    db.execute("DELETE FROM games WHERE id = ?", key)
    _copy(db, "games", game)
    for table in ("steps", "notes", "sand"):
        for row in _rows(old.execute(f"SELECT * FROM {table} WHERE game_id = ?", key)):
            _copy(db, table, row)
    numbers = {
        number for (number,) in db.execute("SELECT number FROM steps WHERE game_id = ?", key)
    }
    if game["cursor"] >= len(numbers) or numbers != set(range(len(numbers))):
        raise ValueError("steps are missing")


def _copy(db: sqlite3.Connection, table: str, row: Row) -> None:
    for column in row.keys() & _JSON:
        msgspec.json.decode(row[column])
    if "state" in row:
        zlib.decompress(row["state"])
    if "jpeg" in row and hashlib.sha256(row["jpeg"]).hexdigest() != row["digest"]:
        raise ValueError("the picture is damaged")
    if any(isinstance(value, str) and "\ufffd" in value for value in row.values()):
        raise ValueError("the text is damaged")
    columns = ", ".join(f'"{column}"' for column in row)
    db.execute(
        f"REPLACE INTO {table} ({columns}) VALUES ({', '.join('?' * len(row))})", [*row.values()]
    )


def _rows(cursor: sqlite3.Cursor) -> Iterator[Row]:
    columns = [column for column, *_ in cursor.description]
    return (dict(zip(columns, row, strict=True)) for row in cursor)
