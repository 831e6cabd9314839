"""Automatic copies of the store. An SD card may lie about a sync, so the log is not enough.

The newest two are whole. An older one leaves out the pictures that the newest has, and borrows
them back if it is restored.
"""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.paths import Paths
from companion.store.checked import Damaged, head
from companion.store.database import FAILURES, draft, put_in_place, transaction
from companion.store.health import check_whole, damage, examining, head_of, is_empty
from companion.store.lock import backing_up

WHOLE = 2
_LATEST_KEPT = 3
_SPANS = (5, 30, 180)
_SPARE_BYTES = 2_000_000
"""Left free for the game in progress."""
_LEFT_OUT = "jpeg = x''"
_SAME_PICTURE = "deck = ? AND digest = ? AND checksum - serial = ?"


def backups(paths: Paths) -> list[Path]:
    """The latest first, by number: a Pi's date may jump."""
    numbered = (path for path in paths.backups.glob("companion-*.db") if _number(path))
    return sorted(numbered, key=_number, reverse=True)


def back_up(paths: Paths, *, even_if_unchanged: bool = False) -> None:
    """Raises `Damaged` rather than copy a store that is damaged or behind its newest backup."""
    with backing_up(paths.store):
        _draft_of(paths).unlink(missing_ok=True)  # A kill may have left one.
        older = backups(paths)
        if not (_has_changed(paths, older) or even_if_unchanged):
            return
        paths.backups.mkdir(exist_ok=True)
        _make_room(paths, older)
        number = _number(older[0]) + 1 if older else 1
        with _writing(paths, paths.backups / f"companion-{number:06}.db") as copy:
            with examining(paths.store) as store:
                store.backup(copy)
            copy.execute("PRAGMA journal_mode = OFF")  # It has taken the store's.
            check_whole(copy, paths.store)
        _thin_out(paths)


def worth_keeping(numbers: Sequence[int]) -> set[int]:
    """The latest, and for each span the first of this run of numbers and of the one before."""
    newest_first = sorted(numbers, reverse=True)
    kept = set(newest_first[:_LATEST_KEPT])
    for span in _SPANS:
        firsts = {number // span: number for number in newest_first}
        kept.update(list(firsts.values())[:2])
    return kept


def _has_changed(paths: Paths, older: list[Path]) -> bool:
    newest = head_of(older[0]) if older else None
    with examining(paths.store) as db:
        now = head(db)
        if newest and newest.serial > now.serial:
            raise Damaged("gone backwards")
        return now != newest and bool(older or not is_empty(db))


def _make_room(paths: Paths, older: list[Path]) -> None:
    """The oldest go first: never the whole ones, and none for a backup that could not be made."""
    with examining(paths.store) as db:
        (size,) = db.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()
    lacking = size + _SPARE_BYTES - shutil.disk_usage(paths.backups).free
    if lacking <= 0:
        return
    spare = {path: path.stat().st_size for path in reversed(older[WHOLE:])}
    if lacking > sum(spare.values()):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    if fault := damage(paths.store):
        raise Damaged(fault)
    for path, freed in spare.items():
        if lacking > 0:
            path.unlink()
            lacking -= freed


def _thin_out(paths: Paths) -> None:
    present = backups(paths)
    kept = worth_keeping([_number(path) for path in present])
    for place, path in enumerate(present):
        # The new backup stands. What cannot be tidied now stays as it is.
        with suppress(*FAILURES):
            if _number(path) not in kept:
                for older in present[place + 1 : place + 2]:
                    _hand_down(paths, path, older, present[0])
                path.unlink()
            elif place >= WHOLE:
                _leave_out_pictures(paths, path, present[0])


def _leave_out_pictures(paths: Paths, backup: Path, newest: Path) -> None:
    held = _pictures(backup)
    if shared := held and held & _pictures(newest):
        leave_out = f"UPDATE pictures SET {_LEFT_OUT}, worked = x'' WHERE {_SAME_PICTURE}"
        with _rewriting(paths, backup) as db:
            db.executemany(leave_out, shared)


def _hand_down(paths: Paths, doomed: Path, older: Path, newest: Path) -> None:
    """Pictures that have since been forgotten must not go with the last backup to hold them."""
    if needed := (_pictures(doomed) - _pictures(newest)) & _pictures(older, _LEFT_OUT):
        read = f"SELECT jpeg, worked FROM pictures WHERE {_SAME_PICTURE}"
        write = f"UPDATE pictures SET jpeg = ?, worked = ? WHERE {_SAME_PICTURE}"
        with _rewriting(paths, older) as db, examining(doomed) as source:
            for picture in needed:
                for held in source.execute(read, picture):
                    db.execute(write, (*held, *picture))


def _pictures(backup: Path, which: str = "length(jpeg)") -> set[tuple[object, ...]]:
    """Empty for a backup that is damaged, or from before checksums: it is left as it is."""
    with suppress(*FAILURES), examining(backup) as db:
        query = f"SELECT deck, digest, checksum - serial FROM pictures WHERE {which}"
        return set(db.execute(query))
    return set()


@contextmanager
def _rewriting(paths: Paths, backup: Path) -> Iterator[sqlite3.Connection]:
    with _writing(paths, backup) as db:
        with examining(backup) as source:
            source.backup(db)
        with transaction(db):
            yield db
        db.execute("VACUUM")


@contextmanager
def _writing(paths: Paths, backup: Path) -> Iterator[sqlite3.Connection]:
    """Whole, or not there."""
    try:
        with closing(draft(_draft_of(paths))) as db:
            yield db
        put_in_place(_draft_of(paths), backup)
    finally:
        _draft_of(paths).unlink(missing_ok=True)


def _draft_of(paths: Paths) -> Path:
    return paths.backups / "draft.new"


def _number(path: Path) -> int:
    digits = path.stem.removeprefix("companion-")
    return int(digits) if digits.isdecimal() else 0
