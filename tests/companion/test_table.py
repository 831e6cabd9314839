import sqlite3

import pytest

from companion.games.traque.actions import Hide, TakeTest, Win
from companion.i18n import Refusal
from companion.store.store import Store
from companion.table.room import Room
from tests.support.games import setup_of
from tests.support.watcher import Watcher


@pytest.fixture
def table(store, inbox):
    return Room(store, inbox.put).start(setup_of("traque"))


@pytest.fixture
def reopen(store, inbox, tmp_path):
    """As after a power cut: through another connection, with nothing closed."""
    with Store(tmp_path / "companion.db") as other:

        def reopen(table):
            store.writer.flush()
            return Room(other, inbox.put).resume(table.id)

        yield reopen


def log(table):
    return [line.render(table.setup.players) for line in table.log()]


def test_a_step_is_shown_only_once_it_is_on_disk_and_quick_ones_keep_their_order(
    table, store, inbox, tmp_path
):
    store.writer.flush()
    watcher = Watcher(table)
    watcher.scenes.clear()
    slow_disk = sqlite3.connect(tmp_path / "companion.db", isolation_level=None)
    slow_disk.execute("BEGIN IMMEDIATE")
    table.play(Hide())
    table.play(Hide())
    table.undo()
    inbox.run()
    assert watcher.scenes == []

    slow_disk.close()
    store.writer.flush()
    inbox.run()
    assert [scene.view.shared["time"] for scene in watcher.scenes] == [19, 18, 19]


def test_undo_and_redo_go_on_after_a_restart(table, reopen):
    for _ in range(3):
        table.play(Hide())
    table.undo()
    table = reopen(table)
    table.redo()
    assert table.latest.state.time == 17
    with pytest.raises(Refusal, match="nothing to redo"):
        table.redo()
    for _ in range(3):
        table.undo()
    with pytest.raises(Refusal, match="nothing to undo"):
        table.undo()


def test_a_new_step_replaces_what_could_be_redone(table, reopen):
    table.play(Hide())
    table.play(Hide())
    table.undo()
    table.undo()
    table.play(Win())
    table = reopen(table)
    assert (table.moment.redo, table.moment.view.status) == (None, "over")


def test_an_undone_roll_leaves_a_line_that_nothing_removes(table, reopen, store, inbox):
    table.play(Hide())
    table.play(TakeTest((1, 2)))
    table.undo()
    table.undo()
    table.play(TakeTest((6, 6)))
    store.writer.flush()
    inbox.run()
    expected = ["Test: 6 and 6 – passed", "Undone: Test: 1 and 2 – failed"]
    assert log(table) == log(reopen(table)) == expected


def test_undo_and_redo_give_no_cues(table, store, inbox):
    watcher = Watcher(table)
    table.play(Win())
    table.undo()
    table.redo()
    store.writer.flush()
    inbox.run()
    assert list(map(bool, watcher.cues[1:])) == [True, False, False]


def test_games_are_kept_apart_and_listed_as_last_played(table, store, inbox, reopen):
    other = Room(store, inbox.put).start(setup_of("traque", 2))
    table.play(Hide())
    assert (reopen(table).latest.state.time, reopen(other).latest.state.time) == (19, 20)
    assert [game.id for game in store.games.recent()] == [table.id, other.id]


def test_a_disk_that_refuses_is_reported_and_caught_up(table, store, inbox, reopen, tmp_path):
    store.writer.flush()
    disk = sqlite3.connect(tmp_path / "companion.db", isolation_level=None)
    disk.execute("CREATE TRIGGER full BEFORE INSERT ON steps BEGIN SELECT raise(FAIL, 'full'); END")
    table.play(Hide())
    table.play(Hide())
    table.undo()
    assert not store.writer.flush()
    inbox.run()
    assert (table.moment.saved, table.moment.view.shared) == (False, {"time": 19})

    disk.execute("DROP TRIGGER full")
    disk.close()
    table.redo()
    assert reopen(table).latest.state.time == 18
    inbox.run()
    assert table.moment.saved
