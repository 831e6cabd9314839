"""A damaged store is set aside, the latest backup restored, and whatever is newer rescued."""

import os
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from companion.files import write_file
from companion.i18n import Message, say, say_n
from companion.paths import Paths
from companion.store.backups import backups, damage, snapshot
from companion.store.database import connect, opening
from companion.store.rescue import rescue

_ITS_FILES = ("-wal", "-shm", "")


def needs_recovery(paths: Paths) -> bool:
    """A missing or empty file is a new store, unless there are backups to say otherwise."""
    if os.path.isfile(paths.store) and paths.store.stat().st_size:  # noqa: PTH113 (Path's may raise)
        return damage(paths.store) is not None
    return bool(backups(paths))


def recover(paths: Paths) -> list[Message]:
    """No other program may have the store open. Returns what to tell the player."""
    with opening(paths.store):
        backup = next((path for path in backups(paths) if damage(path) is None), None)
        mended = paths.store.with_name("mended.db")
        for suffix in _ITS_FILES:
            Path(f"{mended}{suffix}").unlink(missing_ok=True)
        if backup:
            snapshot(backup, mended)
        with closing(connect(mended)) as db:
            rescued = rescue(paths.store, db)
        was_there = paths.store.exists()
        aside = replace_store(paths, mended, "damaged")
    if not was_there:
        return [say("The saved data had gone missing."), _loss(backup, rescued)]
    return [
        say("The saved data was damaged. It is set aside in {folder}.", folder=str(aside)),
        _loss(backup, rescued),
    ]


def replace_store(paths: Paths, new: Path, why: str) -> Path:
    """The present store is copied into a new folder first, so that one or the other is always
    in place. Returns that folder."""
    folders = (paths.data / f"{why}-{number}" for number in count(1))
    aside = next(folder for folder in folders if not folder.exists())
    aside.mkdir(parents=True)
    for file in (Path(f"{paths.store}{suffix}") for suffix in _ITS_FILES):
        if file.exists():
            write_file(aside / file.name, file.read_bytes())
    for suffix in _ITS_FILES[:-1]:
        Path(f"{paths.store}{suffix}").unlink(missing_ok=True)
    new.replace(paths.store)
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
