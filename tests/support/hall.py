"""The phones' server beside a Table that has no screen, on a clock that the test turns."""

from companion.paths import Paths
from tests.support.games import setup_of
from tests.support.phones import LOOPBACK, Site
from ui.phones.desk import Desk
from ui.phones.server import Server


class Hall:
    def __init__(self, host, inbox, folder):
        self.host, self._inbox, self.paths = host, inbox, Paths.at(folder)
        self.open()

    def open(self):
        def clock():
            return self.host.now

        self.room = self.host.room()
        self.desk = Desk(self.room, self.host.store, self.paths, self._inbox.put, clock)
        self.server = Server(self.desk, LOOPBACK, clock)
        self.site = Site(f"{self.server.addresses()[0]}/#{self.desk.roster.code}", self._inbox.run)

    def close(self):
        self.server.close()
        self.room.leave()

    def restart(self):
        game = self.table.id
        self.close()
        self.host.store.library.reload()
        self.open()
        self.room.resume(game)

    @property
    def table(self):
        return self.room.table

    def start(self, game, players, **options):
        return self.room.start(setup_of(game, players, **options))

    def actions(self):
        """As they are on the disk."""
        self.host.settle()
        return [step.action for step in self.host.store.games.record(self.table.id).steps[1:]]
