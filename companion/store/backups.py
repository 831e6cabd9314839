"""Automatic copies of the store. An SD card may lie about a sync, so the log is not enough."""

import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from companion.paths import Paths
from companion.store.database import MIGRATIONS, has_its_columns, read_only, version_of

KEPT = 5

logger = logging.getLogger(__name__)


def backups(paths: Paths) -> list[Path]:
    """The latest first, by number: a Pi's date may jump."""
    numbered = (path for path in paths.backups.glob("companion-*.db") if _number(path))
    return sorted(numbered, key=_number, reverse=True)


def back_up(paths: Paths) -> None:
    """A failure is only logged, and leaves the older ones as they are."""
    try:
        older = backups(paths)
        number = _number(older[0]) + 1 if older else 1
        snapshot(paths.store, paths.backups / f"companion-{number:06}.db")
        for path in older[KEPT - 1 :]:
            path.unlink()
    except (OSError, sqlite3.Error) as error:
        logger.warning("No backup was made: %s", error)


def snapshot(store: Path, path: Path) -> None:
    """One file, whole and sound or not there, though the store is in use."""
    draft = path.with_name("draft.new")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        draft.unlink(missing_ok=True)
        with closing(read_only(store)) as source, closing(sqlite3.connect(draft)) as copy:
            if not version_of(source):
                raise sqlite3.DatabaseError("the store is empty")
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        if fault := damage(draft):
            raise sqlite3.DatabaseError(fault)
        draft.replace(path)
        _sync(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def damage(store: Path) -> str | None:
    """What is wrong with the file itself. One that is locked or out of reach is not damaged."""
    try:
        with closing(read_only(store)) as db:
            if version_of(db) > len(MIGRATIONS):
                return None
            verdict = str(db.execute("PRAGMA integrity_check(1)").fetchone()[0])
            if not has_its_columns(db):
                return "a column is missing"
    except sqlite3.DatabaseError as error:
        broken = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
        return str(error) if error.sqlite_errorcode & 0xFF in broken else None
    except UnicodeDecodeError as error:
        return str(error)
    return None if verdict == "ok" else verdict


def _number(path: Path) -> int:
    digits = path.stem.removeprefix("companion-")
    return int(digits) if digits.isdecimal() else 0


def _sync(folder: Path) -> None:
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
