"""Runs Tables with no screen, on a clock that the test turns."""

from queue import SimpleQueue

from companion.games import GAMES
from companion.record import read_record
from companion.table.room import Room
from tests.support.arbitrary import arbitrary_setup
from tests.support.games import setup_of
from ui.examples import example


class Inbox(SimpleQueue):
    """Stands for the screen's thread: what is posted to it runs when the test says so."""

    def run(self):
        while not self.empty():
            self.get()()


class Host:
    def __init__(self, store, inbox):
        self.store, self._inbox, self.now = store, inbox, 0.0

    def room(self, *subscribers):
        return Room(self.store, self._inbox.put, lambda: self.now, subscribers)

    def start(self, game, players=1, **options):
        return self.room().start(setup_of(game, players, **options))

    def open(self, record):
        return self.room().resume(self.store.games.add(record))

    def deal(self, random, game):
        """Either a new game, or the example stopped anywhere: random play seldom gets far alone."""
        if random.random() < 0.5:
            record = read_record(example(game))
            del record.steps[random.randint(1, len(record.steps)) :]
            return self.open(record)
        return self.room().start(arbitrary_setup(random, GAMES[game]))

    def settle(self):
        """Let the store answer."""
        self.store.writer.flush()
        self._inbox.run()

    def wait(self, table, seconds):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            table.tick()
            self.settle()
