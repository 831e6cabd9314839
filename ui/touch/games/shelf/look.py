"""The free table's colours, and its glyphs of Material Design Icons."""

from ui.touch import theme

COLOUR = theme.PINK
PALETTE = theme.Palette.of("1a1222 291e35 3d2f4e 58456e")

COUNTERS = "\U000f0199"
DICE = "\U000f076e"
LOTS = "\U000f0b59"
OUT = "\U000f068c"
SPINNER = "\U000f012b"
TIMER = "\U000f051f"
