"""python -m benchmarks.damage [COUNT]: seeded damages to the store, its backups, and both."""

import logging
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.damage import FAULTS, PLACES, Trials


def main():
    logging.disable()
    count = int((sys.argv[1:] or [1000])[0])
    with tempfile.TemporaryDirectory() as folder:
        trials = Trials(Path(folder))
        outcomes = [trials.run(seed) for seed in range(count)]
    for place in PLACES:
        results = Counter(each.result for each in outcomes if each.place == place)
        print(f"{place}:", ", ".join(f"{n} {result}" for result, n in sorted(results.items())))
    faults = [f"seed {n}: {each}" for n, each in enumerate(outcomes) if each.result in FAULTS]
    print(f"{count} damages, {len(faults)} faults", *faults, sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
