"""The browns of an old case file, a colour for each faction, and one for each influence."""

from companion.games.la_traque.state import Category, Faction
from ui.touch import theme
from ui.touch.theme import Colour, Palette, rgb

PALETTE = Palette.of("1a1610 2f291f 443c2f 625743")
MANILA = rgb("dcc69a")

FACTIONS: dict[Faction, Colour] = {
    "usa": rgb("72b4f7"),
    "cccp": rgb("fc9186"),
    "tzaar": rgb("f0d35e"),
    "reseau": rgb("c0a6f4"),
}
CATEGORIES: dict[Category, Colour] = {
    "military": rgb("a3d687"),
    "science": rgb("7fd8e6"),
    "politics": rgb("f5b57e"),
    "collaborator": theme.INK,
}
