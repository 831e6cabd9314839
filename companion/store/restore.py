"""Puts a backup in the place of the store and the settings."""

import shutil
import zipfile
import zlib
from contextlib import closing, suppress
from pathlib import Path, PurePosixPath

from companion.files import writing
from companion.i18n import Message, Refusal, say
from companion.paths import Paths
from companion.store.archive import MOST_BYTES, too_large
from companion.store.backups import WHOLE, back_up, backups
from companion.store.checked import Damaged
from companion.store.database import FAILURES, LaterVersion, opening
from companion.store.health import examining, head_of, is_later
from companion.store.lock import replacing, using
from companion.store.losses import settle
from companion.store.merge import Merge
from companion.store.recovery import finish_replacing, known_heads, replace_store, workshop
from companion.store.schema import definitions

_DEEPEST = 3
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


def restore_archive(paths: Paths, path: Path) -> list[Message]:
    """Takes an automatic backup too. Returns what to tell the player."""
    with opening(path):
        path.open("rb").close()
    with opening(paths.store), replacing(paths.store), workshop(paths) as folder:
        finish_replacing(paths)
        is_zip = path.is_file() and zipfile.is_zipfile(path) and not _is_sqlite(path)
        source = _unzip(paths, path, folder) if is_zip else _copy(path, folder)
        news = _rebuild(paths, source, folder / "restored.db", path)
        aside = replace_store(paths, folder / "restored.db", "replaced")
        for file in (paths.settings, paths.spinner) if is_zip else ():
            _replace_setting(file, folder / file.name, aside)
    # So that no later mending has to fall back on a backup from before the restore.
    with suppress(*FAILURES), using(paths.store):
        for _ in range(WHOLE):
            back_up(paths, even_if_unchanged=True)
    if not aside.exists():
        return [say("Restored."), *news]
    return [say("Restored. What was there before is in {folder}.", folder=str(aside)), *news]


def _copy(path: Path, folder: Path) -> Path:
    """With its log. Merely reading a store would leave files beside it."""
    if not path.is_file():
        raise _no_backup(path, say("it is not a file"))
    if path.stat().st_size > MOST_BYTES:
        raise too_large(str(path))
    if Path(f"{path}-wal").exists():
        shutil.copyfile(f"{path}-wal", folder / "given-wal")
    return shutil.copyfile(path, folder / "given")


def _unzip(paths: Paths, path: Path, folder: Path) -> Path:
    """It may have been zipped again, or unzipped and zipped again, in a folder or not."""
    inner = path
    try:
        for depth in range(_DEEPEST):
            with zipfile.ZipFile(inner) as archive:
                entry = _the_backup_in(archive, paths.store.name, path)
                inner = _extract(archive, entry, folder / f"unzipped-{depth}", path)
                if _is_sqlite(inner) or not zipfile.is_zipfile(inner):
                    beside = {f"{entry}-wal": Path(f"{inner}-wal")}
                    for file in (paths.settings, paths.spinner):
                        beside[str(entry.with_name(file.name))] = folder / file.name
                    for name in beside.keys() & archive.namelist():
                        _extract(archive, PurePosixPath(name), beside[name], path)
                    return inner
    except _UNREADABLE as error:
        raise _no_backup(path, str(error)) from None
    raise _no_backup(path, say("it is zipped too many times over"))


def _the_backup_in(archive: zipfile.ZipFile, store: str, path: Path) -> PurePosixPath:
    names = (PurePosixPath(name) for name in archive.namelist() if not name.endswith("/"))
    files = [name for name in names if not name.name.startswith(".")]  # A Mac adds its own.
    stores = [name for name in files if name.name == store]
    nearest = min((len(name.parts) for name in stores), default=0)
    likely = [name for name in files if name.suffix.lower() in (".zip", ".db")]
    found = [name for name in stores if len(name.parts) == nearest] or likely
    if not stores and any(name.name == "deck.json" for name in files):
        line = say("{file} is a deck, and is not a backup: use “companion cards import”.")
        raise Refusal(line.given(file=str(path)))
    if len(found) == 1:
        return found[0]
    if found:
        raise _no_backup(path, say("it holds several: unzip it, and choose one"))
    raise _no_backup(path, say("it holds no {name}", name=store))


def _extract(archive: zipfile.ZipFile, entry: PurePosixPath, file: Path, path: Path) -> Path:
    if archive.getinfo(str(entry)).file_size > MOST_BYTES:
        raise too_large(str(path))
    with archive.open(str(entry)) as source, file.open("wb") as copy:
        shutil.copyfileobj(source, copy)
    return file


def _rebuild(paths: Paths, source: Path, store: Path, path: Path) -> list[Message]:
    """All of it or nothing, but for pictures: an older backup has to borrow those."""
    _check_kind(source, path)
    with closing(Merge(store.parent)) as merge:
        merge.take(source)
        if not merge.adds_up():
            raise _no_backup(path, say("part of it is missing"))
        beside = sorted(path.parent.glob("companion-*.db"), reverse=True)
        for lender in dict.fromkeys([*backups(paths), paths.store, *beside]):
            if merge.losses():
                merge.borrow(lender)
        losses = merge.losses()
        if any(loss.table != "pictures" for loss in losses):
            raise _no_backup(path, say("part of it is missing"))
        heads = filter(None, (*known_heads(paths), head_of(paths.store)))
        merge.write(store, above=max((head.serial for head in heads), default=1))
    return settle(store, losses, source)


def _check_kind(source: Path, path: Path) -> None:
    if not _is_sqlite(source):
        raise _no_backup(path, say("it is neither a whole ZIP file nor a database"))
    with suppress(Damaged), examining(source) as db:  # The merge will tell how bad damage is.
        if not any(each.startswith("CREATE TABLE steps ( game_id") for each in definitions(db)):
            line = say("{file} is another program’s database, and is not a backup.")
            raise Refusal(line.given(file=str(path)))
    if is_later(source):
        raise LaterVersion(path)


def _is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def _replace_setting(file: Path, new: Path, aside: Path) -> None:
    if file.exists():
        aside.mkdir(exist_ok=True)
        shutil.copyfile(file, aside / file.name)
    if not new.exists():
        file.unlink(missing_ok=True)
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    with new.open("rb") as source, writing(file) as copy:
        shutil.copyfileobj(source, copy)


def _no_backup(path: Path, cause: Message | str) -> Refusal:
    return Refusal(
        say(
            "{file} is damaged, or is not a backup ({cause}). Nothing has changed.",
            file=str(path),
            cause=cause,
        )
    )
