"""What can happen in any phase: paying, alliances, a fight."""

from collections.abc import Callable
from functools import partial

from companion.games.gang.actions import CallOff
from companion.games.gang.offers import hotels
from companion.games.gang.state import Phase, State
from companion.i18n import say
from ui.touch.frame.choices import choice_button
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.deals import AllianceDialog, PayDialog
from ui.touch.games.gang.fights import FightDialog
from ui.touch.games.gang.orders import revealed_orders
from ui.touch.games.gang.share import ShareDialog
from ui.touch.kit.controls import Button, Do
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Element, grid


def usual_buttons(game: LiveGame[State], wrap: Callable[[Do], Do] = lambda do: do) -> list[Element]:
    return [
        Button(say("Pay"), wrap(lambda: game.open(PayDialog(game, game.turn)))),
        Button(say("Alliances"), wrap(lambda: game.open(AllianceDialog(game)))),
        Button(say("Fight"), wrap(lambda: game.open(FightDialog(game)))),
    ]


def more_button(game: LiveGame[State]) -> Element:
    """The same, behind one button, where the panel has no room."""

    def rows() -> list[Element]:
        state, buttons = game.state, usual_buttons(game, dialog.then_close)
        if state.phase is Phase.MOVEMENT:
            buttons.append(choice_button(game, hotels(state, state.turn), dialog))
        if state.heists:
            heist = state.heists[0]
            share = dialog.then_close(lambda: game.open(ShareDialog(game)))
            buttons.append(Button(say("Share out"), share))
            if heist.revealed:
                orders = dialog.then_close(lambda: game.open(revealed_orders(game, heist)))
                buttons.append(Button(say("The orders"), orders))
            call_off = dialog.then_close(game.plays(CallOff()))
            buttons.append(Button(say("Call off the heist"), call_off, note=say("nobody is paid")))
        return grid(buttons, 2, 72)

    dialog = Dialog(say("More"), rows)
    return Button(say("More…"), partial(game.open, dialog))
