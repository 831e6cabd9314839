"""From a game file's text to the rules that play it."""

from functools import lru_cache
from pathlib import Path

from companion.games.shelf.examples import check_in_play
from companion.games.shelf.reader import mistakes_in, read_game_file
from companion.games.shelf.rules import ShelfRules


@lru_cache(maxsize=128)
def rules_from(text: str) -> ShelfRules:
    """For a file that was checked before: one from the shelf, a record or a saved game."""
    return ShelfRules(read_game_file(text, Path("game.toml")), text)


def checked(text: str, path: Path) -> ShelfRules:
    """Its examples are run too. A refusal names `path` and the line."""
    rules = ShelfRules(read_game_file(text, path), text)
    with mistakes_in(text, path):
        check_in_play(rules)
    return rules
