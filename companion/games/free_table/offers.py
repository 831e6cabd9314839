from companion.engine.offers import Offer
from companion.games.shelf import offers
from companion.games.shelf.free_table import FreeState, game_file_of


def next_turn(state: FreeState) -> Offer | None:
    return offers.next_turn(game_file_of(state.options), state)
