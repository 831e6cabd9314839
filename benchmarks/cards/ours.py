"""Our reader, taught as `companion cards learn` would, and read back from a store."""

import tempfile
from pathlib import Path

from companion.cards.deck import Deck, taught
from companion.cards.pictures import to_jpeg
from companion.cards.vision.strangers import cards_in
from companion.store.store import Store

_LEARNT = {}


class Ours:
    def __init__(self, pictures, path=None):
        learnt = [each for name, picture in pictures.items() for each in _learnt(name, picture)]
        with tempfile.TemporaryDirectory() as folder, Store(path or Path(folder, "db")) as store:
            deck = Deck(store, "bench")
            deck.add({}, learnt)
            self.reader = deck.reader()

    def names_in(self, frame):
        return [card.name for card in self.reader.read(frame) if card.name]


def _learnt(name, picture):
    """Nothing, if it is refused."""
    if id(picture) not in _LEARNT:
        cards = cards_in(picture)
        _LEARNT[id(picture)] = picture, [taught(name, to_jpeg(cards[0]))] if len(cards) == 1 else []
    return _LEARNT[id(picture)][1]
