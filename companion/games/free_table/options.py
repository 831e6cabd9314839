from companion.games.shelf.options import *  # noqa: F403
