"""A device with a past, what a worn card does to its files, and what is left afterwards.

What a copy still holds is asked of plain SQLite, not of the code under test.
"""

import shutil
import sqlite3
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import NamedTuple

from companion.engine.actions import Adjust
from companion.engine.timer import Run
from companion.games import GAMES
from companion.games.traque.actions import TakeTest
from companion.games.traque.deck import WeaponCard
from companion.i18n import Refusal
from companion.paths import Paths
from companion.record import read_record, write_record
from companion.store.backups import back_up, backups
from companion.store.cards import Picture
from companion.store.keeper import Keeper
from companion.store.store import Store
from companion.table.room import Room
from tests.support.games import setup_of
from ui.examples import example

PAGE = 4096
TABLES = ("games", "steps", "notes", "sand", "library", "pictures")
PLACES = ("store", "backups", "both")


def picture(name, size=9000):
    jpeg = Random(name).randbytes(size)
    return Picture(sha256(jpeg).hexdigest(), name, jpeg, 1, jpeg[: size // 5])


def play(store, game_id, steps, undos=0):
    table = Room(store, lambda call: None).resume(game_id)
    # Rows are compared by content, so a step must differ from the undone one that it replaces.
    by = 2 + table.latest.number % 3 if undos else 1
    for _ in range(undos):
        table.undo()
    for _ in range(steps):
        table.play(Adjust("time", by if table.latest.number % 2 else -by))
    store.writer.flush()


def new_game(store):
    table = Room(store, lambda call: None).start(setup_of("traque"))
    table.play(TakeTest((1, 2)))
    table.undo()
    store.games.checkpoint(table.id, "turn", Run(0, 12))
    return table.id


def live(folder):
    """Four evenings. Leaves the device as it was `killed` in the last, and as it was `closed`."""
    paths, games = Paths.at(folder / "closed"), list(GAMES)
    for evening in range(4):
        with Store(paths.store) as store:
            added = [store.games.add(read_record(example(game))) for game in games[evening::4]]
            if not evening:
                doomed, lasting = added[0], new_game(store)
            play(store, lasting, 8, undos=3 * bool(evening))
            play(store, new_game(store), 5)
            cards = {"Fusil": WeaponCard(8, 1 + evening, 1), f"Uzi {evening}": WeaponCard(6, 2, 1)}
            store.cards.save("traque", cards, map(picture, (f"Uzi {evening}", f"Garde {evening}")))
            if evening == 2:
                store.games.delete(doomed)
            store.cards.forget("traque", f"Uzi {evening - 2}")
            store.writer.flush()
            if evening == 3:
                copy_open_folder(paths.data, folder / "killed")
        back_up(paths)
    return [folder / "closed", folder / "killed"]


def copy_open_folder(folder, to):
    shutil.copytree(folder, to, ignore=shutil.ignore_patterns("*-shm", "*lock"))


def flip_a_byte(data, random):
    data[random.randrange(len(data))] ^= random.choice((1 << random.randrange(8), 0xFF))


def flip_in_the_header(data, random):
    data[random.randrange(min(100, len(data)))] ^= random.choice((1 << random.randrange(8), 0xFF))


def flip_many_bytes(data, random):
    for _ in range(30):
        flip_a_byte(data, random)


def zero_a_page(data, random):
    place = PAGE * random.randrange(len(data) // PAGE)
    data[place : place + PAGE] = bytes(PAGE)


def swap_two_pages(data, random):
    one, two = (slice(PAGE * n, PAGE * (n + 1)) for n in random.sample(range(len(data) // PAGE), 2))
    data[one], data[two] = data[two], data[one]


def cut(data, random):
    del data[random.choice((0, 1, random.randrange(len(data)), random.randrange(len(data)))) :]


def lose(data, random):
    data.clear()


HARMS = (flip_a_byte, flip_in_the_header, flip_many_bytes, zero_a_page, swap_two_pages, cut, lose)


def harm(file, how, random):
    data = bytearray(file.read_bytes())
    how(data, random)
    file.unlink() if how is lose else file.write_bytes(data)


def wear(file, sql):
    """Damage that SQLite sees nothing wrong with, and of which no earlier version lingers."""
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = ON")
        assert db.execute(sql).rowcount
        db.execute("VACUUM")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def as_read(store):
    """All that the player can see, through the product's own reads."""
    games = list(store.games.recent())
    return (
        games,
        [list(write_record(store.games.record(game.id))) for game in store.games.recent()],
        [
            (store.games.sand(each.id), store.history.seconds(each.id))
            for each in store.games.recent()
        ],
        [store.cards.decks(), store.cards.count("traque"), store.cards.pictures("traque")],
        store.cards.values("traque"),
    )


def rows_in(file, scratch):
    """As far as SQLite gets, on a copy."""
    found = set()
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    for each in filter(Path.exists, (file, Path(f"{file}-wal"))):
        shutil.copy(each, scratch)
    with closing(sqlite3.connect(scratch / file.name)) as db:
        db.text_factory = bytes
        for table in TABLES:
            with suppress(sqlite3.Error, UnicodeDecodeError, MemoryError):
                for row in db.execute(f"SELECT * FROM {table}"):
                    found.add((table, *row[:-2], row[-1] - row[-2] if _stamped(row) else None))
    return found


def _stamped(row):
    return all(isinstance(value, int) for value in row[-2:])


@contextmanager
def kept(paths):
    """The store as the screen opens it, and the news so far."""
    news = []
    with closing(
        Keeper(paths, lambda call: call(), lambda lines: news.extend(map(str, lines)))
    ) as keeper:
        yield keeper, news


def check_in_background(keeper):
    for _ in range(3):
        keeper.tend()
    keeper.flush()


class Outcome(NamedTuple):
    harm: str
    place: str
    result: str
    """untouched, mended, told of a loss, or one of FAULTS"""


FAULTS = ("changed in silence", "lost what a copy held", "told of a loss that was none")


class Trials:
    def __init__(self, folder):
        self._folder, self._scratch = folder, folder / "scratch"
        self._homes = live(folder)
        self._rows = rows_in(Paths.at(self._homes[0]).store, self._scratch)
        with Store(Paths.at(self._homes[0]).store) as store:
            self._seen = as_read(store)

    def run(self, seed):
        random, paths = Random(seed), Paths.at(self._folder / "trial")
        how, place = HARMS[seed % len(HARMS)], PLACES[seed % len(PLACES)]
        shutil.rmtree(paths.data, ignore_errors=True)
        shutil.copytree(random.choice(self._homes), paths.data)
        for file in self._victims(paths, place, random):
            harm(file, how, random)
        copies = (paths.store, *backups(paths))
        held = self._rows & set().union(*(rows_in(file, self._scratch) for file in copies))
        with kept(paths) as (keeper, news):
            seen = None
            with suppress(Refusal):  # A game that was listed may turn out to be lost.
                seen = as_read(keeper.store)
            is_told = _tells_of_loss(news)
            check_in_background(keeper)
            as_read(keeper.store)  # Whatever is left must open.
        rows = rows_in(paths.store, self._scratch)
        return Outcome(how.__name__, place, self._judge(seen, is_told, rows, held, news))

    def _victims(self, paths, place, random):
        store = [
            random.choice(
                sorted(paths.data.glob("companion.db")) + sorted(paths.data.glob("*-wal"))
            )
        ]
        some = backups(paths)[: random.choice((1, 1, 2, 9))]
        return {"store": store, "backups": some, "both": store + some}[place]

    def _judge(self, seen, is_told, rows, held, news):
        if (seen != self._seen and not is_told) or (
            rows != self._rows and not _tells_of_loss(news)
        ):
            return FAULTS[0]
        if _usable(held, rows) - rows:
            return FAULTS[1]
        if rows == self._rows and any("is lost." in line for line in news if "nothing" not in line):
            return FAULTS[2]
        return "told of a loss" if _tells_of_loss(news) else "mended" if news else "untouched"


def _tells_of_loss(news):
    words = ("lost", "may be missing", "earlier value")
    return any(word in line for line in news for word in words if "nothing is lost" not in line)


def _usable(held, rows):
    """A step is nothing without its game, and a game's cursor moves when its last step is lost."""
    games = {row[1] for row in rows | held if row[0] == "games"}
    games &= {row[1] for row in rows | held if row[0] == "steps"}
    there = {row[:6] for row in rows if row[0] == "games"}
    of_games = {row for row in held if row[0] in TABLES[:4]}
    return held - {row for row in of_games if row[1] not in games or row[:6] in there}
