import time

import pytest

from companion.engine.actions import Next, TakeTurn
from companion.engine.cues import Cue
from companion.games.gang.actions import ExtraTime, Walk
from companion.table.room import Room
from tests.support.games import setup_of


class Bench:
    """Léa's move has just begun, with three minutes on a clock that the test turns."""

    def __init__(self, store, inbox):
        self.now = 5000.0
        self._open = lambda: Room(store, inbox.put, lambda: self.now)
        self.table = self._open().start(setup_of("gang", 4))
        self.table.play(Next())

    @property
    def timer(self):
        return self.table.timer

    def run(self, seconds, step=0.5):
        cues = []
        for _ in range(round(seconds / step)):
            self.now += step
            if cue := self.timer.poll():
                cues.append((cue, self.timer.left))
        return cues

    def pull_the_plug(self):
        self.now = 12.0
        self.table = self._open().resume(self.table.id)


@pytest.fixture
def bench(store, inbox):
    return Bench(store, inbox)


def test_it_warns_twice_then_alarms_and_waits(bench):
    assert bench.run(400) == [(Cue.TIME_SHORT, 30), (Cue.TIME_LOW, 10), (Cue.TIME_UP, 0)]
    assert (bench.table.latest.state.turn, bench.timer.running) == (0, False)


def test_a_stalled_screen_loses_no_time_and_gives_only_the_latest_warning(bench):
    assert bench.run(175, step=175) == [(Cue.TIME_LOW, 5)]


def test_a_change_of_date_is_nothing_to_it(store, inbox, monkeypatch):
    table = Room(store, inbox.put).start(setup_of("gang", 4))
    table.play(Next())
    monkeypatch.setattr(time, "time", lambda: 4e9)
    assert table.timer.left > 100


def test_a_thousand_quick_pauses_lose_nothing(bench):
    for _ in range(1000):
        bench.now += 0.013
        bench.timer.pause()
        bench.now += 0.007
        bench.timer.pause(False)
    assert bench.timer.left == pytest.approx(180 - 13, abs=1e-6)


def test_undoing_an_ordinary_action_gives_no_time_back(bench):
    bench.table.play(Walk())
    bench.run(50)
    bench.table.undo()
    assert (bench.timer.left, bench.timer.running) == (130, True)


def test_undoing_next_player_restores_what_that_player_had_left(bench):
    bench.run(50)
    bench.table.play(Next())
    bench.run(20)
    bench.table.undo()
    assert bench.timer.left == 130
    bench.table.play(Next())
    assert bench.timer.left == 180


def test_swapping_turns_keeps_each_glass(bench):
    bench.run(50)
    bench.table.play(TakeTurn(seat=2))
    bench.run(5)
    bench.table.play(TakeTurn(seat=0))
    assert bench.timer.left == 130


def test_extra_time_bought_after_the_alarm_is_whole_and_warns_again(bench):
    bench.run(200)
    bench.table.play(ExtraTime())
    assert bench.timer.left == 180
    assert len(bench.run(180)) == 3


def test_an_ordinary_action_does_not_end_a_pause_but_the_next_player_does(bench):
    bench.timer.pause()
    bench.table.play(Walk())
    assert not bench.timer.running
    bench.table.play(Next())
    assert bench.timer.running
    bench.table.undo()
    assert not bench.timer.running


@pytest.mark.parametrize("seconds", [0.5, 2.5, 41, 179.5])
def test_after_a_power_cut_it_comes_back_paused_and_nearly_right(bench, seconds):
    bench.run(seconds)
    bench.pull_the_plug()
    assert 0 <= bench.timer.left - (180 - seconds) <= 5
    assert (bench.timer.paused, bench.run(60)) == (True, [])


def test_an_imported_game_keeps_its_sand_through_undo_and_a_restart(bench, store):
    bench.table.play(Walk())
    store.writer.flush()
    bench.table.id = store.games.add(store.games.record(bench.table.id))
    bench.pull_the_plug()
    bench.timer.pause(False)
    bench.run(100)
    bench.timer.pause()
    bench.table.undo()
    bench.table.play(Walk(2))
    bench.pull_the_plug()
    assert bench.timer.left == 80


def test_undo_after_a_restart_still_finds_the_earlier_glass(bench):
    bench.run(50)
    bench.table.play(Next())
    bench.pull_the_plug()
    bench.table.undo()
    assert bench.timer.left == 130
