"""Opening the store from the command line, and `companion backup` and `restore`."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from companion.files_in_use import check_not_in_use
from companion.i18n import Message, say
from companion.paths import Paths
from companion.store.checked import Damaged
from companion.store.keeper import Keeper
from companion.store.lock import only_screen
from companion.store.store import Store
from ui.cli.output import echo, file_argument


@contextmanager
def open_store() -> Iterator[Store]:
    """It is mended as needed, and backed up afterwards if anything has changed."""
    with closing(Keeper(Paths.find(), lambda call: call(), _warn)) as keeper:
        yield keeper.store
    if keeper.warning and not keeper.store.writer.failure:
        _warn([keeper.warning])


@click.command()
@file_argument
def backup(file: Path) -> None:
    """Write all games, cards and settings to one file."""
    from companion.store.archive import write_archive

    check_not_in_use(file, Paths.find())
    with open_store() as store:
        try:
            write_archive(Paths.find(), file)
        except Damaged:
            if not store.writer.mend():
                raise
            write_archive(Paths.find(), file)
    echo(say("Everything is in {file}.", file=str(file)))


@click.command()
@file_argument
def restore(file: Path) -> None:
    """Replace all games, cards and settings with those of a backup."""
    from companion.store.restore import restore_archive

    paths = Paths.find()
    with only_screen(paths.lock):
        done, *losses = restore_archive(paths, file)
    echo(done)
    _warn(losses)


def _warn(lines: Iterable[Message]) -> None:
    for line in lines:
        echo(line, err=True)
