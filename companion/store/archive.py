"""Everything on the device as one file: a ZIP of the store, the settings and the spinner."""

import io
import os
import shutil
import tempfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from companion.files import MOST_TOML_BYTES, write_file
from companion.i18n import Refusal, say
from companion.paths import Paths
from companion.store.backups import damage, snapshot
from companion.store.database import check_version, opening, read_only, version_of
from companion.store.recovery import replace_store

MOST_STORE_BYTES = 2_000_000_000


def write_archive(paths: Paths, path: Path) -> None:
    if path.resolve() in (paths.store.resolve(), paths.settings.resolve(), paths.spinner.resolve()):
        raise Refusal(say("{file} is in use: choose another name.", file=str(path)))
    data = io.BytesIO()
    with (
        tempfile.TemporaryDirectory() as scratch,
        zipfile.ZipFile(
            data, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive,
    ):
        copy = Path(scratch, paths.store.name)
        with opening(paths.store):
            snapshot(paths.store, copy)
        for file in (copy, paths.settings, paths.spinner):
            if file.exists():
                archive.write(file, file.name)
    write_file(path, data.getvalue())


def restore_archive(paths: Paths, path: Path) -> Path:
    """Takes an automatic backup too. Returns the folder in which what was there is set aside."""
    new = paths.store.with_name("restored.db")
    try:
        with opening(path):
            path.open("rb").close()
        with opening(paths.store):
            settings = _unpack(paths, path, new)
            _check(new, path)
            aside = replace_store(paths, new, "replaced")
    finally:
        for suffix in ("", "-wal", "-shm"):
            Path(f"{new}{suffix}").unlink(missing_ok=True)
    for file, data in settings.items():
        if file.exists():
            write_file(aside / file.name, file.read_bytes())
        file.unlink(missing_ok=True) if data is None else write_file(file, data, parents=True)
    return aside


def _unpack(paths: Paths, path: Path, store: Path) -> dict[Path, bytes | None]:
    store.parent.mkdir(parents=True, exist_ok=True)
    if not zipfile.is_zipfile(path):
        _check_size(path.stat().st_size, MOST_STORE_BYTES, path)
        if fault := damage(path) or (not path.stat().st_size and "empty"):
            raise _no_backup(path, fault)
        snapshot(path, store)  # Not a copy of the file: its latest steps may be in its log.
        return {}
    try:
        with zipfile.ZipFile(path) as archive:
            for entry in archive.infolist():
                most = MOST_STORE_BYTES if entry.filename == paths.store.name else MOST_TOML_BYTES
                _check_size(entry.file_size, most, path)
            with archive.open(paths.store.name) as source, store.open("wb") as copy:
                shutil.copyfileobj(source, copy)
                copy.flush()
                os.fsync(copy.fileno())
            held = archive.namelist()
            return {
                file: archive.read(file.name) if file.name in held else None
                for file in (paths.settings, paths.spinner)
            }
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError) as error:
        raise _no_backup(path, str(error)) from None


def _check(store: Path, path: Path) -> None:
    if fault := damage(store):
        raise _no_backup(path, fault)
    with closing(read_only(store)) as db:
        check_version(db, path)
        if not version_of(db):
            raise _no_backup(path, "empty")


def _check_size(size: int, most: int, path: Path) -> None:
    if size > most:
        raise _no_backup(path, f"> {most} B")


def _no_backup(path: Path, cause: str) -> Refusal:
    return Refusal(
        say(
            "{file} is damaged, or is not a backup ({cause}). Nothing has changed.",
            file=str(path),
            cause=cause,
        )
    )
