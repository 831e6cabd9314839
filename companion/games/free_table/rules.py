from companion.games.shelf.turns import *  # noqa: F403
