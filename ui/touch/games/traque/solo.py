"""One player's screen, beside the tower: counters, banner, what is going on, inventory."""

from companion.games.traque.state import State
from companion.i18n import say
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque import explore
from ui.touch.games.traque.counters import Counter
from ui.touch.games.traque.fight import FightParts
from ui.touch.games.traque.inventory import inventory
from ui.touch.games.traque.pending import Pending
from ui.touch.games.traque.roll import waiting_roll
from ui.touch.kit.layout import Column, Element, Row


def solo(game: LiveGame[State], pending: Pending) -> Element:
    scene: Element
    if fight := game.state.fight:
        parts = FightParts(game, pending, fight)
        banner, carried = parts.banner(), parts.inventory()
        scene = parts.scene(Column(*parts.switches(), gap=4).sized(96))
    else:
        hint = say("Ambushed? Pick the target value. New Location? +1 or +2.")
        banner, carried = explore.exploring_banner(game, hint), inventory(game, 0)
        scene = _exploring(game, pending)
    counters = Row(Counter(game, "health", 0).large(), Counter(game, "time").large(), gap=6)
    return Column(counters, banner, scene.sized(102), carried.sized(52), gap=6)


def _exploring(game: LiveGame[State], pending: Pending) -> Element:
    if roll := game.state.waiting:
        return waiting_roll(game, roll)
    test = explore.test_button(game, 0, real_dice=pending.habits.real_dice)
    fights = Row(explore.fight_button(game, 0).sized(104), *explore.usual_targets(game), gap=4)
    return Row(test.sized(190), fights, gap=12)
