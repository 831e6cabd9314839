"""What a game shows on a page besides its tracks. It is public, and data rather than a drawing."""

from msgspec import Struct

from companion.i18n import Text


class Picture(Struct, frozen=True, tag_field="kind"):
    """A page draws the kinds that it knows."""


class Look(Struct, frozen=True):
    """What a game's options change in the look of its pages. Colours go by their plain names."""

    emblem: str = ""
    """One of the shelf's drawings."""
    colour: str = ""
    seats: tuple[str, ...] = ()
    """By seat, the colour of its faction, in place of its player's own."""


class Wedge(Struct, frozen=True):
    label: Text
    weight: int
    note: Text = ""
    is_dire: bool = False
    """It is drawn in red."""


class Wheel(Picture, frozen=True, tag="wheel"):
    wedges: tuple[Wedge, ...]
    """Clockwise from the top."""
    angle: float | None = None
    """Where the needle rests, in degrees clockwise from the top, once it has been spun."""
    result: int | None = None
    """The wedge that the latest step landed on, if it was a spin."""


class Cell(Struct, frozen=True):
    text: Text = ""
    note: Text = ""


class Line(Struct, frozen=True):
    label: Text
    cells: tuple[Cell, ...]
    is_total: bool = False


class ScoreSheet(Picture, frozen=True, tag="sheet"):
    columns: tuple[tuple[int, ...], ...]
    """The seats that each column stands for: one, or a team."""
    lines: tuple[Line, ...]
