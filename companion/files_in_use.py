"""Keeps a command's output off the files that the device lives on."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from companion.i18n import Refusal, say
from companion.paths import Paths


def check_not_in_use(path: Path, paths: Paths) -> None:
    """By whatever name or link it is reached, and whether or not it exists yet."""
    in_use = set(_identities(*_files_in_use(paths)))
    entry, target = Path(os.path.realpath(path.parent), path.name), Path(os.path.realpath(path))
    places = {entry, *entry.parents, target, *target.parents}
    if in_use & set(_identities(*places)) or any(_goes_with(paths.store, each) for each in places):
        raise Refusal(say("{file} is in use: choose another name.", file=str(path)))


def _files_in_use(paths: Paths) -> Iterator[Path]:
    """Whatever `Paths` names, so that a new file is safe from the day it is added there."""
    for name, member in vars(Paths).items():
        if isinstance(member, property):
            path = getattr(paths, name)
            yield from (path, *path.glob("*"))
    for folder in ("", "*/"):  # A store that is set aside goes into a folder.
        yield from paths.data.glob(f"{folder}{paths.store.name}*")


def _goes_with(store: Path, file: Path) -> bool:
    """Such as its -wal, which comes and goes."""
    stores = Path(os.path.realpath(store.parent), store.name), os.path.realpath(store)
    return str(file).startswith(tuple(f"{each}-" for each in stores))


def _identities(*files: Path) -> Iterator[object]:
    """A file's real name, and its inode, which hard links and other mounts share."""
    for file in files:
        yield os.path.realpath(file)
        with suppress(OSError):
            status = file.stat()
            yield status.st_dev, status.st_ino
