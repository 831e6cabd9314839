"""The practice cards, to print: nine to a page, a page for each game and one of twins."""

from collections.abc import Iterator, Sequence
from io import BytesIO

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from companion.cards.artwork import SIZE, Design, Twin, draw
from companion.cards.practice import SHEETS, TWINS
from companion.games import GAMES
from companion.i18n import Text, say

_WIDTH, _HEIGHT = (side / 10 * mm for side in SIZE)
_LEFT, _TOP = (A4[0] - 3 * _WIDTH) / 2, (A4[1] + 3 * _HEIGHT) / 2


def draw_sheets() -> bytes:
    pdf = BytesIO()
    page = Canvas(pdf, A4)
    page.setTitle(str(say("Practice cards")))
    for title, designs in _sheets():
        hint = say("{game}: practice cards, to print in colour, cut out and show to the camera.")
        page.setFont("Helvetica", 10)
        page.drawString(_LEFT, _TOP + 3 * mm, str(hint.given(game=title)))
        page.setStrokeGray(0.6)
        page.setLineWidth(0.3)
        for place, design in enumerate(designs):
            box = _LEFT + place % 3 * _WIDTH, _TOP - (place // 3 + 1) * _HEIGHT, _WIDTH, _HEIGHT
            page.drawImage(ImageReader(draw(design)), *box)
            page.rect(*box)
        page.showPage()
    page.save()
    return pdf.getvalue()


def _sheets() -> Iterator[tuple[Text, Sequence[Design | Twin]]]:
    for game, sheet in SHEETS.items():
        yield (
            GAMES[game].title,
            [each.design for each in sheet.values() for _ in range(each.copies)],
        )
    yield say("Twins"), list(TWINS.values())
