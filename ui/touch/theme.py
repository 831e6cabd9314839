"""Every colour, size and symbol of the interface. Sizes are pixels of an 800×480 screen."""

from typing import NamedTuple, TypeAlias

from companion.people import SHAPES, PawnColour, Shape

Colour: TypeAlias = tuple[float, float, float, float]


def rgb(code: str, alpha: float = 1) -> Colour:
    red, green, blue = (channel / 255 for channel in bytes.fromhex(code))
    return red, green, blue, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return (*colour[:3], alpha)


WIDTH, HEIGHT = 800, 480
STRIP = 96
"""The depth of the simulated hardware, below the screen."""


class Palette(NamedTuple):
    """The dark grounds of a screen, from the back to the front. Each game has its own."""

    background: Colour
    panel: Colour
    control: Colour
    raised: Colour

    @classmethod
    def of(cls, codes: str) -> "Palette":
        return cls(*map(rgb, codes.split()))


NEUTRAL = Palette.of("121519 1e232b 2f3643 465063")
palette = NEUTRAL
"""That of the screen being shown. The stage sets it."""

SHADE = rgb("000000", 0.72)
INK = rgb("f5f1ea")
MUTED = rgb("b4bcc9")
DARK_INK = rgb("121519")

# After Okabe and Ito's palette, which stays distinct under the usual colour blindnesses.
ORANGE = rgb("ff8552")
BLUE = rgb("5cb8ec")
GREEN = rgb("2fc79b")
AMBER = rgb("e9a400")
PINK = rgb("e594c3")
YELLOW = rgb("f0e442")
RED = rgb("ff9087")

_SECTORS = (PINK, INK, GREEN, BLUE, MUTED, YELLOW, AMBER, ORANGE)


def sector_colour(index: int, count: int) -> Colour:
    """On every wheel, the pages' too. The last sector lies beside the first, so is unlike it."""
    place = index % len(_SECTORS)
    return BLUE if index == count - 1 and not place else _SECTORS[place]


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


PAWNS: dict[PawnColour | None, Colour] = {
    "blue": BLUE,
    "green": GREEN,
    "pink": PINK,
    "yellow": YELLOW,
    "orange": rgb("ffa047"),
    "white": INK,
    "red": rgb("ff857e"),
    "purple": rgb("b9a0ff"),
    "brown": rgb("cfa67c"),
    "black": rgb("a3abb8"),
    None: MUTED,
}
"""Black pawns are shown in grey, which can be read on a dark screen."""
SHAPE_GLYPHS: dict[Shape | None, str] = {**dict(zip(SHAPES, "▲●■◆★♥☾♣✿⬢", strict=True)), None: "○"}


class Icon:
    """Glyphs of Material Design Icons. A game keeps those that only it uses with its screens."""

    BACK = "\U000f004d"
    CAMERA = "\U000f0100"
    CARDS = "\U000f0638"
    CHECK = "\U000f0e1e"
    CLOSE = "\U000f0156"
    CROSSHAIR = "\U000f01a3"
    DELETE = "\U000f0b5c"
    EDIT = "\U000f03eb"
    GROUP = "\U000f0849"
    LESSON = "\U000f06e9"
    LOG = "\U000f0279"
    MENU = "\U000f035c"
    MORE = "\U000f01d8"
    NEXT = "\U000f0142"
    PHONE = "\U000f011c"
    PREVIOUS = "\U000f0141"
    QR_CODE = "\U000f0432"
    REDO = "\U000f044e"
    SETTINGS = "\U000f0493"
    SHIFT = "\U000f0636"
    SOUND = "\U000f057e"
    TROPHY = "\U000f0538"
    UNDO = "\U000f054c"
    WARNING = "\U000f0026"
