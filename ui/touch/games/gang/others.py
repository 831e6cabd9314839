"""What can happen in any phase: paying, alliances, a fight. And what a panel has no room for."""

from collections.abc import Callable, Iterator

from companion.games.gang.actions import CallOff
from companion.games.gang.offers import COUP_DE_FORCE, IMPLANTATION, hotels
from companion.games.gang.state import State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.crews import StreetDialog
from ui.touch.games.gang.deals import AllianceDialog, PayDialog
from ui.touch.games.gang.orders import revealed_orders
from ui.touch.games.gang.roulette import RouletteDialog
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Element, grid


def opener(
    game: LiveGame[State],
    text: Text,
    dialog: Callable[[LiveGame[State]], Dialog],
    within: Dialog | None = None,
) -> Button:
    def opens() -> None:
        game.open(dialog(game))

    return Button(text, within.then_close(opens) if within else opens)


def deal_buttons(game: LiveGame[State], within: Dialog | None = None) -> list[Element]:
    return [
        opener(game, say("Pay"), lambda game: PayDialog(game, game.turn), within),
        opener(game, say("Alliances"), AllianceDialog, within),
    ]


def fight_button(game: LiveGame[State]) -> Element:
    return opener(game, say("Fight"), StreetDialog)


def more_dialog(game: LiveGame[State]) -> Dialog:
    """Of a gang's move, or of a fight."""

    def buttons() -> Iterator[Element]:
        state = game.state
        if not state.skirmish:
            yield from deal_buttons(game, dialog)
        if not (fight := state.fight):
            for each in (hotels(state, state.turn), COUP_DE_FORCE, IMPLANTATION):
                yield choice_button(game, each, dialog)
            return
        yield opener(game, say("The orders"), lambda game: revealed_orders(game, fight), dialog)
        if state.options.roulette and len(fight.inside) > 1 and not state.has_sealed_orders:
            yield opener(game, say("Russian roulette"), RouletteDialog, dialog)
        if state.heists:
            call_off = dialog.then_close(game.plays(CallOff()))
            yield Button(say("Call off the heist"), call_off, note=say("nobody is paid"))

    dialog = Dialog(say("More"), lambda: grid(list(buttons()), 2, theme.TILE))
    return dialog
