"""`companion games`: list, export, import and count saved games."""

from collections.abc import Sequence
from pathlib import Path

import click
from msgspec.structs import replace

from companion.i18n import Refusal, say
from companion.record import read_record, write_record
from companion.scores import Tally, showings, tallies
from companion.store.game_rows import SavedGame
from companion.store.store import own_game_files
from ui.cli.output import echo, file_argument, json_option, print_json, print_lines, print_table
from ui.cli.storage import open_store


@click.group()
def games() -> None:
    """List, export, import and count saved games."""


@games.command("list")
@json_option
def list_games(as_json: bool) -> None:
    """List the saved games, the one played last first."""
    with open_store() as store:
        saved = list(store.games.recent())
    if as_json:
        print_json([_summary(game) for game in saved])
    elif saved:
        headings = "ID", say("Game"), say("Players"), say("Started"), say("Steps"), say("Status")
        print_table(headings, map(_row, saved))
    else:
        echo(say("No game has been saved yet."))


@games.command("export")
@click.argument("game_id", metavar="ID")
def export_game(game_id: str) -> None:
    """Print a game's record."""
    with open_store() as store:
        record = store.games.record(game_id)
    print_lines(write_record(record))


@games.command("import")
@file_argument
def import_game(file: Path) -> None:
    """Save a record as a new game, and print its id."""
    record = read_record(file, own_game_files)
    with open_store() as store:
        original = store.games.original_of(record)
        game_id = store.games.add(replace(record, origin=original.origin) if original else record)
    if store.writer.failure:
        raise Refusal(say("Nothing was imported: {cause}", cause=store.writer.failure))
    if original:
        echo(
            say(
                "This game is already here, as {id}. It counts once in the scores.", id=original.id
            ),
            err=True,
        )
    echo(game_id)


@games.command()
@json_option
def scores(as_json: bool) -> None:
    """Count each person's finished games, and their wins."""
    with open_store() as store:
        counted = tallies(
            showings(store.history.results()), lambda each: (each.result.game, each.person.id)
        )
    counted.sort(key=lambda tally: tally.latest.result.game)
    if as_json:
        print_json(list(map(_score, counted)))
    elif counted:
        headings = say("Game"), say("Player"), say("Games"), say("Wins")
        print_table(
            headings,
            ((t.latest.result.rules.title, t.name, t.plays, t.wins) for t in counted),
        )
    else:
        echo(say("No game has been finished yet."))


def _score(tally: Tally) -> dict[str, object]:
    return {
        "game": tally.latest.result.game,
        "player": tally.name,
        "person": tally.latest.person.id,
        "plays": tally.plays,
        "wins": tally.wins,
    }


def _summary(game: SavedGame) -> dict[str, object]:
    return {
        "id": game.id,
        "game": game.game,
        "players": game.players,
        "status": "over" if game.over else "playing",
        "steps": game.cursor,
        "started": game.started,
    }


def _row(game: SavedGame) -> Sequence[object]:
    return (
        game.id,
        game.title,
        ", ".join(game.players),
        f"{game.started.astimezone():%Y-%m-%d %H:%M}",
        game.cursor,
        say("Finished") if game.over else say("In progress"),
    )
