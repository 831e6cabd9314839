"""Putting a track right by hand."""

from functools import partial
from typing import Any

from companion.engine.rules import Track
from companion.i18n import Text, say
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import stepper
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.layout import Element


def track_name(track: Track) -> str:
    return track.name if track.seat is None else f"{track.name} of {track.seat}"


def corrector(game: LiveGame[Any], track: Track, *, named: bool = False) -> Element:
    label: Text = track.label
    if named and track.seat is not None:
        label = game.spell(say("{who}: {what}", who=track.seat, what=track.label))
    bounds = range(track.least, track.bounded(track.value + track.unit) + 1, track.unit)
    return stepper(track_name(track), label, track.value, bounds, partial(game.adjust, track))


def correct(game: LiveGame[Any], name: str, seat: int | None = None) -> None:
    title = say("Correction") if seat is None else game.names[seat]
    game.open(Dialog(title, lambda: [corrector(game, game.track(name, seat))]), seat)


def corrections(game: LiveGame[Any]) -> Dialog:
    return ListDialog(
        say("Corrections"),
        lambda _: sorted(game.tracks(), key=lambda track: track.minor),
        partial(corrector, game, named=len(game.names) > 1),
        per_page=6,
    )
