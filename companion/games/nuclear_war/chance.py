"""What La guerre nucléaire asks the Table to draw."""

from collections import Counter

from companion.engine.actions import Action
from companion.engine.chance import Chance, Draw, shuffled
from companion.games.nuclear_war.actions import Deal, Spin
from companion.games.nuclear_war.state import CARDS_DEALT, POPULATION_CARDS, State


class SpinNeedle(Chance, frozen=True, tag="spin"):
    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        return Spin(draw(sum(state.options.fallout.weights)))


class DealPopulation(Chance, frozen=True, tag="deal"):
    """To those who have not been counted."""

    def drawn(self, state: State, seat: int, draw: Draw) -> Action:
        players = len(state.powers)
        deck = shuffled(Counter(POPULATION_CARDS).elements(), draw)
        hands = (deck[each::players][: CARDS_DEALT[players]] for each in range(players))
        dealt = zip(state.powers, hands, strict=True)
        return Deal(tuple(power.population or sum(hand) for power, hand in dealt))
