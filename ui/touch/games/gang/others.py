"""What can happen in any phase: paying, alliances, a fight."""

from collections.abc import Callable
from functools import partial

from companion.games.gang.actions import CallOff, ShareHotel
from companion.games.gang.money import money
from companion.games.gang.movement import HOTEL_PRICE
from companion.games.gang.state import Phase
from companion.i18n import say
from ui.touch.games.gang.common import GangTable
from ui.touch.games.gang.deals import AllianceDialog, PayDialog
from ui.touch.games.gang.fights import FightDialog
from ui.touch.games.gang.orders import revealed_orders
from ui.touch.games.gang.share import ShareDialog
from ui.touch.kit.controls import Button, Do
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Element, grid


def usual_buttons(board: GangTable, wrap: Callable[[Do], Do] = lambda do: do) -> list[Element]:
    return [
        Button(say("Pay"), wrap(lambda: board.open(PayDialog(board, board.moment.view.turn)))),
        Button(say("Alliances"), wrap(lambda: board.open(AllianceDialog(board)))),
        Button(say("Fight"), wrap(lambda: board.open(FightDialog(board)))),
    ]


def more_button(board: GangTable) -> Element:
    """The same, behind one button, where the panel has no room."""

    def rows() -> list[Element]:
        state, buttons = board.state, usual_buttons(board, dialog.then_close)
        if state.phase is Phase.MOVEMENT:
            ask = partial(board.ask_seat, say("Whose hotel?"), ShareHotel, board.rivals(state.turn))
            buttons.append(
                Button(say("Share a hotel"), dialog.then_close(ask), note=money(HOTEL_PRICE))
            )
        if state.heists:
            heist = state.heists[0]
            share = dialog.then_close(lambda: board.open(ShareDialog(board)))
            buttons.append(Button(say("Share out"), share))
            if heist.revealed:
                orders = dialog.then_close(lambda: board.open(revealed_orders(board, heist)))
                buttons.append(Button(say("The orders"), orders))
            call_off = dialog.then_close(board.plays(CallOff()))
            buttons.append(Button(say("Call off the heist"), call_off, note=say("nobody is paid")))
        return grid(buttons, 2, 72)

    dialog = Dialog(say("More"), rows)
    return Button(say("More…"), partial(board.open, dialog))
