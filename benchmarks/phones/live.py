"""The app under Kivy's real loop and clock, with ten phones on loopback and without."""

import json
import sys
import time
from itertools import pairwise
from statistics import median

from msgspec.structs import replace

from benchmarks.phones.orders import crowd_at, order, seats_for_phones
from benchmarks.speed.live import TOUCHES, App, finish, pause, percentile, real_shell, run
from benchmarks.speed.steps import USUAL_STEP
from companion.engine.step import read_action, write_action
from companion.games.gang.actions import Pay
from companion.record import read_record
from ui.examples import example

_BUSY_SECONDS = 8


class AppWithPhones(App):
    def __init__(self, shell, crowd):
        super().__init__(shell)
        self._crowd, self._has_phones = crowd, False

    def script(self, parts):
        games = {}
        for game in parts:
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
            yield from self.order("sit", seats_for_phones(self.shell))
            yield from pause(4)  # Until the news of their coming has left the screen.
        return live, following

    def order(self, *words):
        return order(self._crowd, *words)

    def updates(self, game):
        steps, seat = _a_play_of_a_seat(game)
        live, following = yield from self.open(game, steps)
        times = []
        for _ in range(TOUCHES):
            times.append(
                (yield from self.order("play", seat, following.action, live.moment.revision))
            )
            yield from pause(0.06)
            yield from self.undo(live)
        return {"update": percentile(times, 99), "median": 1000 * median(times)}

    def payments(self):
        live, _ = yield from self.open("gang", 2)
        live.table.toggle_timer()

        def paying():
            for payer in (0, 1) * _BUSY_SECONDS:
                payment = write_action(Pay(1 - payer, 100_000))
                yield from self.order("play", payer, payment, live.moment.revision)
                yield from pause(0.45)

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


if __name__ == "__main__":
    with real_shell() as shell, crowd_at(shell) as crowd:
        print(json.dumps(run(AppWithPhones(shell, crowd).script(sys.argv[1:] or USUAL_STEP))))
