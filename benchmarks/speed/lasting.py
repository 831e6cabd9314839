"""Long games, long lists and a long evening, on the tests' own clock."""

import gc
import json
import sys
import tempfile
import threading
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter

from msgspec.structs import replace

from benchmarks.memory import resident_mb
from benchmarks.phones.orders import crowd_at, order, seats_for_phones
from companion.engine.actions import Adjust
from companion.engine.step import read_action, write_action
from companion.games import GAMES
from companion.games.gang.actions import Pay
from companion.record import read_record
from hardware.camera.simulated import HANDS
from tests.support.following import follow
from tests.support.games import setup_of
from tests.support.player import Player, the_window
from ui.examples import example
from ui.touch.kit.layout import Element
from ui.touch.platform.collector import collect_in_lulls
from ui.touch.platform.window import read_pixels

from kivy.clock import Clock  # isort: skip

REPEATS = 15
HOUR, HOURS = 3600, 6
SAND_SECONDS = 360


def timed(player, do):
    began = perf_counter()
    do()
    read_pixels(player.shell.window)
    return 1000 * (perf_counter() - began)


def long(player):
    games = [_game_of(player, steps) for steps in (100, 10_000)]
    times = {what: ([], []) for what in ("a resume", "a step", "an undo", "an amendment")}
    for _ in range(4 * REPEATS):
        for length, game_id in enumerate(games):
            times["a resume"][length].append(
                timed(player, lambda id_=game_id: player.shell.resume(id_))
            )
            times["a step"][length].append(timed(player, lambda: player.tap("time -1")))
            times["an undo"][length].append(timed(player, lambda: player.tap("undo")))
            times["an amendment"][length].append(timed(player, lambda: _strike_out(player)))
            player.tap("undo")
    few, many = _lists(player, 20), _lists(player, 1980)
    return {
        "steps": {what: list(map(median, both)) for what, both in times.items()},
        "lists": {what: (few[what], many[what]) for what in few},
    }


def _strike_out(player):
    """The four taps that strike out the third step from the end."""
    step = player.screen.table.latest.number - 2
    player.tap("log", f"step {step}", "Strike it out", "Put it right")


def _game_of(player, steps):
    player.shell.go_home()
    table = player.shell.room.start(setup_of("traque"))
    for step in range(steps):
        table.play(Adjust("time" if step % 2 else "health", 1 if step % 4 > 1 else -1))
        if step % 100 == 0:
            player.frame(0)
    player.frame(0)
    return table.id


def _lists(player, more):
    records = [read_record(example(game)) for game in GAMES]
    for number in range(more):
        player.shell.store.games.add(records[number % len(records)])
    times = {"Games": [], "Scores": []}
    for _ in range(REPEATS):
        player.shell.go_home()
        player.frame(1)
        for name, each in times.items():
            each.append(timed(player, lambda name=name: player.tap(name)))
    return {name: median(each) for name, each in times.items()}


class Evening:
    def __init__(self, player):
        self.player = player

    def counts(self):
        """Against a first round, without the sand, which loads all that is ever loaded."""
        self.round()
        first = _counts()
        for _ in range(HOURS):
            self.sand()
            self.round()
        return {what: (first[what], last) for what, last in _counts().items()}

    def round(self):
        """Every example game through, with its cards, and a look at the history."""
        for game in GAMES:
            self.play(read_record(example(game)), (HOUR - SAND_SECONDS) / len(GAMES))
        self.player.tap("Games", "Scores", "back", "back")
        self.player.wait(10, step=1)

    def sand(self):
        self.player.tap("Tools", "+5:00", "primary")
        for _ in range(SAND_SECONDS):
            self.draw(1)
        self.player.tap("back")

    def play(self, record, seconds):
        player, rules = self.player, record.setup.rules
        self.start(record.setup)
        for hand in HANDS.get(rules.id, ()):
            self.show(hand)
        for step in record.steps[1:]:
            player.screen.table.play(read_action(rules, step.action))
            for _ in range(5):
                self.draw(seconds / len(record.steps) / 5)
            player.stage.close_dialogs()
        player.tap("Home")

    def start(self, setup):
        self.player.shell.start(setup)

    def show(self, hand):
        self.player.scan(*hand)
        self.player.stage.close_dialogs()

    def draw(self, seconds):
        self.player.frame(seconds)
        read_pixels(self.player.shell.window)


class HeaviestEvening(Evening):
    """Ten phones watch every game, the camera follows, and the sand runs in Le Gang."""

    def __init__(self, player, crowd):
        super().__init__(player)
        self._crowd = crowd
        follow(player)
        self._open_le_gang()  # The home screen then has a game to resume, as it will at the end.
        player.shell.go_home()
        player.frame(1)

    def sand(self):
        """A hand changes the cards every ten seconds, and a phone pays as often."""
        self._open_le_gang()
        player = self.player
        table, hands, payers = player.screen.table, cycle(HANDS["gang"]), cycle((0, 1))
        for second in range(SAND_SECONDS):
            if second % 10 == 0:
                player.camera.lay(*next(hands))
                payer = next(payers)
                payment = write_action(Pay(1 - payer, 100_000))
                self._order("play", payer, payment, table.moment.revision)
            self.draw(1)
        assert player.shell.station.is_on
        assert table.timer.running
        player.shell.go_home()

    def start(self, setup):
        super().start(setup)
        self._order("sit", seats_for_phones(self.player.shell))

    def show(self, hand):
        self.player.show(*hand)

    def _open_le_gang(self):
        record = read_record(example("gang"))
        options = replace(record.setup.options, movement_seconds=2 * SAND_SECONDS)
        self.start(replace(record.setup, options=options))
        self.player.play(*(step.action for step in record.steps[1:3]))

    def _order(self, *words):
        for _ in order(self._crowd, *words):
            self.player.frame(0)


def heaviest_evening(player):
    with crowd_at(player.shell) as crowd:
        return HeaviestEvening(player, crowd).counts()


def _counts():
    gc.collect()
    elements = sum(issubclass(type(each), Element) for each in gc.get_objects())
    return {
        "memory, MB": resident_mb(),
        "threads": threading.active_count(),
        "screen elements": elements,
        "timers": len(Clock.get_events()),
    }


PARTS = {
    "long": long,
    "evening": lambda player: Evening(player).counts(),
    "heaviest evening": heaviest_evening,
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        player = Player(the_window(), Path(folder))
        collect_in_lulls()
        print(json.dumps(PARTS[sys.argv[1]](player)))
        player.switch_off()
