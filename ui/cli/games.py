"""`companion games`: list, export and import saved games."""

from collections.abc import Sequence
from pathlib import Path

import click

from companion.games import GAMES
from companion.i18n import Refusal, say
from companion.record import read_record, write_record
from companion.store.games import SavedGame
from ui.cli.output import json_option, print_json, print_lines
from ui.cli.storage import open_store


@click.group()
def games() -> None:
    """List, export and import saved games."""


@games.command("list")
@json_option
def list_games(as_json: bool) -> None:
    """List the saved games, the one played last first."""
    with open_store() as store:
        saved = list(store.games.recent())
    if as_json:
        print_json([_summary(game) for game in saved])
    elif saved:
        _print_table(saved)
    else:
        click.echo(say("No game has been saved yet."))


@games.command("export")
@click.argument("game_id", metavar="ID")
def export_game(game_id: str) -> None:
    """Print a game's record."""
    with open_store() as store:
        record = store.games.record(game_id)
    print_lines(write_record(record))


@games.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def import_game(file: Path) -> None:
    """Save a record as a new game, and print its id."""
    record = read_record(file)
    with open_store() as store:
        game_id = store.games.add(record)
    if store.writer.failure:
        raise Refusal(say("Nothing was imported: {cause}", cause=store.writer.failure))
    click.echo(game_id)


def _summary(game: SavedGame) -> dict[str, object]:
    return {
        "id": game.id,
        "game": game.game,
        "players": game.players,
        "status": "over" if game.over else "playing",
        "steps": game.cursor,
        "started": game.started,
    }


def _print_table(saved: Sequence[SavedGame]) -> None:
    from rich.console import Console
    from rich.table import Table

    headings = (say("Game"), say("Players"), say("Started"), say("Steps"), say("Status"))
    table = Table(box=None, pad_edge=False)
    table.add_column("ID", no_wrap=True)
    for heading in headings:
        table.add_column(str(heading))
    for game in saved:
        table.add_row(
            game.id,
            str(GAMES[game.game].title) if game.game in GAMES else game.game,
            ", ".join(game.players),
            f"{game.started.astimezone():%Y-%m-%d %H:%M}",
            str(game.cursor),
            str(say("Finished") if game.over else say("In progress")),
        )
    Console(markup=False, emoji=False, highlight=False).print(table)
