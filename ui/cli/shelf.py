"""`companion shelf`: list, show, check, add and remove game files.

Each command imports the shelf itself, so that no other command waits for it.
"""

from pathlib import Path

import click

from companion.files import MOST_TOML_BYTES, reading
from companion.games import shipped_games
from companion.i18n import Refusal, say, say_n
from companion.store.store import Store
from ui.cli.output import echo, file_argument, json_option, print_json, print_lines, print_table
from ui.cli.storage import open_store

_id = click.argument("game", metavar="ID")


@click.group()
def shelf() -> None:
    """List, show, check, add and remove game files."""


@shelf.command("list")
@json_option
def list_files(as_json: bool) -> None:
    """List the games on the shelf."""
    from companion.store.shelf import listing

    with open_store() as store:
        found = listing(store.library)
    if as_json:
        print_json(
            [
                {
                    "id": rules.id,
                    "name": str(rules.title),
                    "kind": rules.game.kind,
                    "players": [rules.players[0], rules.players[-1]],
                    "own": is_own,
                }
                for rules, is_own in found
            ]
        )
        return
    rows = (
        (
            rules.id,
            rules.title,
            "–".join(map(str, rules.game.players)),
            say("Yes") if is_own else "",
        )
        for rules, is_own in found
    )
    print_table(("ID", say("Game"), say("Players"), say("Your own")), rows)


@shelf.command()
@_id
def show(game: str) -> None:
    """Print a game's file."""
    from companion.store.shelf import file_text

    with open_store() as store:
        text = file_text(store.library, game)
    print_lines(text.removesuffix("\n").expandtabs(2).split("\n"))


@shelf.command()
@file_argument
def check(file: Path) -> None:
    """Look for mistakes in a game file, and run its examples."""
    from companion.games.shelf.checks import doubtful_score
    from companion.games.shelf.loading import checked
    from companion.games.shelf.reader import text_of

    rules = checked(text_of(_bytes_of(file), file), file)
    line = say("{game}: no mistake found. It has no example to run.")
    if count := len(rules.game.example):
        line = say_n(
            "{game}: no mistake found, and {n} example is right.",
            "{game}: no mistake found, and {n} examples are right.",
            count,
        )
    echo(line.given(game=rules.title))
    if rules.id in shipped_games():
        echo(say("“{id}” is the id of a game that is shipped: choose another", id=rules.id))
    if not count and (name := doubtful_score(rules.game)):
        echo(say("“score” under [player.{name}] counts for that field alone.", name=name))


@shelf.command()
@file_argument
def add(file: Path) -> None:
    """Check a game file, and put it on the shelf."""
    from companion.store.shelf import add_file

    data = _bytes_of(file)
    with open_store() as store:
        rules, replaces = add_file(store.library, data, file)
    _check_saved(store)
    line = say("{game} is on the shelf, as {id}.")
    if replaces:
        line = say("{game} replaces the earlier {id} on the shelf.")
    echo(line.given(game=rules.title, id=rules.id))


@shelf.command()
@_id
def remove(game: str) -> None:
    """Take one of your own files off the shelf. Its saved games stay."""
    from companion.store.shelf import remove_file

    with open_store() as store:
        remove_file(store.library, game)
    _check_saved(store)
    echo(say("{id} is off the shelf. Its saved games stay.", id=game))


def _bytes_of(file: Path) -> bytes:
    """No more than it takes to know that it is too large."""
    with reading(file) as opened:
        return opened.read(MOST_TOML_BYTES + 1)


def _check_saved(store: Store) -> None:
    if store.writer.failure:
        raise Refusal(say("The shelf is as it was: {cause}", cause=store.writer.failure))
