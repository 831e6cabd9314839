"""La Traque's glyphs of Material Design Icons. None is an insignia."""

from companion.games.la_traque.state import Category, Faction

DOMINATION = "\U000f01e7"
STAR = "\U000f04ce"

CATEGORIES: dict[Category, str] = {
    "military": "\U000f0dbc",
    "science": "\U000f0768",
    "politics": "\U000f0070",
    "collaborator": "\U000f0b59",
}
AMBITIONS: dict[Faction, str] = {
    "usa": "\U000f14de",
    "cccp": "\U000f00e6",
    "tzaar": "\U000f05d1",
    "reseau": "\U000f05f9",
}
