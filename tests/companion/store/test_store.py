import sqlite3
from contextlib import closing

import pytest

from companion.games.traque.actions import Hide
from companion.games.traque.rules import Traque
from companion.i18n import Refusal
from companion.store import database, schema
from companion.store.health import damage
from companion.store.lock import only_screen
from companion.store.store import Store
from companion.table.room import Room
from tests.support.games import setup_of


@pytest.fixture
def saved(store, inbox):
    table = Room(store, inbox.put).start(setup_of("traque"))
    table.play(Hide())
    store.writer.flush()
    return table.id


def write(store, sql):
    store.writer.submit([(sql, ())])
    assert store.writer.flush()


def execute(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def test_commits_wait_for_the_disk(tmp_path):
    with closing(database.connect(tmp_path / "new" / "companion.db")) as db:
        pragmas = [
            db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")
        ]
    assert pragmas == ["wal", 2]


def test_opening_a_game_replays_nothing(store, inbox, saved, monkeypatch):
    monkeypatch.delattr(Traque, "apply")
    assert Room(store, inbox.put).resume(saved).latest.state.time == 19


def test_an_older_state_is_upgraded_on_reading(store, inbox, saved, monkeypatch):
    monkeypatch.setattr(Traque, "version", 3)
    monkeypatch.setattr(Traque, "upgrade", lambda _, old, n: {**old, "time": old["time"] - n})
    assert Room(store, inbox.put).resume(saved).latest.state.time == 19 - 1 - 2


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        ("UPDATE steps SET version = 2", "later version"),
        ("UPDATE games SET game = 'chess'", "later version"),
        ("UPDATE steps SET state = x'00'", "damaged"),
        ("DELETE FROM steps", "damaged"),
    ],
)
def test_a_game_that_cannot_be_read_says_why(store, inbox, saved, harm, cause):
    write(store, harm)
    with pytest.raises(Refusal, match=cause):
        Room(store, inbox.put).resume(saved)


def test_a_damaged_step_that_was_undone_costs_only_its_redo(store, inbox, saved, tmp_path):
    write(store, "UPDATE games SET cursor = 0")
    execute(tmp_path / "companion.db", "UPDATE steps SET state = x'00' WHERE number = 1")
    table = Room(store, inbox.put).resume(saved)
    assert (table.latest.state.time, table.moment.redo) == (20, None)


def test_every_version_has_tables_of_its_own_and_every_table_a_short_key():
    versions = range(schema.latest() + 1)
    assert len({frozenset(schema.definitions_of(n)) for n in versions}) == len(versions)
    assert {len(layout.key) for layout in schema.data_layouts()} <= {1, 2}


def test_no_checkpoint_runs_beside_another_programs_write(store, saved, tmp_path):
    path = tmp_path / "companion.db"
    before = path.read_bytes()
    with closing(database.connect(path)) as db, closing(database.connect(path)) as other:
        assert db.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
        db.execute("PRAGMA busy_timeout = 0")
        with database.transaction(other), pytest.raises(sqlite3.OperationalError, match="locked"):
            database.checkpoint(db, path)
        assert path.read_bytes() == before
    store.writer.checkpoint()
    store.writer.flush()
    assert saved.encode() in path.read_bytes()


def test_any_text_keeps_its_checksum(store, tmp_path):
    names = ["a\0b", "\ufffd", "", "12", "é😀"]
    for name in names:
        store.library.remember(name, name, name)
    store.writer.flush()
    assert damage(tmp_path / "companion.db") is None
    store.library.reload()
    assert store.library.drawers() == set(names)


def test_a_store_from_a_later_version_is_left_untouched(tmp_path):
    path = tmp_path / "later.db"
    execute(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(Refusal, match="later version"):
        Store(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_store_is_named_and_kept(tmp_path):
    path = tmp_path / "junk.db"
    path.write_text("junk" * 500)
    with pytest.raises(Refusal, match=r"junk\.db cannot be opened"):
        Store(path)
    assert path.read_text() == "junk" * 500


def test_one_damaged_row_hides_nothing_else(store, inbox, saved, tmp_path):
    other = Room(store, inbox.put).start(setup_of("traque")).id
    store.library.remember("shelf", "good", 1)
    store.library.remember("shelf", "bad", "one")
    store.writer.flush()
    execute(tmp_path / "companion.db", f"UPDATE games SET players = '[' WHERE id = '{saved}'")
    assert [(game.id, bool(game.damage)) for game in store.games.recent()] == [
        (other, False),
        (saved, True),
    ]
    assert store.library.drawer("shelf", int) == {"good": 1}


def test_a_second_screen_is_refused_until_the_first_closes(tmp_path):
    lock = tmp_path / "screen.lock"
    with only_screen(lock), pytest.raises(Refusal, match="already open"), only_screen(lock):
        pass
    with only_screen(lock):
        assert lock.exists()


def test_the_library_keeps_its_order_across_restarts(store, tmp_path):
    for name in ("a", "b'; --", "c", "a"):
        store.library.remember("shelf", name, len(name))
    store.library.forget("shelf", "c")
    store.writer.flush()
    with Store(tmp_path / "companion.db") as again:
        for library in (store.library, again.library):
            assert list(library.drawer("shelf", int).items()) == [("b'; --", 6), ("a", 1)]
