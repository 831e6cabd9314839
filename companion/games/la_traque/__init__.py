"""La Traque: two to four factions hunt fugitives for influence and world domination."""

PLAYERS = range(2, 5)
