"""Two players' screen, beside the tower: a panel each, and between them the Temps and the banner.

Whatever a player does is on their own panel, so nobody has to say whose turn it is.
"""

from functools import partial

from companion.engine.actions import TakeTurn
from companion.games.traque.state import Fight, State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque import explore
from ui.touch.games.traque.counters import Counter
from ui.touch.games.traque.fight import FightParts, card_effect
from ui.touch.games.traque.inventory import give_button, inventory, whole_inventory
from ui.touch.games.traque.pending import Pending
from ui.touch.games.traque.roll import waiting_roll
from ui.touch.games.traque.weapons import weapon_tiles
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD

_BUTTONS = 300
_PADDING = 3
_SMALL = BOLD.font_size(theme.COMPACT)


def pair(game: LiveGame[State], pending: Pending) -> Element:
    state = game.state
    if state.fight:
        parts = FightParts(game, pending, state.fight)
        banner = parts.banner()
        panels = [_in_a_fight(game, seat, state.fight, parts) for seat in (0, 1)]
    else:
        banner = explore.exploring_banner(
            game, say("Draw a card, or hide. A quiet turn needs no tap.")
        )
        panels = [_exploring(game, seat, pending) for seat in (0, 1)]
    middle = Row(Counter(game, "time").shared().sized(220), Element(banner), gap=4)
    near, far = (game.facing(seat, panel) for seat, panel in enumerate(panels))
    between = game.facing(state.active, middle)
    return Column(far, between, near, gap=4) if game.is_flat else Column(near, between, far, gap=4)


def _exploring(game: LiveGame[State], seat: int, pending: Pending) -> Element:
    test = explore.test_button(game, seat, real_dice=pending.habits.real_dice)
    line = _line(game, seat, test, explore.fight_button(game, seat), give_button(game, seat))
    roll = game.state.waiting
    if roll and roll.seat != seat:
        return _panel(game, seat, _line(game, seat, _carried(game, seat)))
    dice = [waiting_roll(game, roll).sized(100)] if roll else []
    return _panel(game, seat, line, *dice, inventory(game, seat).sized(theme.TARGET))


def _in_a_fight(game: LiveGame[State], seat: int, fight: Fight, parts: FightParts) -> Element:
    if seat == fight.fighter:
        effect = Button(say("Card effect"), partial(card_effect, game), style=_SMALL)
        line = _line(game, seat, *parts.switches(), effect)
        carried = parts.inventory().sized(theme.TARGET)
        return _panel(game, seat, line, parts.scene().sized(100), carried)
    text = say("It is my fight") if fight.round == 1 else say("Take over")
    relay = Button(text, game.plays(TakeTurn(seat=seat)), name=f"seat {seat}", style=_SMALL)
    return _panel(game, seat, _line(game, seat, _carried(game, seat), relay.sized(97)))


def _panel(game: LiveGame[State], seat: int, *rows: Element) -> Element:
    acts = game.state.names_who_acts and seat == game.state.active
    outline = game.badges[seat].colour if acts else None
    panel = Panel(*rows, outline=outline, gap=4, padding=_PADDING)
    return panel.sized(sum((row.span or 0) + 4 for row in rows) - 4 + 2 * _PADDING)


def _line(game: LiveGame[State], seat: int, *buttons: Element) -> Element:
    health = Counter(game, "health", seat).on_a_line()
    return Row(health, Row(*buttons, gap=4).sized(_BUTTONS), gap=12).sized(theme.TARGET)


def _carried(game: LiveGame[State], seat: int) -> Element:
    """The weapons of the partner who looks on. A tap opens the rest of their inventory."""
    dialog = Dialog(game.names[seat], lambda: [whole_inventory(game, seat)], breadth=776)
    show = partial(game.open, dialog, seat)
    if not game.state.heroes[seat].weapons:
        return Button(say("Inventory"), show)
    return weapon_tiles(game, seat, lambda _: show(), room=3)
