"""What a game from the shelf asks the Table to draw."""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from companion.engine.actions import Action
from companion.engine.chance import Chance, Draw, throw
from companion.games.shelf.actions import MOST_DICE, Roll, Sides, Spin
from companion.i18n import Refusal, say

if TYPE_CHECKING:
    from companion.games.shelf.state import State


class RollDice(Chance, frozen=True, tag="roll"):
    count: Annotated[int, Meta(ge=1, le=MOST_DICE)] = 1
    sides: Sides = 6
    held: Annotated[tuple[int, ...], Meta(max_length=MOST_DICE)] = ()

    def drawn(self, state: "State", seat: int, draw: Draw) -> Action:
        dice, held = throw(self.count, self.sides, draw), tuple(sorted(set(self.held)))
        before = dict(enumerate(state.roll.dice)) if held and state.roll else {}
        faces = (before.get(at, face) if at in held else face for at, face in enumerate(dice))
        return Roll(tuple(faces), self.sides, held)


class SpinNeedle(Chance, frozen=True, tag="spin"):
    def drawn(self, state: "State", seat: int, draw: Draw) -> Action:
        if not state.terms.spinner:
            raise Refusal(say("A spinner needs at least two sectors."))
        return Spin(draw(state.terms.spinner))
