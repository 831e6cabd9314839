"""A damaged store is set aside, the latest backup restored, and whatever is newer rescued."""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from companion.home import Home
from companion.reading import write_file
from companion.store.backups import backups, damage, snapshot
from companion.store.database import connect, opening, read_only, transaction
from companion.words import Message, say, say_n

_ITS_FILES = ("-wal", "-shm", "")


def needs_recovery(home: Home) -> bool:
    """An empty file is a new store, unless there are backups to say otherwise."""
    if not os.path.isfile(home.store):  # noqa: PTH113 (Path's own may raise)
        return False
    emptied = home.store.stat().st_size == 0 and bool(backups(home))
    return emptied or damage(home.store) is not None


def recover(home: Home) -> list[Message]:
    """No other program may have the store open. Returns what to tell the player."""
    with opening(home.store):
        backup = next((path for path in backups(home) if damage(path) is None), None)
        mended = home.store.with_name("mended.db")
        for suffix in _ITS_FILES:
            Path(f"{mended}{suffix}").unlink(missing_ok=True)
        if backup:
            snapshot(backup, mended)
        with closing(connect(mended)) as db:
            rescued = _rescue(home.store, db)
        aside = replace_store(home, mended, "damaged")
    return [
        say("The saved data was damaged. It is set aside in {folder}.", folder=str(aside)),
        _loss(backup, rescued),
    ]


def replace_store(home: Home, new: Path, why: str) -> Path:
    """The present store is copied into a new folder first, so that one or the other is always
    in place. Returns that folder."""
    folders = (home.data / f"{why}-{number}" for number in count(1))
    aside = next(folder for folder in folders if not folder.exists())
    aside.mkdir(parents=True)
    for file in (Path(f"{home.store}{suffix}") for suffix in _ITS_FILES):
        if file.exists():
            write_file(aside / file.name, file.read_bytes())
    for suffix in _ITS_FILES[:-1]:
        Path(f"{home.store}{suffix}").unlink(missing_ok=True)
    new.replace(home.store)
    return aside


def _loss(backup: Path | None, rescued: int) -> Message:
    saved = say_n(
        "{n} game could still be read, and is kept",
        "{n} games could still be read, and are kept",
        rescued,
    )
    if backup is None:
        return say("There was no backup. {saved}. Everything else is missing.", saved=saved)
    date = f"{datetime.fromtimestamp(backup.stat().st_mtime):%Y-%m-%d %H:%M}"
    if not rescued:
        return say(
            "The backup of {date} is restored. What was played or taught since then is missing.",
            date=date,
        )
    return say(
        "The backup of {date} is restored, and {saved}. Anything else since then may be missing.",
        date=date,
        saved=saved,
    )


def _rescue(damaged: Path, db: sqlite3.Connection) -> int:
    """Copies over the backup each game that reads whole, and each card that reads at all."""
    rescued = 0
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(read_only(damaged)) as old:
        db.execute("PRAGMA synchronous = OFF")
        for game in list(_readable(old, "games")):
            with suppress(sqlite3.Error, ValueError), transaction(db):
                _copy_game(old, db, game)
                rescued += 1
        for table in ("library", "pictures"):
            with suppress(sqlite3.Error), transaction(db):
                for row in _readable(old, table):
                    _put(db, table, row)
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return rescued


def _copy_game(old: sqlite3.Connection, db: sqlite3.Connection, game: Sequence[object]) -> None:
    db.execute("DELETE FROM games WHERE id = ?", game[:1])
    _put(db, "games", game)
    for table in ("steps", "notes", "sand"):
        for row in old.execute(f"SELECT * FROM {table} WHERE game_id = ?", game[:1]):
            _put(db, table, row)
    states = db.execute(
        "SELECT state FROM steps JOIN games ON id = game_id WHERE id = ? AND number <= cursor",
        game[:1],
    ).fetchall()
    (cursor,) = db.execute("SELECT cursor FROM games WHERE id = ?", game[:1]).fetchone()
    try:
        if len([zlib.decompress(state) for (state,) in states]) != cursor + 1:
            raise ValueError("steps are missing")
    except (zlib.error, TypeError) as error:
        raise ValueError from error


def _readable(old: sqlite3.Connection, table: str) -> Iterator[Sequence[object]]:
    with suppress(sqlite3.Error):
        yield from old.execute(f"SELECT * FROM {table}")


def _put(db: sqlite3.Connection, table: str, row: Sequence[object]) -> None:
    db.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
