"""La Traque: two to four factions hunt fugitives for influence and world domination."""
