"""La Traque's glyphs of Material Design Icons. None is an insignia."""

from companion.games.la_traque.state import Category, Faction

DOMINATION = "\U000f01e7"
MORE = "\U000f01d8"
STAR = "\U000f04ce"
TOKEN = "\U000f0ca0"

CATEGORIES: dict[Category, str] = {
    "military": "\U000f0dbc",
    "science": "\U000f0768",
    "politics": "\U000f0070",
    "collaborator": "\U000f0b59",
}
AMBITIONS: dict[Faction, str] = {
    "usa": "\U000f14de",
    "cccp": "\U000f00e6",
    "tzaar": "\U000f029b",
    "reseau": "\U000f1049",
}
