"""The colours that a game file may choose, and the shelf's glyphs of Material Design Icons."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache

from ui.touch import theme
from ui.touch.theme import Colour, Palette

COLOURS = {
    "pink": theme.PINK,
    "red": theme.RED,
    "orange": theme.rgb("ffa05c"),
    "amber": theme.rgb("f2b632"),
    "yellow": theme.rgb("dfe35a"),
    "green": theme.rgb("6fd483"),
    "teal": theme.rgb("45d3c4"),
    "blue": theme.rgb("72bff2"),
    "purple": theme.rgb("bfa6ff"),
    "sand": theme.rgb("dcc59a"),
}
COLOUR = theme.PINK
"""The shelf's own."""
PALETTE = Palette.of("1a1222 291e35 3d2f4e 58456e")

BIN = "\U000f09e7"
COUNTERS = "\U000f0199"
DEALS = theme.Icon.CARDS
DICE = "\U000f076e"
DOWN = "\U000f0140"
HIDDEN = "\U000f0209"
LEADS = "\U000f01a5"
LOTS = "\U000f0b59"
NO_TITLE = "\U000f04d2"
OUT = "\U000f068c"
SPINNER = "\U000f012b"
TIMER = "\U000f051f"
TITLE = "\U000f04ce"
TUNE = "\U000f062e"
UP = "\U000f0143"


@cache
def palette_of(colour: Colour) -> Palette:
    """Dark grounds of the same hue."""
    if colour == COLOUR:
        return PALETTE
    hue, _, saturation = rgb_to_hls(*colour[:3])
    grounds = (hls_to_rgb(hue, light, 0.36 * saturation) for light in (0.07, 0.115, 0.185, 0.28))
    return Palette(*((*ground, 1) for ground in grounds))


def art_of(emblem: str) -> str:
    return f"shelf/{emblem}"
