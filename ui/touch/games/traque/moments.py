"""What plays before a result is shown: the dice, Lars's entrance, the rescue."""

from collections.abc import Callable
from functools import partial

from companion.games.traque import dice, rolls
from companion.games.traque.actions import Attack, Reroll, StartFight, TakeTest
from companion.games.traque.situation import upshot
from companion.games.traque.state import State
from companion.i18n import dotted, say
from companion.table.moment import Moment
from ui.touch import theme
from ui.touch.frame.board import Animation
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.animations import Fanfare
from ui.touch.kit.art import WHITE
from ui.touch.kit.dice import Tumble
from ui.touch.kit.layout import Element


def lead_up(game: LiveGame[State], moment: Moment[State]) -> Animation | None:
    state, action = moment.step.state, moment.action
    if isinstance(action, StartFight) and action.enemy == "lars":
        entrance = Fanfare("traque/lars", say("Lars is waiting"), theme.ORANGE)
        return Animation(game.facing(state.actor, entrance), Fanfare.SECONDS)
    tumble, roller = _tumble(moment), state.roll.seat if state.roll else state.actor
    rescue = partial(Fanfare, "traque/rescue", say("Lars is down!"), WHITE)
    if tumble and state.won:
        both = game.facing(roller, _after(tumble, rescue))
        return Animation(both, Tumble.SECONDS + Fanfare.SECONDS)
    if state.won:
        return Animation(game.facing(roller, rescue()), Fanfare.SECONDS)
    return Animation(game.facing(roller, tumble), Tumble.SECONDS) if tumble else None


def _tumble(moment: Moment[State]) -> Tumble | None:
    state, action = moment.step.state, moment.action
    roll = state.roll
    if roll is None or not isinstance(action, TakeTest | Attack | Reroll):
        return None
    kept = [die for die, face in enumerate(action.dice) if face is None]
    verdict = dotted(str(rolls.verdict(roll)).capitalize(), upshot(state))
    return Tumble(dice.values(roll), roll.sides, verdict, kept)


def _after(tumble: Tumble, then: Callable[[], Element]) -> Element:
    both = Element(tumble)
    both.later(Tumble.SECONDS, lambda: both.set_children(then()))
    return both
