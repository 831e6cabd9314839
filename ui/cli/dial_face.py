"""The dial's face and needle, to print. Lengths are millimetres from the needle's shaft."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import distribution
from io import BytesIO
from math import radians, tan

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from companion.engine.spinner import sector_middle
from companion.games.nuclear_war.fallout import Fallout, Sector
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.theme import Colour

_SHAFT, _HUB, _WINDOW, _SECTORS, _EDGE = 2.5, 24, 35, 79, 90
_PIXELS_AT = 29.5
_NEEDLE, _MAGNET_AT = 48, 16
_MARKS = {0: "▲", 6.5: "100 %", -3.5: "0"} | {3.6 * n: f"{100 - n} %" for n in range(10, 100, 10)}
_BOLD, _PLAIN, _SYMBOLS = "Roboto-Bold", "Roboto-Regular", "DejaVuSans"
_PAPER: Colour = (1, 1, 1, 1)


def draw_face(fallout: Fallout) -> bytes:
    """Everything lies within what A4 and Letter have in common."""
    pdf = BytesIO()
    page = _Page(pdf)
    _draw_scale(page)
    for index in range(len(fallout.sectors)):
        _draw_sector(page, fallout, index)
    _draw_middle(page)
    _draw_needle(page)
    _draw_ruler(page)
    page.save()
    return pdf.getvalue()


class _Page(Canvas):
    def __init__(self, file: BytesIO) -> None:
        _load_fonts()
        super().__init__(file, pagesize=A4)
        self.setTitle("Table Companion")
        self.translate(A4[0] / 2, 175 * mm)
        self.scale(mm, mm)

    @contextmanager
    def placed(
        self, angle: float = 0, x: float = 0, y: float = 0, turn: float = 0
    ) -> Iterator[None]:
        """Turned clockwise about the shaft, then moved, then turned on the spot."""
        self.saveState()
        self.rotate(-angle)
        self.translate(x, y)
        self.rotate(-turn)
        yield
        self.restoreState()

    def ink(self, colour: Colour, width: float = 0.3) -> None:
        self.setFillColorRGB(*colour[:3])
        self.setStrokeColorRGB(*colour[:3])
        self.setLineWidth(width)

    def disc(self, radius: float, colour: Colour) -> None:
        self.ink(colour)
        self.circle(0, 0, radius, stroke=0, fill=1)

    def write(self, text: Text, size: float, room: float = 180, font: str = _PLAIN) -> None:
        """Centred on the spot, and made smaller if it would not fit."""
        size = min(size, room / max(0.1, stringWidth(str(text), font, 1)))
        self.setFont(font, size)
        self.drawCentredString(0, -0.36 * size, str(text))


def _draw_scale(page: _Page) -> None:
    """The share of the time that is left, since a timer may have any length."""
    page.disc(_EDGE, theme.NEUTRAL.background)
    page.ink(_PAPER)
    for spent in range(100):
        page.setLineWidth(0.25 if spent % 5 else 0.6)
        with page.placed(3.6 * spent):
            page.line(0, _SECTORS, 0, _SECTORS + (2 if spent % 5 else 3.6))
    for angle, text in _MARKS.items():
        with page.placed(angle, y=_EDGE - 4.2, turn=180):
            page.write(text, 4, font=_BOLD if angle else _SYMBOLS)


def _draw_sector(page: _Page, fallout: Fallout, index: int) -> None:
    sector, middle = fallout.sectors[index], sector_middle(fallout.weights, index)
    span = 3.6 * sector.percent
    dark = (theme.NEUTRAL.control, theme.NEUTRAL.raised)[index % 2]  # As on the screen.
    page.ink(dark if sector.harmless else theme.sector_colour(index, len(fallout.sectors)), 0.7)
    page.setStrokeColorRGB(*theme.NEUTRAL.background[:3])
    page.setLineJoin(1)
    page.wedge(-_SECTORS, -_SECTORS, _SECTORS, _SECTORS, 90 - middle - span / 2, span, fill=1)
    page.ink(_PAPER if sector.harmless else theme.DARK_INK)
    (_name_across if span >= 40 else _name_along)(page, sector, middle, span)


def _name_across(page: _Page, sector: Sector, middle: float, span: float) -> None:
    """Each is the right way up for whoever sits on its side of the table."""
    with page.placed(middle, y=57, turn=180):
        page.write(sector.modifier or "0", 15, _room(50, span), _BOLD)
    with page.placed(middle, y=69.5, turn=180):
        page.write(sector.label, 4.6, min(50, _room(64, span)), _BOLD)


def _name_along(page: _Page, sector: Sector, middle: float, span: float) -> None:
    modifier = "" if sector.harmless else sector.modifier or "0"
    with page.placed(middle, y=54 if modifier else 59, turn=-90):
        page.write(sector.label, min(4.6, _room(42, span)), 27 if modifier else 34, _BOLD)
    with page.placed(middle, y=73, turn=180):
        page.write(modifier, 8, _room(70, span), _BOLD)


def _room(radius: float, span: float) -> float:
    return 1.8 * radius * tan(radians(min(span, 120) / 2))


def _draw_middle(page: _Page) -> None:
    """The ring shines up through bare paper."""
    page.disc(_WINDOW, theme.NEUTRAL.background)
    for pixel in range(24):
        with page.placed(15 * pixel, y=_PIXELS_AT):
            page.disc(3.3, _PAPER)
    page.disc(_HUB, theme.YELLOW)
    page.ink(theme.NEUTRAL.background)
    for blade in range(3):
        page.wedge(-20, -20, 20, 20, 120 * blade, 60, stroke=0, fill=1)
    page.disc(6.5, theme.YELLOW)
    _draw_hole(page)


def _draw_hole(page: _Page) -> None:
    page.disc(_SHAFT + 1.5, theme.NEUTRAL.background)
    page.disc(_SHAFT, _PAPER)
    page.ink(theme.NEUTRAL.background, 0.15)
    page.lines([(-_SHAFT, 0, _SHAFT, 0), (0, -_SHAFT, 0, _SHAFT)])


def _draw_needle(page: _Page) -> None:
    outline = page.beginPath()
    outline.moveTo(_NEEDLE, 0)
    for x, y in ((0, 6.5), (-15, 4), (-11, 0), (-15, -4), (0, -6.5)):
        outline.lineTo(x, y)
    with page.placed(x=-66, y=-108):
        page.ink(theme.ORANGE)
        page.drawPath(outline, stroke=0, fill=1)
        _draw_hole(page)
        page.circle(_MAGNET_AT, 0, 2)
    with page.placed(x=-50, y=-120):
        page.write(say("The needle: its magnet goes under the circle."), 3.4, 85)


def _draw_ruler(page: _Page) -> None:
    page.ink(theme.NEUTRAL.background)
    with page.placed(x=25, y=-110):
        page.line(0, 0, 50, 0)
        page.lines([(x, 0, x, 2 if x % 10 else 4) for x in range(0, 51, 5)])
    with page.placed(x=50, y=-120):
        page.write(say("This line must measure 50 mm."), 3.4, 85)


def _load_fonts() -> None:
    """The screen's own, found without starting Kivy."""
    for font in (_BOLD, _PLAIN, _SYMBOLS):
        path = distribution("kivy").locate_file(f"kivy/data/fonts/{font}.ttf")
        registerFont(TTFont(font, str(path)))
