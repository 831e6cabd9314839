"""Pieces that La Traque's panels and dialogs have in common."""

from collections.abc import Callable
from functools import partial

from companion.games.la_traque.state import TRACKS, Gain, Influence
from companion.i18n import Text, signed
from ui.touch import theme
from ui.touch.kit.controls import stepper
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import CAPTION

WIDE = 760
ICONS: dict[Influence, str] = {"military": "⚔", "science": "⚛", "politics": "⚖"}


def counter(
    name: str,
    label: Text,
    value: int,
    bounds: range,
    change: Callable[[int], object],
    shown: str = "",
) -> Element:
    """A stepper under its label, for rows of three or four. `change` gets the new value."""
    buttons = stepper(name, "", value, bounds, lambda by: change(value + by), shown)
    return Column(Label(label, CAPTION.font_size(theme.BODY)), buttons, gap=2)


def gain_counters(gain: Gain, bounds: range, change: Callable[[Gain], object]) -> Element:
    def move(track: str, value: int) -> None:
        change(gain.but(**{track: value}))

    counters = [
        counter(
            track,
            label,
            getattr(gain, track),
            bounds,
            partial(move, track),
            signed(getattr(gain, track)),
        )
        for track, label in TRACKS.items()
    ]
    return Row(*counters, gap=16).fitted()
