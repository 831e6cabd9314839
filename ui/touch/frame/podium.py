"""The end of a game between rivals: who won, and how everyone stands."""

from collections.abc import Mapping, Sequence

from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN, SYMBOL


def podium(
    names: Sequence[str],
    winners: Sequence[int],
    verdict: Text,
    standings: Mapping[int, Text],
    columns: Text = "",
) -> Element:
    """`standings` are by seat, best first."""
    colour = theme.SEATS[winners[0]].colour if len(winners) == 1 else theme.MUTED
    shapes = [
        Label(theme.SEATS[seat].shape, SYMBOL.font_size(90).inked(theme.SEATS[seat].colour))
        for seat in winners
    ]
    title: Text = ", ".join(names[seat] for seat in winners) or say("Nobody wins")
    if len(winners) > 2:
        title = say("{n} winners", n=len(winners))
    banner = Panel(
        Row(*shapes) if shapes else Label("✖", SYMBOL.font_size(90).inked(theme.RED)),
        Label(title, BOLD.font_size(theme.HEADLINE)),
        Label(verdict, CAPTION.font_size(theme.LARGE)).weighted(0.8),
        outline=colour,
        padding=14,
    )
    titles = Label(columns, CAPTION.right).fitted() if columns else None
    height = min(53, 220 // len(standings))
    lines = (_standing(seat, names[seat], text).sized(height) for seat, text in standings.items())
    return Row(
        banner, Panel(Element(), titles, *lines, Element(), padding=12, gap=0).weighted(1.25)
    )


def _standing(seat: int, name: str, text: Text) -> Element:
    colour, shape = theme.SEATS[seat]
    return Row(
        Label(shape, SYMBOL.inked(colour)).sized(28),
        Label(name, PLAIN.font_size(theme.READABLE).left),
        Label(text, BOLD.font_size(theme.LARGE).right).weighted(0.9),
    )
