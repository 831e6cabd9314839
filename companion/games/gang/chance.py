"""The dice that Le Gang asks the Table to roll."""

from companion.engine.actions import Action
from companion.engine.chance import Chance, Draw, throw
from companion.games.gang.actions import MoveVan, RobVan, Roulette
from companion.games.gang.state import State


class RollVan(Chance, frozen=True, tag="van"):
    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        return MoveVan(throw(2, 6, draw))


class RollLoot(Chance, frozen=True, tag="rob-van"):
    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        return RobVan(throw(2, 6, draw))


class PlayRoulette(Chance, frozen=True, tag="roulette"):
    """The two men roll in turn, until the first 1."""

    against: int

    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        dice = throw(1, 6, draw)
        while dice[-1] != 1:
            dice += throw(1, 6, draw)
        return Roulette(self.against, dice, in_fight=state.fight is not None)
