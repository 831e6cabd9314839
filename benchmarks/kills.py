"""python -m benchmarks.kills [COUNT]: SIGKILL at random moments of each kind of writing."""

import logging
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from tests.support.kills import CHORES, kill_during

KILLS_A_STORE = 2 * len(CHORES)


def main():
    logging.disable()
    kills, random = int((sys.argv[1:] or [1001])[0]), Random(0)
    shown, lost = Counter(), []
    for first in range(0, kills, KILLS_A_STORE):
        with tempfile.TemporaryDirectory() as folder:
            for kill in range(first, min(kills, first + KILLS_A_STORE)):
                chore = CHORES[kill % len(CHORES)]
                things, faults = kill_during(chore, Path(folder), random.uniform(0, 0.12))
                shown.update(kind for kind, *_ in things)
                lost += faults
    print(f"{kills} kills: {shown['step']} steps or imports and {shown['card']} cards were shown")
    print(f"lost or half saved: {len(lost)}", *lost, sep="\n")
    sys.exit(bool(lost))


if __name__ == "__main__":
    main()
