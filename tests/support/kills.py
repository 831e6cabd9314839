"""Kills a busy process at a random moment, and checks that all it had shown is in the store.

As a script, this is that process. It prints a line for each thing as soon as it is shown.
"""

import logging
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from queue import SimpleQueue

from companion.cards.deck import Deck
from companion.cards.deck_file import unpack
from companion.engine.actions import Adjust
from companion.paths import Paths
from companion.record import read_record
from companion.store.backups import back_up, backups
from companion.store.health import damage, head_of
from companion.store.keeper import Keeper
from companion.store.restore import restore_archive
from companion.store.store import Store
from companion.table.room import Room
from companion.table.table import Subscriber
from tests.support.camera import card
from tests.support.damage import as_read, kept, picture, wear
from tests.support.games import setup_of
from ui.examples import example

_SLOWER = 6
RELEASED = Path(__file__).parents[1] / "formats/0.1.0/companion.db"
DECK_FILE = Path(__file__).parents[1] / "formats/1/traque.deck"


class Teller(Subscriber):
    def show(self, table, cues):
        tell("step", table.id, table.moment.step.number)


def play(store, paths):
    inbox = SimpleQueue()
    table = Room(store, inbox.put).start(setup_of("traque"))
    table.subscribe(Teller())
    for step in count():
        for _ in range(1 + step % 3):  # Quick taps, ahead of the disk.
            table.play(Adjust("time", 1 if table.latest.number % 2 else -1))
        for _ in range(1 + step % 3):
            inbox.get()()


def teach(store, paths):
    deck = Deck(store, f"deck {os.getpid()}")
    for number in count():
        deck.teach(str(number), card(str(number))[::2, ::2].copy())
        store.writer.flush()
        tell("card", deck.name, number)


def bring_in(store, paths):
    record, parcel = read_record(example("gang")), unpack(DECK_FILE)
    for number in count():
        game_id, deck = store.games.add(record), Deck(store, f"import {os.getpid()} {number}")
        parcel.add_to(deck)
        store.writer.flush()
        tell("step", game_id, len(record.steps) - 1)
        tell("card", deck.name, "Fusil")
        back_up(paths)


def keep_copies(store, paths):
    deck = f"copied {os.getpid()}"
    for number in count():
        store.cards.save(deck, {}, [picture(f"{deck} {number}")._replace(name=str(number))])
        store.writer.flush()
        tell("card", deck, number)
        back_up(paths)


def migrate(paths):
    shutil.copy(RELEASED, paths.store)
    tell("home", paths.data, "")
    Keeper(paths, lambda call: None, print).close()


def mend(paths):
    migrate(paths)
    wear(paths.store, "UPDATE steps SET reveals = 1 - reveals WHERE number = 1")
    with kept(paths) as (keeper, _):
        as_read(keeper.store)


def restore(paths):
    migrate(paths)
    restore_archive(paths, RELEASED)


IN_USE = {"play": play, "teach": teach, "import": bring_in, "backup": keep_copies}
UPHEAVALS = {"migrate": migrate, "mend": mend, "restore": restore}
"""Each is done over and over, to a new copy of a released store."""
CHORES = (*IN_USE, *UPHEAVALS)


def tell(*words):
    os.write(1, ("|".join(map(str, words)) + "\n").encode())


def kill_during(chore, folder, seconds):
    """Returns the things that had been shown, and those of them that are missing or half there."""
    command = [sys.executable, "-m", __name__, chore, folder]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]
    ) as process:
        first = process.stdout.readline()
        time.sleep(seconds * (1 if chore in IN_USE else _SLOWER))  # This is the random moment.
        process.kill()
        shown = [line.split("|") for line in (first + process.stdout.read()).splitlines()]
    assert process.returncode == -signal.SIGKILL
    if chore in IN_USE:
        return shown, list(_faults(Paths.at(folder), shown))
    return shown, list(_faults_after_upheaval(Paths.at(Path(shown[-1][1])), folder))


def _faults_after_upheaval(paths, folder):
    untouched = Path(shutil.copy(RELEASED, folder / "untouched.db"))
    with Store(untouched) as store, kept(paths) as (keeper, news):
        if as_read(keeper.store) != as_read(store):
            yield f"{paths.store} has changed: {news}"
    yield from _damaged_files(paths)


def _damaged_files(paths):
    """Older backups leave pictures out, which is no damage."""
    yield from filter(None, map(damage, (paths.store, *backups(paths)[:2])))
    yield from (f"{backup} is unreadable" for backup in backups(paths) if not head_of(backup))


def _faults(paths, shown):
    yield from _damaged_files(paths)
    with kept(paths) as (keeper, news):
        store = keeper.store
        yield from news
        for game_id, number in {
            owner: int(what) for kind, owner, what in shown if kind == "step"
        }.items():
            if len(store.games.record(game_id).steps) <= number:
                yield f"step {number} of {game_id}"
        for kind, deck, name in shown:
            if kind == "card" and name not in (each for _, each in store.cards.digests(deck)):
                yield f"card {name} of {deck}"
    with closing(sqlite3.connect(paths.store)) as db:
        yield from db.execute(
            "SELECT deck FROM pictures WHERE deck LIKE 'import %' GROUP BY deck HAVING count(*) "
            "!= 2"
        )
        yield from db.execute("SELECT id FROM games WHERE game = 'gang' AND NOT over")


def main(chore, folder):
    logging.disable()
    if chore in IN_USE:
        with Store((paths := Paths.at(folder)).store) as store:
            IN_USE[chore](store, paths)
    for number in count():
        paths = Paths.at(folder / f"{os.getpid()}-{number}")
        paths.data.mkdir()
        UPHEAVALS[chore](paths)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
