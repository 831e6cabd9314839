"""Opening the store from the command line, and `companion backup` and `restore`."""

from pathlib import Path

import click

from companion.i18n import say
from companion.paths import Paths
from companion.store.archive import restore_archive, write_archive
from companion.store.lock import only_screen
from companion.store.recovery import needs_recovery, recover
from companion.store.store import Store

_FILE = click.argument("file", type=click.Path(path_type=Path, readable=False))


def open_store() -> Store:
    paths = Paths.find()
    if needs_recovery(paths):
        with only_screen(paths.lock):
            for line in recover(paths):
                click.echo(line, err=True)
    return Store(paths.store)


@click.command()
@_FILE
def backup(file: Path) -> None:
    """Write all games, cards and settings to one file."""
    with open_store():
        write_archive(Paths.find(), file)
    click.echo(say("Everything is in {file}.", file=str(file)))


@click.command()
@_FILE
def restore(file: Path) -> None:
    """Replace all games, cards and settings with those of a backup."""
    paths = Paths.find()
    with only_screen(paths.lock):
        aside = restore_archive(paths, file)
    click.echo(say("Restored. What was there before is in {folder}.", folder=str(aside)))
