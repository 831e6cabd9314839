"""The life of a game that no screen shows: its watchers, holds, revisions, sand and opponent."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from companion.api import replay
from companion.engine.actions import Adjust, Next
from companion.engine.cues import Cue
from companion.games import GAMES
from companion.games.gang.actions import GiveOrders, Reveal, Rob
from companion.games.le_traqueur.actions import Build
from companion.games.nuclear_war.actions import Attack
from companion.games.nuclear_war.chance import SpinNeedle
from companion.games.traque.actions import Hide, Win
from companion.games.traque.chance import RollTest
from companion.record import read_record
from companion.table.backup import BackupAtTheEnd
from companion.table.revisions import Stale
from companion.table.table import LONGEST_HOLD_SECONDS
from tests.support.games import setup_of
from tests.support.watcher import Watcher
from ui.examples import example


def test_every_example_is_played_with_two_subscribers_and_no_kivy(tmp_path):
    command = [sys.executable, "-m", "tests.support.screenless", tmp_path / "companion.db"]
    done = subprocess.run(command, capture_output=True, check=True, cwd=Path(__file__).parents[2])
    result = json.loads(done.stdout)
    assert not {"kivy", "cv2", "gpiozero"} & set(result["modules"])
    for game in GAMES:
        steps, view = len(read_record(example(game)).steps), replay(example(game)).view
        assert result["games"][game] == [{"scenes": steps, "view": view}] * 2


class TestHold:
    @pytest.fixture
    def table(self, host, draws):
        table = host.start("nuclear-war", 2, population=[40, 40])
        table.play(Attack(1, "atlas", 20))
        host.settle()
        self.keepers = Watcher(table, holds=True), Watcher(table, holds=True)
        self.other = Watcher(table, viewer=1)
        draws.append(41)
        table.play(SpinNeedle())
        host.settle()
        self.hold = self.keepers[0].held[0]
        return table

    def shown(self, table):
        scenes = [self.other.scenes[-1], table.scene(1)]
        return [(scene.view.players[1].tracks["population"], len(scene.log)) for scene in scenes]

    def test_nobody_sees_the_result_until_the_last_keeper_lets_go(self, table):
        assert self.hold.spin.roll == 40
        for keeper in self.keepers:
            assert self.shown(table) == [(40, 2)] * 2
            self.hold.let_go(keeper)
        assert self.shown(table) == [(35, 4)] * 2
        assert Cue.HIT in self.other.cues[-1]

    def test_it_can_be_skipped_and_is_shown_once(self, table):
        self.hold.end()
        for keeper in self.keepers:
            self.hold.let_go(keeper)
        assert (self.shown(table), len(self.other.scenes)) == ([(35, 4)] * 2, 2)

    def test_a_keeper_that_never_lets_go_does_not_stop_the_game(self, table, host):
        host.wait(table, LONGEST_HOLD_SECONDS + 1)
        assert self.shown(table) == [(35, 4)] * 2

    def test_nobody_can_answer_what_is_held(self, table):
        with pytest.raises(Stale):
            table.play(Adjust("population", 1), seen=table.moment.revision)


def test_a_revision_never_comes_back_after_an_undo_or_a_restart(host):
    table = host.start("traque")
    watcher = Watcher(table)
    for change in (lambda: table.play(Hide()), table.undo, table.redo, table.undo):
        change()
    host.settle()
    again = host.room().resume(table.id)
    revisions = [scene.revision for scene in (*watcher.scenes, again.scene())]
    assert len(set(revisions)) == 6
    for revision in revisions[:-1]:
        with pytest.raises(Stale):
            again.play(Hide(), seen=revision)


def test_a_late_input_is_stale_but_ones_own_quick_corrections_are_not(host):
    table = host.start("traque")
    seen = table.moment.revision
    table.play(Hide(), seen=seen)
    table.play(Adjust("time", -1), seen=seen)
    with pytest.raises(Stale):
        table.play(Hide(), seen=seen)
    with pytest.raises(Stale):
        table.play(Adjust("time", -1), seen=seen, sender=0)
    table.play(RollTest())
    with pytest.raises(Stale):
        table.play(Adjust("time", -1), seen=seen)
    assert table.latest.state.time == 18


def test_secret_choices_made_at_once_do_not_spoil_each_other(host):
    table = host.start("gang", 4)
    for action in (*[Next()] * 5, Rob(((2, 2, 1, 0),))):
        table.play(action)
    host.settle()
    seen = table.moment.revision
    for seat in (2, 0, 1):
        table.play(GiveOrders(), seen=seen, sender=seat)
    table.play(Reveal())
    with pytest.raises(Stale):
        table.play(GiveOrders(flees=True), seen=seen, sender=0)

    table = host.start("le-traqueur", 2)
    for seat in (1, 0):
        table.play(Build("F6"), seen=table.moment.revision, sender=seat)
    assert table.latest.state.builder is None


def test_the_sand_warns_every_subscriber_and_stops_when_the_game_is_left(host):
    room = host.room()
    table = room.start(setup_of("free-table", 2, timer="turn", seconds=40))
    watchers = Watcher(table), Watcher(table, viewer=1)
    host.wait(table, 31)
    assert [each.warnings for each in watchers] == [[Cue.TIME_SHORT, Cue.TIME_LOW]] * 2
    room.leave()
    host.wait(table, 60)
    assert all(each.is_closed for each in watchers)
    assert room.resume(table.id).scene().timer.left == pytest.approx(9)


def test_the_opponent_plays_by_itself_and_waits_after_an_undo(host):
    table = host.start("le-traqueur", 2, opponent="gentle", first=1)
    table.play(Build("F6"))
    host.wait(table, 30)
    assert table.latest.number > 2
    assert table.offers(1) == ()
    table.undo()
    undone = table.latest
    host.wait(table, 5)
    assert (table.latest, table.is_opponents_turn) == (undone, True)
    table.play_opponent()
    assert table.latest.number == undone.number + 1


def test_a_backup_is_asked_for_when_a_game_ends_and_not_when_it_is_looked_at(host):
    asked = []
    room = host.room(BackupAtTheEnd(lambda: asked.append(room.table.id)))
    table = room.start(setup_of("traque"))
    table.play(Hide())
    table.play(Win())
    host.settle()
    room.resume(table.id)
    assert asked == [table.id]
