from companion.games.shelf.reminder import *  # noqa: F403
