"""Le Traqueur: each player hides a fugitive in a maze, and feels a way through the other."""

PLAYERS = range(2, 3)
