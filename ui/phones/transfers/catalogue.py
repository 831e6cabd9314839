"""What there is to download, and to teach photos to. It is read on the Table's thread."""

from contextlib import suppress

from companion.games import GAMES
from companion.games.shelf.shipped import shipped_ids
from companion.i18n import Refusal, Text, dotted
from companion.store.shelf import listing, own_files
from companion.store.store import Store

LATEST_GAMES = 30


def catalogue(store: Store) -> dict[str, dict[str, Text]]:
    """For each kind of transfer that is of something, the label of each thing by its id."""
    titles = {game: rules.title for game, rules in GAMES.items() if rules.cards}
    decks = {name: titles.get(name, name) for name in store.cards.decks()}
    files: dict[str, Text] = {game: game for game in (*own_files(store.library), *shipped_ids())}
    files |= {each.rules.id: each.rules.title for each in listing(store.library)}
    return {"record": _games(store), "deck": decks, "game-file": files, "photos": titles | decks}


def _games(store: Store) -> dict[str, Text]:
    games = {}
    for game in store.games.recent(LATEST_GAMES):
        with suppress(Refusal):  # A damaged game has no record.
            setup, day = game.setup(), f"{game.started.astimezone():%Y-%m-%d %H:%M}"
            title = setup.rules.title_for(setup.options)
            games[game.id] = dotted(day, title, ", ".join(game.players))  # A phone cuts the end.
    return games
