"""Traqué: one or two players climb a tower held by terrorists, against the clock."""

PLAYERS = range(1, 3)
