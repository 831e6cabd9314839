"""Everything on the device as one file: a ZIP of the store, the settings and the spinner."""

import os
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import IO

from companion.files import unwritable
from companion.i18n import Refusal, say
from companion.paths import Paths
from companion.store.database import draft, opening, put_in_place
from companion.store.health import check_whole, examining

MOST_BYTES = 2_000_000_000
"""Of each file in a backup, as it is written and as it is read."""


def write_archive(paths: Paths, path: Path) -> None:
    if _is_the_devices(paths, path):
        raise Refusal(say("{file} is in use: choose another name.", file=str(path)))
    with ExitStack() as stack:
        with opening(paths.store):
            files = {paths.store.name: stack.enter_context(_nameless_copy(paths.store))}
        for file in filter(Path.exists, (paths.settings, paths.spinner)):
            with opening(file):
                files[file.name] = stack.enter_context(file.open("rb"))
        for name, source in files.items():
            if os.fstat(source.fileno()).st_size > MOST_BYTES:
                raise too_large(name)
        with (
            streaming_to(path) as output,
            zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        ):
            for name, source in files.items():
                with archive.open(name, "w") as entry:
                    shutil.copyfileobj(source, entry)


def _is_the_devices(paths: Paths, path: Path) -> bool:
    path = path.resolve()
    named = (paths.settings, paths.spinner, paths.lock, paths.log)
    is_the_stores = path.parent == paths.data.resolve() and path.name.startswith(paths.store.name)
    is_a_backup = path.parent == paths.backups.resolve() and path.match("companion-*.db")
    return is_the_stores or is_a_backup or path in map(Path.resolve, named)


@contextmanager
def _nameless_copy(store: Path) -> Iterator[IO[bytes]]:
    """Its name goes before it is filled, so that a kill leaves nothing behind."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        file = stack.enter_context(Path(folder, store.name).open("w+b"))
        with closing(draft(file.name)) as copy, examining(store) as source:
            shutil.rmtree(folder, ignore_errors=True)
            check_whole(source, store)
            source.backup(copy)
        yield file


@contextmanager
def streaming_to(path: Path) -> Iterator[IO[bytes]]:
    """Whole or not at all, and as a stream. Standard output, say, must not be replaced."""
    try:
        target = path if path.exists() and not path.is_file() else Path(f"{path}.new")
        try:
            with target.open("wb") as file:
                yield file
            if target != path:
                put_in_place(target, path)
        finally:
            if target != path:
                target.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from None


def too_large(file: str) -> Refusal:
    return Refusal(
        say("{file} is too large for a backup: over {n} MB.", file=file, n=MOST_BYTES // 10**6)
    )
