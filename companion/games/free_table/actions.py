from companion.games.shelf.actions import *  # noqa: F403
