"""The dice that Traqué asks the Table to roll."""

from companion.engine.actions import Action
from companion.engine.chance import Chance, Draw, throw
from companion.games.traque.actions import Attack, DiceCount, Reroll, TakeTest
from companion.games.traque.combat import describe
from companion.games.traque.rolls import to_reroll
from companion.games.traque.state import Means, State


class RollTest(Chance, frozen=True, tag="test"):
    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        return TakeTest(throw(state.test_dice(seat), 6, draw))


class RollAttack(Chance, frozen=True, tag="attack"):
    count: DiceCount = 1
    means: Means = "weapon"
    weapon: int = 0

    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        _, sides = describe(state.heroes[seat], self.means, self.weapon)
        return Attack(throw(self.count, sides, draw), self.means, self.weapon)


class RollAgain(Chance, frozen=True, tag="reroll"):
    which: tuple[int, ...]
    """The dice to reroll, counting from 0."""

    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        roll = to_reroll(state)
        fresh = enumerate(throw(len(roll.faces), roll.sides, draw))
        return Reroll(tuple(face if die in self.which else None for die, face in fresh))
