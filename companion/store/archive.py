"""Everything on the device as one file: a ZIP of the store, the settings and the spinner."""

import os
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import IO

from companion.files import writing
from companion.i18n import Refusal, say
from companion.paths import Paths
from companion.store.database import draft, opening
from companion.store.health import check_whole, examining

MOST_BYTES = 2_000_000_000
"""Of each file in a backup, as it is written and as it is read."""


def write_archive(paths: Paths, path: Path) -> None:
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
            writing(path) as output,
            zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        ):
            for name, source in files.items():
                with archive.open(name, "w") as entry:
                    shutil.copyfileobj(source, entry)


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


def too_large(file: str) -> Refusal:
    return Refusal(
        say("{file} is too large for a backup: over {n} MB.", file=file, n=MOST_BYTES // 10**6)
    )
