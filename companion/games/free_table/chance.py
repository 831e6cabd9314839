from companion.games.shelf.chance import *  # noqa: F403
