"""The browns of an old case file, a colour for each faction, and one for each influence."""

from companion.games.la_traque.state import Category, Faction
from ui.touch import theme
from ui.touch.theme import Colour, Palette, rgb

PALETTE = Palette.of("1c1812 2d271d 463e31 625743")
MANILA = rgb("dcc69a")

FACTIONS: dict[Faction, Colour] = {
    "usa": rgb("72b4f7"),
    "cccp": rgb("f9867b"),
    "tzaar": rgb("f0d35e"),
    "reseau": rgb("bba0f0"),
}
CATEGORIES: dict[Category, Colour] = {
    "military": rgb("a3d687"),
    "science": rgb("7fd8e6"),
    "politics": rgb("f5b57e"),
    "collaborator": theme.INK,
}
