"""Whether a file is a sound store, and of which version. Nothing here changes it."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from companion.i18n import Message
from companion.store.checked import (
    Damaged,
    check_pages,
    check_rows,
    head,
    noticing_damage,
    unchecked,
)
from companion.store.database import (
    FAILURES,
    PAGE_BYTES,
    LaterVersion,
    read_only,
    transaction,
    version_of,
)
from companion.store.ledger import Head, Row, is_sound
from companion.store.schema import (
    FIRST_WITH_CHECKSUMS,
    Layout,
    definitions,
    definitions_of,
    latest,
    layouts,
    version_by_tables,
)

_JSON: dict[str, Any] = {
    **dict.fromkeys(("options", "standing", "action", "value"), Any),
    "players": tuple[str, ...],
    "log": tuple[Message, ...],
    "line": Message,
}
_KINDS = {"TEXT": str, "INTEGER": int, "REAL": float, "BLOB": bytes}
_MAY_BE_NULL = ("seat", "standing")
_WILD_BYTE, _WILD_NUMBER = 101, 2**16


@contextmanager
def examining(path: Path) -> Iterator[sqlite3.Connection]:
    """One moment of a file. Any sign of damage is raised as `Damaged`."""
    if not path.exists() or path.stat().st_size < PAGE_BYTES:
        raise Damaged("empty")  # SQLite would take it for new, and delete its log.
    with noticing_damage(), closing(read_only(path)) as db, transaction(db, "DEFERRED"):
        if version_of(db) < FIRST_WITH_CHECKSUMS:
            db.text_factory = partial(str, errors="surrogateescape")
        yield db


def checked_version(db: sqlite3.Connection, path: Path) -> int:
    """The header's, if the tables bear it out."""
    claimed = version_of(db)
    if claimed > latest() and not _is_worn(claimed, version_by_tables(db)):
        raise LaterVersion(path)
    if not 0 <= claimed <= latest() or not definitions_of(claimed) <= definitions(db):
        raise Damaged("the tables are not those of its version")
    if claimed < latest() and version_by_tables(db) not in (claimed, None):
        raise Damaged("the tables are not those of its version")
    if db.execute("PRAGMA auto_vacuum").fetchone()[0]:
        raise Damaged("header")
    return claimed


def check_whole(db: sqlite3.Connection, path: Path) -> None:
    version = checked_version(db, path)
    check_pages(db)
    if version == latest():
        check_rows(db)
        return
    for layout in layouts(version).values():
        if not all(seems_sound(layout, row) for row in unchecked(db, layout.name)):
            raise Damaged(f"{layout.name}: unreadable")


def damage(path: Path) -> str | None:
    """What is wrong anywhere in the file. It reads all of it."""
    try:
        with examining(path) as db:
            check_whole(db, path)
    except Damaged as error:
        return error.cause
    return None


def is_whole(path: Path) -> bool:
    """Sound, within reach, and of a version that is known."""
    with suppress(OSError, sqlite3.Error, LaterVersion):
        return damage(path) is None
    return False


def is_later(path: Path) -> bool:
    try:
        with suppress(OSError, sqlite3.Error, Damaged), examining(path) as db:
            checked_version(db, path)
    except LaterVersion:
        return True
    return False


def head_of(path: Path) -> Head | None:
    """None if it cannot be read, or the file is from before there was one."""
    with suppress(*FAILURES), examining(path) as db:
        if FIRST_WITH_CHECKSUMS <= version_of(db) <= latest():
            return head(db)
    return None


def is_empty(db: sqlite3.Connection) -> bool:
    tables = layouts(version_of(db)).keys() - {"head"}
    return not any(db.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone() for table in tables)


def seems_sound(layout: Layout, row: Row) -> bool:
    """A row from before checksums can only be asked to make sense."""
    if row.keys() != layout.types.keys():
        return False
    if "checksum" in row:
        return is_sound(layout, row)
    try:
        for column, value in row.items():
            if value is not None or column not in _MAY_BE_NULL:
                _make_sense_of(column, value, _KINDS[layout.types[column]])
    except (ValueError, zlib.error, msgspec.DecodeError):
        return False
    return "jpeg" not in row or hashlib.sha256(row["jpeg"]).hexdigest() == row["digest"]


def _make_sense_of(column: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise ValueError(column)
    if isinstance(value, str):
        text = value.encode()
        if column in _JSON:
            msgspec.json.decode(text, type=_JSON[column])
        elif column == "started":
            datetime.fromisoformat(value)
    elif isinstance(value, bytes) and column == "state":
        zlib.decompress(value)


def _is_worn(claimed: int, by_tables: int | None) -> bool:
    """The tables are those of a known version, and the number is one bit off, or wild."""
    if by_tables is None:
        return False
    wrong = claimed ^ by_tables
    one_byte = sum(map(bool, wrong.to_bytes(4))) == 1
    is_wild = claimed >= (_WILD_BYTE if one_byte else _WILD_NUMBER)
    return wrong.bit_count() == 1 or is_wild
