import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.i18n import Refusal
from companion.paths import Paths
from companion.record import read_record, write_record
from companion.store import recovery, schema
from companion.store.backups import backups
from companion.store.checked import rows
from companion.store.health import damage
from companion.store.restore import restore_archive
from companion.store.store import Store
from tests.support.damage import (
    FAULTS,
    Trials,
    as_read,
    check_in_background,
    copy_open_folder,
    kept,
    new_game,
    play,
    wear,
)
from tests.support.disk import full_disk

FORMATS = Path(__file__).parents[2] / "formats"
WHOLE = "It has been mended, and nothing is lost."
UNSURE = "What was played or taught most recently may be missing."


@pytest.fixture
def game(paths):
    """Backed up at its fifth step."""
    with kept(paths) as (keeper, _):
        play(keeper.store, game_id := new_game(keeper.store), 5)
    return game_id


def seen(paths):
    """All that can be read, and the news after its first line."""
    with kept(paths) as (keeper, news):
        check_in_background(keeper)
        return as_read(keeper.store), news[1:]


def play_on(paths, game, steps, undos=0):
    """With no backup after it."""
    with Store(paths.store) as store:
        play(store, game, steps, undos)
        return as_read(store)


def test_seeded_damages_change_nothing_in_silence_and_lose_nothing_that_a_copy_held(tmp_path):
    trials = Trials(tmp_path)
    results = {trials.run(seed).result for seed in range(12)}
    assert ("mended" in results, results & {*FAULTS}) == (True, set())


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE steps SET version = 3 WHERE number = 2",
        "DELETE FROM steps WHERE number = 2",
        "DELETE FROM notes",
        "UPDATE sand SET seconds = 1",
        "UPDATE ledger SET content = 7 WHERE source = 'games'",
        "UPDATE head SET total = 1",
    ],
)
def test_old_damage_is_mended_and_newer_steps_are_kept(paths, game, harm):
    before = play_on(paths, game, 4)
    wear(paths.store, harm)
    assert seen(paths) == (before, [WHOLE])


def test_a_write_does_not_vouch_for_the_damage_that_it_meets(paths, game):
    wear(paths.store, """UPDATE games SET started = '1999-01-01T00:00:00+00:00'""")
    with kept(paths) as (keeper, news):
        keeper.store.writer.submit([("UPDATE games SET recency = 9", ())])
        assert (keeper.store.writer.flush(), news[1:]) == (True, [WHOLE])
        assert keeper.store.games.find(game).started.year > 1999


def test_a_step_that_no_copy_has_costs_only_itself_and_no_undone_one_replaces_it(
    paths, game, tmp_path
):
    play_on(paths, game, 4, undos=2)
    wear(paths.store, "UPDATE steps SET reveals = 1 - reveals WHERE number = 4")
    with kept(paths) as (keeper, news):
        record = keeper.store.games.record(game)
    assert re.match(rf"Part of Traqué \(.+; {game}\) is lost. It stands at step 7", news[1])
    assert [step.action["do"] for step in record.steps[3:6]] == ["adjust", "lost", "adjust"]
    (tmp_path / "record").write_text("\n".join(write_record(record)), encoding="utf-8")
    assert "A step is missing here: it was damaged." in read_record(tmp_path / "record").log()


def test_a_game_whose_own_row_is_older_still_stands_at_its_last_step(paths, game):
    before = play_on(paths, game, 4)
    wear(paths.store, "UPDATE games SET players = 'x'")
    assert seen(paths)[0] == before


def test_a_game_that_is_in_no_copy_is_named_and_holds_up_no_other(paths, game):
    with kept(paths) as (keeper, news):
        lost = new_game(keeper.store)
        keeper.store.writer.flush()
        setup = keeper.store.games.find(lost).setup()
        step = keeper.store.games.step(lost, setup, 1)
        wear(paths.store, f"DELETE FROM games WHERE id = '{lost}'")
        assert [each.id for each in keeper.store.games.recent()] == [game]
        keeper.store.games.append(lost, setup, step, {}, bool)
        assert keeper.store.writer.flush()
    assert news[1:] == [f"The game {lost} is lost."]


def test_what_was_deleted_stays_deleted(paths, game):
    with Store(paths.store) as store:
        store.games.delete(game)
        new_game(store)
        store.writer.flush()
        before = as_read(store)
    paths.store.write_bytes(bytes(4096) + paths.store.read_bytes()[4096:])
    assert seen(paths) == (before, [WHOLE])


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_damaged_log_is_read_past_and_a_lost_one_is_noticed(paths, game, tmp_path, is_deleted):
    killed, backed_up = Paths.at(tmp_path / "killed"), seen(paths)[0]
    with Store(paths.store) as store:
        play(store, game, 4)
        latest = as_read(store)
        copy_open_folder(paths.data, killed.data)
    log = killed.beside_store("wal")
    log.unlink() if is_deleted else log.write_bytes(b"worn" + log.read_bytes()[4:])
    assert seen(killed) == ((backed_up, [UNSURE]) if is_deleted else (latest, [WHOLE]))


@pytest.mark.parametrize("has_witness", [False, True])
def test_a_store_that_has_gone_backwards_is_brought_forward(paths, game, has_witness):
    old = paths.store.read_bytes()
    play_on(paths, game, 4)
    before = seen(paths)[0]
    paths.store.write_bytes(old)
    if not has_witness:
        paths.beside_store("head").unlink()
    assert seen(paths) == (before, [WHOLE if has_witness else UNSURE])


def test_an_empty_newest_backup_gives_way_to_the_next(paths, game):
    before = seen(paths)[0]
    play_on(paths, game, 4)
    seen(paths)
    backups(paths)[0].write_bytes(b"")
    paths.store.write_bytes(b"S")
    assert seen(paths) == (before, [UNSURE])


@pytest.mark.parametrize(
    ("place", "bits"),
    [(0, 1), (16, 64), (18, 8), (20, 4), (55, 1), (60, 1), (63, 1), (63, 64), (63, 255)],
)
def test_a_damaged_header_is_no_later_version_and_no_full_disk(paths, game, place, bits):
    before = play_on(paths, game, 1)
    data = bytearray(paths.store.read_bytes())
    data[place] ^= bits
    paths.store.write_bytes(data)
    assert seen(paths) == (before, [WHOLE])


@pytest.mark.parametrize(
    "change", ["PRAGMA user_version = 99", "CREATE TABLE new (x); PRAGMA user_version = 7"]
)
def test_a_later_version_is_left_alone_though_there_are_backups(paths, game, change):
    with closing(sqlite3.connect(paths.store)) as db:
        db.executescript(change)
    before = paths.store.read_bytes()
    with pytest.raises(Refusal, match="later version"):
        seen(paths)
    assert paths.store.read_bytes() == before


def test_after_a_restore_it_is_the_restored_games_that_come_back(paths, game):
    restore_archive(paths, FORMATS / "1/companion.db")
    restored = seen(paths)[0]
    backups(paths)[0].write_bytes(b"")
    paths.store.write_bytes(b"")
    assert seen(paths) == (restored, [WHOLE])
    assert game not in [each.id for each in restored[0]]


def test_damage_on_a_disk_that_takes_no_writes_is_said_and_hides_no_other_game(paths, game):
    with kept(paths) as (keeper, news):
        other = new_game(keeper.store)
        keeper.store.writer.flush()
        wear(paths.store, f"UPDATE games SET cursor = 1 WHERE id = '{game}'")
        with full_disk():
            listed = [(each.id, bool(each.damage)) for each in keeper.store.games.recent()]
    assert listed == [(other, False), (game, True)]
    assert "cannot be mended yet" in news[0]
    assert not any(each.damage for each in seen(paths)[0][0])


def test_a_mending_that_was_cut_short_between_two_renames_is_finished(paths, game, monkeypatch):
    before = play_on(paths, game, 4)
    wear(paths.store, "DELETE FROM notes")
    with monkeypatch.context() as cut:
        cut.setattr(recovery, "_swap", lambda *_: paths.store.unlink() or 1 / 0)
        with pytest.raises(ZeroDivisionError):
            recovery.recover(paths)
    assert seen(paths)[0] == before


@pytest.mark.parametrize("version", ["1", "2"])
@pytest.mark.parametrize("is_migrated", [False, True])
def test_a_released_backup_mends_a_store_before_and_after_its_migration(
    paths, tmp_path, version, is_migrated
):
    released = FORMATS / version / "companion.db"
    with Store(Path(shutil.copy(released, tmp_path))) as store:
        before = as_read(store)
    paths.backups.mkdir()
    shutil.copy(released, paths.backups / "companion-000004.db")
    shutil.copy(released, paths.store)
    if is_migrated:
        Store(paths.store).close()
    wear(paths.store, "UPDATE steps SET log = '[{' WHERE rowid = 3")
    wear(paths.store, "UPDATE games SET players = CAST(x'5b2280225d' AS TEXT) WHERE rowid = 2")
    assert seen(paths)[0] == before


def test_an_empty_released_store_beside_a_backup_that_is_not_is_damaged(paths):
    paths.backups.mkdir()
    shutil.copy(FORMATS / "2/companion.db", paths.backups / "companion-000001.db")
    for file in (paths.store, paths.backups / "companion-000002.db"):
        with closing(sqlite3.connect(file)) as db:
            schema.apply_migrations(db, 0, 2)
    assert len(seen(paths)[0][0]) == 6


def test_a_new_table_and_column_are_checked_and_mended_with_no_code(
    paths, game, monkeypatch, request
):
    later = (
        "CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL)",
        "ALTER TABLE steps ADD COLUMN amended REAL NOT NULL DEFAULT 0",
    )
    before, old_backup = seen(paths)[0], backups(paths)[0]
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, later))
    request.addfinalizer(schema._model.cache_clear)
    with kept(paths) as (keeper, _):
        keeper.store.writer.submit([("INSERT INTO people (name) VALUES ('Léa')", ())])
    wear(paths.store, "UPDATE people SET name = 'Léo'")
    with kept(paths) as (keeper, news):
        people = keeper.store.writer.read(lambda db: list(rows(db, "people")))
    assert ([each["name"] for each in people], news[1:]) == (["Léa"], [WHOLE])

    for backup in set(backups(paths)) - {old_backup}:
        backup.unlink()
    wear(paths.store, "UPDATE steps SET amended = 1")
    assert (seen(paths), damage(paths.store)) == ((before, [WHOLE]), None)
