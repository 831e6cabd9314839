"""As in the box: your maze is orange with blue barriers, and your search blue with orange ones."""

from ui.touch.theme import Palette, rgb

PALETTE = Palette.of("071627 0e2742 1a3d63 2a5788")
ORANGE = rgb("ffa03c")

OWN_GRID, OWN_BARRIER = rgb("bd5510"), rgb("86d0ff")
SEARCH_GRID = rgb("1b5596")
DOT = rgb("ff6257")
FOUND_BARRIER = rgb("0b2f7a")
"""One of your own, which the other has met."""
