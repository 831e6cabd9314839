"""The app under Kivy's real loop and clock, with ten phones on loopback and without."""

import json
import select
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from benchmarks.speed.live import TOUCHES, USUAL_STEP, App, finish, frames, percentile, run
from companion.engine.step import read_action, write_action
from companion.games.gang.actions import Pay
from companion.paths import Paths
from companion.record import read_record
from companion.settings import SettingsFile
from hardware.wiring import Wiring
from tests.support.phones import LOOPBACK
from ui.examples import example
from ui.touch.launch import open_shell
from ui.touch.platform.window import open_window

_BUSY_SECONDS = 8


class AppWithPhones(App):
    def __init__(self, shell, crowd):
        super().__init__(shell)
        self._crowd, self._has_phones = crowd, False

    def script(self):
        games = {}
        for game in sys.argv[1:] or USUAL_STEP:
            yield from self.order("leave")
            self._has_phones = False
            alone = yield from self.touches(game)
            self._has_phones = True
            games[game] = {
                "touch": alone,
                "touch with phones": (yield from self.touches(game)),
                **(yield from self.updates(game)),
            }
        moving = {
            "spinner": (yield from self.spinner()),
            "sand": (yield from self.sand()),
            "sand, and two payments a second": (yield from self.payments()),
        }
        yield from self.order("leave")
        return {"games": games, "frames": moving}

    def open(self, game, steps=None):
        live, following = yield from super().open(game, steps)
        if self._has_phones:
            seats = [seat for seat in self.shell.phones.desk.seats.all() if not seat.is_opponent]
            yield from self.order("sit", len(seats))
            yield from frames(4)  # Until the news of their coming has left the screen.
        return live, following

    def order(self, *order):
        print(json.dumps(order), file=self._crowd.stdin, flush=True)
        while not select.select([self._crowd.stdout], [], [], 0)[0]:
            yield
        return json.loads(self._crowd.stdout.readline())

    def updates(self, game):
        steps, seat = _a_play_of_a_seat(game)
        live, following = yield from self.open(game, steps)
        times = []
        for _ in range(TOUCHES):
            times.append(
                (yield from self.order("play", seat, following.action, live.moment.revision))
            )
            yield from frames(0.06)
            live.table.undo()
            yield from frames(0.06)
        return {"update": percentile(times, 99), "median": 1000 * median(times)}

    def payments(self):
        live, _ = yield from self.open("gang", 2)
        live.table.toggle_timer()

        def paying():
            for payer in (0, 1) * _BUSY_SECONDS:
                payment = write_action(Pay(1 - payer, 100_000))
                yield from self.order("play", payer, payment, live.moment.revision)
                yield from frames(0.45)

        times = []
        for _ in paying():
            yield
            finish()
            times.append(time.perf_counter())
        return percentile([after - before for before, after in pairwise(times)], 95)


def _a_play_of_a_seat(game):
    """In the example, the first that a phone may send: the game's usual step, if it may."""
    record, plays = read_record(example(game)), []
    rules = record.setup.rules
    for before, step in pairwise(record.steps):
        action = read_action(rules, step.action)
        seat = rules.actor(before.state, action) if action.seat is None else action.seat
        if rules.may_send(before.state, replace(action, seat=seat), seat):
            plays.append((step.action["do"] != USUAL_STEP[game], before.number, seat))
    return min(plays)[1:]


def main():
    with tempfile.TemporaryDirectory() as folder:
        paths, window = Paths.at(Path(folder)), open_window("offscreen", (800, 480))
        settings = SettingsFile(paths.settings)
        with closing(open_shell(window, paths, settings, Wiring.bare())) as shell:
            shell.phones.listen(LOOPBACK)
            command = [sys.executable, "-m", "benchmarks.phones.crowd", shell.phones.link]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            with subprocess.Popen(command, text=True, **pipes) as crowd:
                return run(AppWithPhones(shell, crowd).script())


if __name__ == "__main__":
    print(json.dumps(main()))
