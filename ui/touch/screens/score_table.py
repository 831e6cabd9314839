"""Rows of games, wins and bests, as every page of the scores has them."""

from collections.abc import Sequence
from functools import partial

from companion.i18n import Text, say
from companion.people import Person, tidy
from companion.scores import Tally
from ui.touch import theme
from ui.touch.kit.badge import Badge
from ui.touch.kit.labels import Label, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import CAPTION, HEADING, PLAIN, Style
from ui.touch.kit.seats import SeatButton
from ui.touch.navigator import Navigator

_WIDTHS = (76, 92, 130)


def score_table(titles: Sequence[Text], rows: Sequence[Element], empty: Text) -> Element:
    if not rows:
        return Panel(Label(empty, CAPTION.font_size(theme.LARGE)))
    first, *numbers = map(caps, titles)
    heading = _columns(Label(first, HEADING), numbers, HEADING).fitted()
    return Panel(heading, *(row.sized(theme.TARGET) for row in rows), Element(), gap=2, padding=10)


def score_row(first: Element, numbers: Sequence[Text]) -> Element:
    return _columns(first, numbers, PLAIN.font_size(theme.LARGE))


def tally_row(first: Element, tally: Tally) -> Element:
    best = "–" if tally.best is None else say("{n}", n=tally.best)
    return score_row(first, (str(tally.plays), str(tally.wins), best))


def person_button(go: Navigator, person: Person, note: Text = "") -> Element:
    badge = Badge.of(person)._replace(name=tidy(person.name))
    return SeatButton(badge, partial(go.open_person, person), name=f"person {person.id}", note=note)


def _columns(first: Element, numbers: Sequence[Text], style: Style) -> Element:
    cells = (
        Label(text, style.right).sized(width) for text, width in zip(numbers, _WIDTHS, strict=False)
    )
    return Row(first, *cells)
