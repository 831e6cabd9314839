"""The gangs and their money, down the right of the screen."""

from functools import partial

from companion.engine.actions import TakeTurn
from companion.games.gang.money import in_briques
from companion.games.gang.state import GOAL, Phase, State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.deals import PurseDialog
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Control
from ui.touch.kit.labels import CHANGE_SECONDS
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import NUMBER
from ui.touch.kit.seats import SeatButton


def gangs(game: LiveGame[State]) -> Element:
    return Column(*(game.facing(seat, _gang(game, seat)) for seat in range(len(game.names))), gap=4)


def _gang(game: LiveGame[State], seat: int) -> Element:
    state = game.state
    player = SeatButton(
        game.badges[seat],
        partial(game.take_turn, seat)
        if state.has_first_player
        else game.plays(TakeTurn(seat=seat)),
        note=_note(game, seat),
        others=[game.badges[ally] for ally in state.allies_of(seat)],
        bare=True,
    )
    acts = seat == game.turn and state.has_first_player
    outline = game.badges[seat].colour if acts else None
    return Panel(Row(player, _Fortune(game, seat).sized(88), gap=0), outline=outline, padding=0)


def _note(game: LiveGame[State], seat: int) -> Text:
    state = game.state
    gang = state.gangs[seat]
    if gang.loot:
        return say("+{amount} loot", amount=in_briques(gang.loot))
    return say("has moved") if state.phase is Phase.MOVEMENT and gang.moved else ""


class _Fortune(Control):
    """In briques, over a bar that fills at 20. A change shows for a moment in the bar's place."""

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(f"money {seat}", lambda: game.open(PurseDialog(game, seat), seat))
        self._colour = game.badges[seat].colour
        self._thunes = game.state.gangs[seat].thunes
        self._change = game.change(game.track("thunes", seat))
        if self._change:
            self.later(CHANGE_SECONDS, self._settle)

    def draw(self, area: Area) -> None:
        area = area.middle(area.width, min(area.height - 12, 60)).cut(right=10)
        self.write(
            area.cut(bottom=13), in_briques(self._thunes), NUMBER.font_size(theme.BANNER).right
        )
        if self._change:
            sign, colour = ("+", theme.GREEN) if self._change > 0 else ("−", theme.RED)
            change = f"{sign}{in_briques(abs(self._change))}"
            below_the_comma = area.bottom(12).moved(up=-3)
            self.write(below_the_comma, change, NUMBER.font_size(theme.SMALL).inked(colour).right)
            return
        bar = area.bottom(6)
        paint.box(bar, theme.palette.control, radius=3)
        paint.box(bar.left(bar.width * min(1, self._thunes / GOAL)), self._colour, radius=3)

    def _settle(self) -> None:
        self._change = 0
        self.redraw()
