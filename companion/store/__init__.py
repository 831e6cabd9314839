"""Saved games and remembered values, in one SQLite file."""
