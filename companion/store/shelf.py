"""The shelf of game files: those that are shipped, and the players' own, kept in the library."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.files import located, plain
from companion.games import shipped_games
from companion.games.shelf.fields import known
from companion.games.shelf.file_writer import slug
from companion.games.shelf.loading import checked, rules_from
from companion.games.shelf.places import line_of
from companion.games.shelf.reader import text_of
from companion.games.shelf.rules import ShelfRules
from companion.games.shelf.shipped import shipped_ids, shipped_text
from companion.i18n import Refusal, say
from companion.store.library import Library

MOST_OWN_FILES = 200
_OWN_FILES = "game-files"


class Shelved(NamedTuple):
    rules: ShelfRules
    is_own: bool


class Added(NamedTuple):
    rules: ShelfRules
    replaces: bool
    """One of the players' files had this id. Games that began with it keep it."""


def own_files(library: Library) -> dict[str, str]:
    """Their texts, by id."""
    return library.drawer(_OWN_FILES, str)


def file_text(library: Library, game: str) -> str:
    own = own_files(library)
    game = known(game, [*shipped_ids(), *own])
    return shipped_text(game) if game in shipped_ids() else own[game]


def listing(library: Library, recent: Iterable[str] = (), players: int = 0) -> list[Shelved]:
    """Those that fit this many players come first: the `recent` ids in order, then by name."""
    library.reload()  # The command line may have added one.
    found = [Shelved(rules_from(shipped_text(game)), is_own=False) for game in shipped_ids()]
    for game, text in own_files(library).items():
        with suppress(Refusal):  # A file from a later version's backup hides no other.
            found += [] if game in shipped_ids() else [Shelved(rules_from(text), is_own=True)]
    recency = {game: place for place, game in enumerate(dict.fromkeys(recent))}

    def order(each: Shelved) -> tuple[bool, int, str]:
        is_unfit = bool(players) and players not in each.rules.players
        return is_unfit, recency.get(each.rules.id, len(recency)), plain(str(each.rules.title))

    return sorted(found, key=order)


def add_file(library: Library, data: bytes, path: Path) -> Added:
    """Check a file, run its examples and put it on the shelf. `path` names it in a refusal."""
    text = text_of(data, path)
    rules, own = checked(text, path), own_files(library)
    if rules.id in shipped_games():
        reason = say("“{id}” is the id of a game that is shipped: choose another", id=rules.id)
        raise Refusal(located(path, line_of(("id",), text), reason))
    if len(own.keys() - {rules.id}) >= MOST_OWN_FILES:
        raise Refusal(say("The shelf holds {most} files of your own.", most=MOST_OWN_FILES))
    library.remember(_OWN_FILES, rules.id, text)
    return Added(rules, replaces=rules.id in own)


def remove_file(library: Library, game: str) -> None:
    """Its saved games stay, since each carries the file."""
    if plain(game) in shipped_games():
        raise Refusal(say("“{id}” is shipped, and stays on the shelf.", id=plain(game)))
    if not (own := own_files(library)):
        raise Refusal(say("The shelf holds no file of your own."))
    library.forget(_OWN_FILES, known(game, own))


def new_id(library: Library, name: str) -> str:
    """For a game made on screen: its name, as an id that no game has."""
    stem, taken = slug(name, "-", 30) or "game", {*shipped_games(), *own_files(library)}
    numbered = (f"{stem}-{number}" for number in range(2, len(taken) + 2))
    return next(game for game in (stem, *numbered) if game not in taken)
