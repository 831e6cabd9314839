"""For a table that only counts: Santé and Temps fill the screen."""

from functools import partial

from companion.games.traque.actions import Win
from companion.games.traque.state import State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.corrections import corrector
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.counters import Counter
from ui.touch.games.traque.pending import Pending
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Column, Element, Row


def counting(game: LiveGame[State], pending: Pending) -> Element:
    first, *second = (
        game.facing(seat, Counter(game, "health", seat).alone()) for seat in range(len(game.names))
    )
    buttons = Row(
        Button(say("Show dice and inventory"), partial(pending.toggle, "counters_only")),
        Button(say("Lars is beaten"), partial(_declare_victory, game)),
    )
    return Column(Row(first, Counter(game, "time").alone(), *second), buttons.sized(theme.TARGET))


def _declare_victory(game: LiveGame[State]) -> None:
    def rows() -> list[Element]:
        hostages = [track for track in game.tracks() if track.name.endswith("hostages")]
        return [
            *(corrector(game, track, named=not game.state.solo) for track in hostages),
            primary(say("Count the score"), game.plays(Win()), game.colour).sized(theme.BAR),
        ]

    game.open(Dialog(say("How many hostages?"), rows))
