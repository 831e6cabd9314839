"""Every colour, size and symbol of the interface. Sizes are pixels of an 800×480 screen."""

from typing import NamedTuple, TypeAlias

Colour: TypeAlias = tuple[float, float, float, float]


def _rgb(code: str, alpha: float = 1) -> Colour:
    red, green, blue = (channel / 255 for channel in bytes.fromhex(code))
    return red, green, blue, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return (*colour[:3], alpha)


WIDTH, HEIGHT = 800, 480
STRIP = 96
"""The depth of the simulated hardware, below the screen."""

BACKGROUND = _rgb("121519")
PANEL = _rgb("1e232b")
CONTROL = _rgb("2f3643")
RAISED = _rgb("465063")
SHADE = _rgb("000000", 0.72)
INK = _rgb("f5f1ea")
MUTED = _rgb("b4bcc9")
DARK_INK = BACKGROUND

# After Okabe and Ito's palette, which stays distinct under the usual colour blindnesses.
ORANGE = _rgb("ff8552")
BLUE = _rgb("5cb8ec")
GREEN = _rgb("2fc79b")
AMBER = _rgb("e9a400")
PINK = _rgb("e594c3")
YELLOW = _rgb("f0e442")
RED = _rgb("ff9087")

SECTORS = (GREEN, BLUE, MUTED, YELLOW, AMBER, ORANGE, PINK, INK)

GAP = 8
PADDING = 10
RADIUS = 10
TARGET = 48
BAR = 56
TILE = 72
"""The heights of buttons: the least that a finger can hit, the usual one, and a large one."""

SMALL, COMPACT, BODY = 15, 16, 18
"""Text for whoever is touching the screen."""
READABLE, LARGE, KEY, TITLE, BANNER, HEADLINE = 20, 22, 26, 28, 36, 48
"""Text that the whole table can read."""


class Seat(NamedTuple):
    colour: Colour
    shape: str


SEATS = (
    Seat(BLUE, "▲"),
    Seat(GREEN, "●"),
    Seat(PINK, "■"),
    Seat(YELLOW, "◆"),
    Seat(ORANGE, "★"),
    Seat(INK, "✚"),
)


class Icon:
    """Glyphs of DejaVu Sans. Roboto has none of them."""

    BACK = "←"
    CHECK = "✔"
    CLOSE = "✕"
    DELETE = "⌫"
    MENU = "☰"
    NEXT = "▶"
    PREVIOUS = "◀"
    REDO = "↷"
    SETTINGS = "⚙"
    SHIFT = "⇧"
    SOUND = "♪"
    UNDO = "↶"
    WARNING = "⚠"
