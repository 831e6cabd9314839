"""The end of a game between rivals: who won, and how everyone stands."""

from collections.abc import Mapping, Sequence

from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.kit.art import Art
from ui.touch.kit.badge import Badge
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN, SYMBOL


def podium(
    badges: Sequence[Badge],
    winners: Sequence[int],
    verdict: Text,
    standings: Mapping[int, Text],
    columns: Text = "",
    art: str = "trophy",
    ranks: Mapping[int, int] | None = None,
) -> Element:
    """`standings` are by seat, best first."""
    colour = badges[winners[0]].colour if len(winners) == 1 else theme.MUTED
    title = who_won([badges[seat].name for seat in winners])
    banner = Panel(
        Art(art, colour if winners else theme.palette.raised).weighted(1.5),
        Label(title, BOLD.font_size(theme.HEADLINE)),
        Label(verdict, PLAIN.font_size(theme.LARGE)).weighted(0.8),
        outline=colour,
        padding=14,
        gap=4,
    )
    titles = Label(columns, CAPTION.right).fitted() if columns else None
    height = min(53, 220 // len(standings))
    lines = (
        _standing(badges[seat], text, ranks[seat] if ranks else None).sized(height)
        for seat, text in standings.items()
    )
    ranking = Panel(Element(), titles, *lines, Element(), padding=8, gap=0)
    return Row(banner, ranking.weighted(1.25))


def who_won(names: Sequence[str]) -> Text:
    if len(names) > 2:
        return say("{n} winners", n=len(names))
    return ", ".join(names) or say("Nobody wins")


def _standing(badge: Badge, text: Text, rank: int | None) -> Element:
    return Row(
        Label(str(rank), CAPTION.font_size(theme.READABLE)).sized(26) if rank else None,
        Label(badge.shape, SYMBOL.inked(badge.colour)).sized(28),
        Label(badge.name, PLAIN.font_size(theme.READABLE).left),
        Label(text, BOLD.font_size(theme.LARGE).right).weighted(0.9 if len(str(text)) > 5 else 0.4),
    )
