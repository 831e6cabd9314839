"""The gangs and their money, down the right of the screen."""

from functools import partial

from companion.games.gang.money import in_briques
from companion.games.gang.state import GOAL, Phase
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.games.gang.common import GangTable
from ui.touch.games.gang.deals import PurseDialog
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Control
from ui.touch.kit.labels import CHANGE_SECONDS
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import NUMBER
from ui.touch.kit.seats import SeatButton


def gangs(board: GangTable) -> Element:
    return Column(
        *(board.facing(seat, _gang(board, seat)) for seat in range(len(board.names))), gap=4
    )


def _gang(board: GangTable, seat: int) -> Element:
    state = board.state
    player = SeatButton(
        seat,
        board.names[seat],
        partial(board.take_turn, seat),
        note=_note(board, seat),
        others=state.allies_of(seat),
        ground=None,
    )
    acts = seat == board.moment.view.turn and state.has_first_player
    outline = theme.SEATS[seat].colour if acts else None
    return Panel(Row(player, _Fortune(board, seat).sized(88), gap=0), outline=outline, padding=0)


def _note(board: GangTable, seat: int) -> Text:
    state = board.state
    gang = state.gangs[seat]
    if gang.loot:
        return say("+{amount} loot", amount=in_briques(gang.loot))
    return say("has moved") if state.phase is Phase.MOVEMENT and gang.moved else ""


class _Fortune(Control):
    """In briques, over a bar that fills at 20. A change shows for a moment in the bar's place."""

    def __init__(self, board: GangTable, seat: int) -> None:
        super().__init__(f"money {seat}", lambda: board.open(PurseDialog(board, seat), seat))
        self._colour = theme.SEATS[seat].colour
        self._thunes = board.state.gangs[seat].thunes
        self._change = board.change(board.track("thunes", seat))
        if self._change:
            self.later(CHANGE_SECONDS, self._settle)

    def draw(self, area: Area) -> None:
        area = area.middle(area.width, min(area.height - 12, 60)).cut(right=10)
        self.write(area.cut(bottom=13), in_briques(self._thunes), NUMBER.font_size(38).right)
        if self._change:
            sign, colour = ("+", theme.GREEN) if self._change > 0 else ("−", theme.RED)
            change = f"{sign}{in_briques(abs(self._change))}"
            below_the_comma = area.bottom(12).moved(up=-3)
            self.write(below_the_comma, change, NUMBER.font_size(15).inked(colour).right)
            return
        bar = area.bottom(6)
        paint.box(bar, theme.CONTROL, radius=3)
        paint.box(bar.left(bar.width * min(1, self._thunes / GOAL)), self._colour, radius=3)

    def _settle(self) -> None:
        self._change = 0
        self.redraw()
