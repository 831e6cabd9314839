"""What a player can do at a free table, besides moving the counters."""

from collections.abc import Iterator
from typing import get_args

from companion.engine.actions import Next
from companion.engine.offers import Choice, Menu, Number, Offer
from companion.games.free_table.actions import MOST_DICE, Sides
from companion.games.free_table.chance import RollDice, SpinNeedle
from companion.games.free_table.state import State
from companion.i18n import say


def offers(state: State) -> Iterator[Choice]:
    yield from filter(None, [next_turn(state)])
    count = Number("count", say("Number of dice"), 1, MOST_DICE)
    dice = (Offer(f"d{sides}", RollDice(1, sides), blanks=(count,)) for sides in get_args(Sides))
    yield Menu(say("Dice"), tuple(dice))
    yield Offer(say("Spin"), SpinNeedle())


def next_turn(state: State) -> Offer | None:
    if state.options.turns and len(state.alive) > 1:
        return Offer(say("Over to {who}", who=state.after(state.turn)), Next())
    return Offer(say("Turn the glass"), Next()) if state.options.timer == "turn" else None
