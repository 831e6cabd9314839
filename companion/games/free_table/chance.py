"""What a free table asks the Table to draw."""

from typing import Annotated

from msgspec import Meta

from companion.engine.actions import Action
from companion.engine.chance import Chance, Draw, throw
from companion.games.free_table.actions import MOST_DICE, Roll, Sides, Spin
from companion.games.free_table.state import State
from companion.i18n import Refusal, say


class RollDice(Chance, frozen=True, tag="roll"):
    count: Annotated[int, Meta(ge=1, le=MOST_DICE)] = 1
    sides: Sides = 6

    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        return Roll(throw(self.count, self.sides, draw), self.sides)


class SpinNeedle(Chance, frozen=True, tag="spin"):
    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        if not state.options.spinner:
            raise Refusal(say("A spinner needs at least two sectors."))
        return Spin(draw(sum(state.options.weights)))
