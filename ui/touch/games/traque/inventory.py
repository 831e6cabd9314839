"""The inventory of the player who acts: a tile for each thing, and a dialog behind each tile."""

from functools import partial

from companion.engine.offers import Menu
from companion.games.traque import offers
from companion.games.traque.state import State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.choices import ask, choice_button
from ui.touch.frame.corrections import corrector
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.weapons import WeaponsDialog
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, HEADING


def inventory_panel(game: LiveGame[State]) -> Element:
    seat = None if game.state.solo else game.state.active
    style = HEADING if seat is None else HEADING.inked(game.badges[seat].colour)
    heading = Heading(
        caps(say("Inventory")),
        "" if seat is None else game.names[seat],
        style,
        None if seat is None else game.badges[seat],
    )
    return Panel(heading, _tokens(game), _kit(game), gap=6)


def inventory_dialog(game: LiveGame[State]) -> Dialog:
    return Dialog(
        say("Inventory"), lambda: [_tokens(game).sized(theme.TILE), _kit(game).sized(theme.TILE)]
    )


def _tokens(game: LiveGame[State]) -> Element:
    def tile(menu: Menu, *tracks: str) -> Element:
        count = sum(game.track(name, game.state.active).value for name in tracks)
        style = BOLD.font_size(theme.TITLE).inked(theme.INK if count else theme.MUTED)
        sheet = partial(_sheet, game, menu, *tracks)
        return Button(str(count), sheet, name=tracks[0], note=menu.label, style=style)

    return Row(
        tile(offers.RECOVERS, "recovers").weighted(1.1),
        tile(offers.KEYS, "keys").weighted(0.8),
        tile(offers.RESCUES, "hostages", "used_hostages"),
        tile(offers.GRENADES, "grenades").weighted(1.05),
        gap=6,
    )


def _kit(game: LiveGame[State]) -> Element:
    weapons = game.state.hero.weapons
    text: Text = say("Weapons")
    note: Text = ""
    if len(weapons) == 1:
        text, note = weapons[0].label, weapons[0].ammunition
    elif weapons:
        text, note = say("{n} weapons", n=len(weapons)), say("tap to see them")
    give = choice_button(game, offers.giving(game.state, game.state.active))
    return Row(
        Button(text, lambda: game.open(WeaponsDialog(game)), name="weapons", note=note).weighted(
            2.3
        ),
        choice_button(game, offers.healing(game.state)),
        None if game.state.solo else give,
        gap=6,
    )


def _sheet(game: LiveGame[State], menu: Menu, *tracks: str) -> None:
    """What usually happens, one tap each; and below, the counts for anything else."""
    seat = game.state.active
    ask(game, menu, more=lambda: [corrector(game, game.track(name, seat)) for name in tracks])
