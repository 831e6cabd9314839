"""What La Traque's dialogs are made of: a faction's name, rows of numbers, and counters."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.la_traque.state import FACTIONS, TRACKS, Gain, State
from companion.i18n import Text, signed
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import stepper
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, ICON
from ui.touch.theme import Colour

WIDE = 776


def title_of(game: LiveGame[State], seat: int) -> str:
    return f"{FACTIONS[game.state.players[seat].faction]} · {game.names[seat]}"


def faction_heading(game: LiveGame[State], seat: int) -> Element:
    """For a dialog's title row."""
    badge = game.badges[seat]
    style = BOLD.font_size(theme.LARGE).inked(badge.colour).left
    return Element(Heading(title_of(game, seat), style=style, badge=badge))


def labelled(icon: str, colour: Colour, label: Text, cells: Sequence[Element]) -> Element:
    return Row(
        Label(icon, ICON.inked(colour)).sized(36),
        Label(label, BOLD.font_size(theme.READABLE).left).sized(180),
        *cells,
        gap=4,
    ).sized(theme.TARGET)


def gain_counters(gain: Gain, bounds: range, change: Callable[[Gain], object]) -> Element:
    def move(track: str, by: int) -> None:
        change(gain.but(**{track: getattr(gain, track) + by}))

    def counter(track: str, label: Text) -> Element:
        value = getattr(gain, track)
        buttons = stepper(track, "", value, bounds, partial(move, track), signed(value))
        return Column(Label(label, CAPTION.font_size(theme.BODY)), buttons, gap=2)

    return Row(*(counter(track, label) for track, label in TRACKS.items()), gap=16).fitted()
