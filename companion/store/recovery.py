"""A damaged store is set aside, and a new one merged from what is sound in it and its backups."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count, filterfalse
from pathlib import Path

from companion.i18n import Message, say
from companion.paths import Paths
from companion.store.backups import backups
from companion.store.checked import Damaged, head
from companion.store.database import FAILURES, put_in_place
from companion.store.health import (
    check_whole,
    checked_version,
    examining,
    head_of,
    is_empty,
    is_later,
    is_whole,
)
from companion.store.ledger import Head
from companion.store.losses import older_will_do, settle
from companion.store.merge import Merge
from companion.store.schema import FIRST_WITH_CHECKSUMS, latest
from companion.store.witness import read_witness, write_witness

_ITS_FILES = ("-wal", "-shm", "-journal", "")
_REASONS = ("damaged", "replaced")


def needs_recovery(paths: Paths) -> bool:
    """A glance, which costs the same at any size. Only a store about to be migrated is read whole.

    One that is locked, out of reach or from a later version is not damaged.
    """
    try:
        _glance(paths)
    except Damaged:
        return True
    except FAILURES:
        return False
    return any(paths.beside_store(mark).exists() for mark in ("damage", *_REASONS))


def has_worn_header(paths: Paths) -> bool:
    """SQLite would take this for a read-only file. Not to be asked while the store is open."""
    with suppress(OSError), paths.store.open("rb") as file:
        return file.read(19)[18:] > b"\2"
    return False


def report_damage(paths: Paths) -> None:
    """To whoever can mend it first: the screen that is open, or the next start."""
    paths.beside_store("damage").touch()


def is_reported(paths: Paths) -> bool:
    return paths.beside_store("damage").exists()


def recover(paths: Paths) -> list[Message]:
    """Hold the `replacing` lock. Returns what to tell the player."""
    if finish_replacing(paths):
        line = say("A repair or a restore was cut short, and is now finished.")
        return [line, *(recover(paths) if needs_recovery(paths) else ())]
    was_there = paths.store.exists()
    with workshop(paths) as folder, closing(Merge(folder)) as merge:
        is_certain = _gather(paths, merge)
        losses, mended = merge.losses(), folder / "mended.db"
        merge.write(mended, older_will_do(losses))
        news = settle(mended, losses, paths.store)
        if not is_certain:
            news.append(say("What was played or taught most recently may be missing."))
        aside = replace_store(paths, mended, "damaged")
    if was_there:
        first = say("The saved data was damaged. It is set aside in {folder}.", folder=str(aside))
    else:
        first = say("The saved data had gone missing.")
    return [first, *(news or [say("It has been mended, and nothing is lost.")])]


def known_heads(paths: Paths) -> list[Head]:
    """The witness's, and that of the newest backup that has one."""
    newest = next(filter(None, map(head_of, backups(paths))), None)
    return list(filter(None, (read_witness(paths.store), newest)))


@contextmanager
def workshop(paths: Paths) -> Iterator[Path]:
    """Hold the `replacing` lock."""
    folder = paths.beside_store("work")
    clear_workshop(paths)
    folder.mkdir(parents=True)
    try:
        yield folder
    finally:
        clear_workshop(paths)


def clear_workshop(paths: Paths) -> None:
    shutil.rmtree(paths.beside_store("work"), ignore_errors=True)


def replace_store(paths: Paths, new: Path, why: str) -> Path:
    """Returns the folder in which the present store is set aside."""
    put_in_place(new, paths.beside_store(why))
    return _swap(paths, why)


def finish_replacing(paths: Paths) -> bool:
    """A new store that was ready when the plug was pulled goes in now."""
    why = next((why for why in _REASONS if paths.beside_store(why).exists()), None)
    return bool(why and _swap(paths, why))


def _swap(paths: Paths, why: str) -> Path:
    folders = (paths.data / f"{why}-{number}" for number in count(1))
    aside = next(folder for folder in folders if not (folder / paths.store.name).exists())
    for file in (Path(f"{paths.store}{suffix}") for suffix in _ITS_FILES):
        if file.exists():
            aside.mkdir(exist_ok=True)
            file.replace(aside / file.name)
    paths.beside_store("damage").unlink(missing_ok=True)
    new_head = head_of(paths.beside_store(why))
    put_in_place(paths.beside_store(why), paths.store)
    if new_head:
        write_witness(paths.store, new_head)
    return aside


def _glance(paths: Paths) -> None:
    # These first: the store may move on meanwhile.
    reached = max((each.serial for each in known_heads(paths)), default=0)
    if not paths.store.exists() or not paths.store.stat().st_size:
        if reached or backups(paths):
            raise Damaged("missing")
        return
    with examining(paths.store) as db:
        version = checked_version(db, paths.store)
        if reached > (head(db).serial if version >= FIRST_WITH_CHECKSUMS else 0):
            raise Damaged("gone backwards")
        if version < latest():
            check_whole(db, paths.store)
        if not reached and is_empty(db) and any(map(_holds_something, backups(paths))):
            raise Damaged("empty")


def _holds_something(backup: Path) -> bool:
    with suppress(*FAILURES), examining(backup) as db:
        checked_version(db, backup)
        return not is_empty(db)
    return False


def _gather(paths: Paths, merge: Merge) -> bool:
    """Backups have their say until the ledger is known. After that they only lend rows.

    Returns whether the merge knows of all that it lacks. A backup's head is no proof of that.
    """
    merge.expect(read_witness(paths.store))
    merge.take(paths.store)
    own, known = merge.head, known_heads(paths)
    merge.expect(max(known, default=None))
    is_known = bool(known) and merge.adds_up()
    within_reach = (backup for backup in backups(paths) if os.access(backup, os.R_OK))
    for backup in filterfalse(is_later, within_reach):
        if not is_known:
            merge.take(backup)
            is_known = merge.adds_up() or (_holds_something(backup) and is_whole(backup))
        elif merge.losses():
            merge.borrow(backup)
    return merge.head == own and merge.adds_up()
