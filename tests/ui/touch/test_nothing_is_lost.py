"""Damage, a failing disk and a later version, as the player meets them."""

import sqlite3
from contextlib import closing

import pytest

from companion.i18n import Refusal
from companion.store.backups import KEPT, backups
from tests.support.disk import full_disk


def test_a_backup_is_made_at_each_start_and_after_each_finished_game(player):
    paths = player.shell.paths
    player.tap("traque", "Start", "primary")
    assert len(backups(paths)) == 1
    player.play({"do": "win"})
    with closing(sqlite3.connect(backups(paths)[0])) as backup:
        assert backup.execute("SELECT over FROM games").fetchall() == [(1,)]
    for _ in range(KEPT):
        player.restart()
    assert [path.stem[-1] for path in backups(paths)] == list("76543")


def test_a_damaged_store_is_set_aside_and_the_player_is_told(player):
    paths = player.shell.paths
    player.tap("traque", "Start", "primary")
    player.restart()
    player.tap("Resume", "primary")
    player.restart(meanwhile=lambda: paths.store.write_bytes(b"worn out" * 999))
    assert player.sees("since then is missing")
    assert (paths.data / "damaged-1/companion.db").read_bytes() == b"worn out" * 999
    player.tap("OK", "Resume")
    assert player.state.time == 19


@pytest.mark.parametrize("from_the_start", [False, True])
def test_on_a_full_disk_games_go_on_are_listed_and_catch_up_unprompted(player, from_the_start):
    player.tap("traque", "Start", "primary", "menu", "Leave the table")
    if from_the_start:
        player.switch_off()
    with full_disk():
        if from_the_start:
            player.restart()
        player.tap("Resume", "primary", "menu", "Leave the table", "gang", "Start")
        assert player.sees("Not saved")
        player.tap("menu", "Leave the table", "Games")
        assert (player.sees("Le Gang ·"), player.sees("Time 18")) == (True, True)
        player.tap("back")
    player.wait(6, step=1)
    assert not player.sees("Not saved")
    with closing(sqlite3.connect(player.shell.paths.store)) as disk:
        assert disk.execute("SELECT game, cursor FROM games ORDER BY game").fetchall() == [
            ("gang", 0),
            ("traque", 2),
        ]


def test_a_later_store_is_left_untouched_and_the_appliance_says_so_on_screen(player, monkeypatch):
    store = player.shell.paths.store
    player.switch_off()
    with closing(sqlite3.connect(store)) as db:
        db.execute("PRAGMA user_version = 99")
    before = store.read_bytes()
    with pytest.raises(Refusal, match="later version"):
        player.restart()
    monkeypatch.setenv("COMPANION_APPLIANCE", "1")
    player.restart()
    assert player.sees("later version")
    player.tap("OK", "traque", "Start", "primary")
    assert store.read_bytes() == before
