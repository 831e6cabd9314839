"""The free table: counters, turns, a timer, dice and a spinner, for any other game."""
