"""python -m benchmarks.phones.barrage [REQUESTS [SEED]]: seeded requests, well formed or not."""

import logging
import secrets
import sys
import tempfile
from contextlib import closing
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random

from companion.store.store import Store
from tests.support.barrage import barrage
from tests.support.hall import Hall
from tests.support.host import Host, Inbox


def main(requests=20_000, seed=0):
    secrets.randbelow, inbox, failures = Random(seed).randrange, Inbox(), BufferingHandler(10**6)
    logging.basicConfig(level=logging.WARNING, handlers=[failures, logging.StreamHandler()])
    with (
        tempfile.TemporaryDirectory() as folder,
        Store(Path(folder, "companion.db")) as store,
        closing(Hall(Host(store, inbox), inbox, Path(folder))) as hall,
    ):
        tally = barrage(hall, requests, seed)
    for what in sorted(tally, key=str):
        print(f"{what}: {tally[what]}")
    print(f"failures in the log: {len(failures.buffer)}")
    sys.exit(bool(failures.buffer))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
