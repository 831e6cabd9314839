"""Keeps a command's output off the files that the device lives on."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from companion.i18n import Refusal, say
from companion.paths import Paths

_SQLITE_SUFFIXES = ("", "-wal", "-shm", "-journal")


def check_not_own(path: Path, paths: Paths) -> None:
    """By whatever name or link it is reached, and whether or not it exists yet."""
    own = set(_identities(*_own_files(paths)))
    entry = Path(os.path.realpath(path.parent), path.name)
    target = Path(os.path.realpath(path))
    if not own.isdisjoint(_identities(entry, *entry.parents, target, *target.parents)):
        raise Refusal(say("{file} is in use: choose another name.", file=str(path)))


def _own_files(paths: Paths) -> Iterator[Path]:
    """Whatever `Paths` names, so that a new file is safe from the day it is added there."""
    for name, member in vars(Paths).items():
        if isinstance(member, property):
            path = getattr(paths, name)
            for base in (path, os.path.realpath(path)):
                yield from (Path(f"{base}{suffix}") for suffix in _SQLITE_SUFFIXES)
            yield from path.glob("*")
    yield from paths.data.glob(f"*/{paths.store.name}*")  # Stores that were set aside.


def _identities(*files: Path) -> Iterator[object]:
    """A file's real name, and its inode, which hard links and other mounts share."""
    for file in files:
        yield os.path.realpath(file)
        with suppress(OSError):
            status = file.stat()
            yield status.st_dev, status.st_ino
