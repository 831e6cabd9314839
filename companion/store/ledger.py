"""What is written beside every row, so that damage shows and copies can be merged.

A row's `content` is the CRC of its values, its `serial` counts the writes to the store, and its
`checksum` is their sum. The `ledger` table has an entry for each key ever written, with that
content, or 0 once the row is deleted. The one row of `head` has the latest serial and the total
of the ledger. Triggers keep all this, so no statement has to.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import msgspec

from companion.store.schema import Layout, data_layouts, layouts

Row: TypeAlias = dict[str, Any]


class Head(NamedTuple):
    serial: int
    total: int
    floor: int
    """A restore undid whatever has a lower serial."""


def content(table: str, values: Sequence[object]) -> int:
    """Never 0."""
    return zlib.crc32(msgspec.msgpack.encode((table, values))) + 1


def content_of(layout: Layout, row: Row) -> int:
    return content(layout.name, [row[column] for column in layout.columns])


def is_sound(layout: Layout, row: Row) -> bool:
    serial = row["serial"]
    return isinstance(serial, int) and row["checksum"] == content_of(layout, row) + serial


def owner_and_item(layout: Layout, row: Row) -> tuple[object, object]:
    """A key, as the ledger has it."""
    owner, *item = (row[column] for column in layout.key)
    return owner, item[0] if item else ""


def teach_content(db: sqlite3.Connection) -> None:
    """Give a connection the functions that the statements below call."""

    @cache
    def kinds(table: str) -> list[str]:
        layout = layouts()[table]
        return [layout.types[column] for column in layout.columns]

    def from_sql(table: str, *values: object) -> int:
        return content(table, list(map(as_declared, kinds(table), values)))

    def insist(holds: int) -> None:
        if not holds:
            raise ValueError

    db.create_function("content_of", -1, from_sql, deterministic=True)
    db.create_function("insist", 1, insist)


def as_declared(kind: str, value: object) -> object:
    """A value as SQLite would hand it back from a column of this type."""
    if kind == "TEXT" and isinstance(value, bytes):
        return value.decode(errors="replace")
    return float(value) if kind == "REAL" and isinstance(value, int) else value


def keep_ledger(db: sqlite3.Connection) -> None:
    """From now on, for all that this connection writes. The triggers are not in the file."""
    db.execute("PRAGMA temp_store = MEMORY")
    for statement in _enter_triggers():
        db.execute(statement)
    for layout in data_layouts():
        for statement in _row_triggers(layout):
            db.execute(statement)


def restamp(db: sqlite3.Connection, shift: int) -> None:
    """Vouch for every row as it stands, and raise every serial by `shift`."""
    db.execute("DELETE FROM ledger WHERE content != 0")
    db.execute("UPDATE ledger SET serial = serial + ?", (shift,))
    for layout in data_layouts():
        serial = f"coalesce(nullif(serial, 0), rowid) + {shift}"
        db.execute(
            f"UPDATE {layout.name} SET serial = {serial}, checksum = {_content(layout)} + {serial}"
        )
        db.execute(
            f"""REPLACE INTO ledger SELECT '{layout.name}', {_key(layout)}, checksum - serial,
            serial, 0 FROM {layout.name}"""
        )
    db.execute(f"UPDATE ledger SET checksum = {_content(layouts()['ledger'])} + serial")
    db.execute(
        """UPDATE head SET total = (SELECT coalesce(sum(content), 0) FROM ledger),
        serial = max(serial + ?, (SELECT coalesce(max(serial), 0) FROM ledger))""",
        (shift,),
    )
    db.execute(_STAMP_HEAD)


_STAMP_HEAD = "UPDATE head SET checksum = content_of('head', total, floor) + serial"


def _enter_triggers() -> Iterable[str]:
    """An insert into the view `entered` is how one trigger calls another."""
    yield "CREATE TEMP VIEW entered (source, owner, item, content) AS SELECT 0, 0, 0, 0"
    yield f"""CREATE TEMP TRIGGER enter INSTEAD OF INSERT ON entered BEGIN
        SELECT insist(checksum = content_of('head', total, floor) + serial) FROM head;
        UPDATE head SET serial = serial + 1, total = total + NEW.content - coalesce((
            SELECT content FROM ledger
            WHERE source = NEW.source AND owner = NEW.owner AND item = NEW.item), 0);
        {_STAMP_HEAD};
        INSERT INTO ledger SELECT NEW.source, NEW.owner, NEW.item, NEW.content, serial,
            content_of('ledger', NEW.source, NEW.owner, NEW.item, NEW.content) + serial
            FROM head WHERE true ON CONFLICT DO UPDATE
            SET content = excluded.content, serial = excluded.serial, checksum = excluded.checksum;
    END"""


def _row_triggers(layout: Layout) -> Iterable[str]:
    name, update = layout.name, f"UPDATE OF {', '.join(layout.columns)}"
    erase = f"INSERT INTO entered SELECT '{name}', {_key(layout, 'OLD.')}, 0"
    stamp = f"""
        UPDATE {name} SET (serial, checksum) = (
            SELECT serial + 1, {_content(layout, f"{name}.")} + serial + 1 FROM head
        ) WHERE rowid = NEW.rowid;
        INSERT INTO entered SELECT '{name}', {_key(layout)}, checksum - serial FROM {name}
            WHERE rowid = NEW.rowid;"""
    yield f"CREATE TEMP TRIGGER {name}_insert AFTER INSERT ON {name} BEGIN {stamp} END"
    yield f"CREATE TEMP TRIGGER {name}_delete AFTER DELETE ON {name} BEGIN {erase}; END"
    # An update must not put a new checksum on old damage.
    yield f"""CREATE TEMP TRIGGER {name}_update AFTER {update} ON {name} BEGIN
        SELECT insist(OLD.checksum = {_content(layout, "OLD.")} + OLD.serial);
        {erase} WHERE ({_key(layout, "OLD.")}) != ({_key(layout, "NEW.")});
        {stamp}
    END"""


def _key(layout: Layout, of: str = "") -> str:
    owner, item = [*(of + column for column in layout.key), "''"][:2]
    return f"{owner}, {item}"


def _content(layout: Layout, of: str = "") -> str:
    """Text goes as bytes: Python would cut it at a NUL."""
    values = (
        f"CAST({of}{column} AS BLOB)" if layout.types[column] == "TEXT" else of + column
        for column in layout.columns
    )
    return f"content_of('{layout.name}', {', '.join(values)})"
