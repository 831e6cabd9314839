"""What opening a stored deck costs a process that has only loaded OpenCV."""

import sys
import time
from pathlib import Path

from benchmarks.memory import resident_mb
from companion.cards.deck import Deck
from companion.store.store import Store

if __name__ == "__main__":
    before, start = resident_mb(), time.process_time()
    with Store(Path(sys.argv[1])) as store:
        deck = Deck(store, "bench")
        deck.reader()
        seconds, added = time.process_time() - start, resident_mb(peak=True) - before
    print(
        f"\nA deck of {len(deck.pictures)} opens in {seconds:.2f} s, adding {added:.0f} MB at most."
    )
