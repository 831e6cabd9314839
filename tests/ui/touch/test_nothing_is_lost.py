"""Damage, a failing disk and a later version, as the player meets them."""

import sqlite3
from contextlib import closing

import pytest

from companion.i18n import Refusal
from companion.store.backups import backups
from companion.store.keeper import TEND_SECONDS
from tests.support.command import companion, output
from tests.support.damage import wear
from tests.support.disk import full_disk, room_for


def test_what_has_changed_is_backed_up_at_the_end_of_a_game_and_at_exit(player):
    paths = player.shell.paths
    player.tap("traque", "Start", "primary")
    assert backups(paths) == []
    player.play({"do": "win"})
    with closing(sqlite3.connect(backups(paths)[0])) as backup:
        assert backup.execute("SELECT over FROM games").fetchall() == [(1,)]
    player.restart()
    made = int(backups(paths)[0].stem[-1])
    player.tap("gang", "Start")
    for _ in range(3):
        player.restart()
    assert int(backups(paths)[0].stem[-1]) == made + 1


def test_a_damaged_store_is_set_aside_and_the_player_is_told(player):
    paths = player.shell.paths
    player.tap("traque", "Start", "primary", "primary")
    player.restart(meanwhile=lambda: paths.store.write_bytes(b"worn out" * 999))
    assert player.sees("nothing is lost")
    assert (paths.data / "damaged-1/companion.db").read_bytes() == b"worn out" * 999
    player.tap("OK", "Resume")
    assert player.state.time == 18


def test_damage_met_in_mid_game_is_mended_and_the_game_goes_on(player):
    player.tap("traque", "Start", *["primary"] * 10)
    player.restart()
    player.tap("Resume", "primary")
    wear(player.shell.paths.store, "UPDATE steps SET reveals = 1 - reveals WHERE number = 8")
    player.tap("undo", "undo", "undo")
    player.wait(1)
    assert player.sees("nothing is lost")
    player.tap("OK", "primary")
    assert player.state.time == 20 - 9


def test_damage_that_nothing_reads_is_found_in_the_background_and_named(player):
    player.tap("traque", "Start", "primary", "primary", "primary")
    wear(player.shell.paths.store, "UPDATE steps SET reveals = 1 - reveals WHERE number = 1")
    player.wait(4 * TEND_SECONDS, step=1)
    assert player.sees("Part of Traqué")
    player.tap("OK")
    assert player.state.time == 17


def test_many_losses_are_named_a_page_at_a_time(player):
    for name in "abcd":
        player.shell.store.library.remember("shelf", name, 1)
    player.shell.flush()
    wear(player.shell.paths.store, "UPDATE library SET value = '2'")
    player.wait(4 * TEND_SECONDS, step=1)
    assert (player.sees("“a”"), player.sees("“d”")) == (True, False)
    player.tap("OK")
    assert player.sees("“d”")
    player.tap("OK", "traque")


def test_the_screen_mends_what_the_command_line_has_met(player):
    player.tap("traque", "Start", "primary", "primary")
    game_id = player.screen.table.id
    player.restart()
    record = output("games", "export", game_id)
    wear(player.shell.paths.store, "UPDATE steps SET reveals = 1 - reveals WHERE number = 1")
    assert "Try again in a moment" in companion("games", "export", game_id).stderr
    player.wait(TEND_SECONDS + 1, step=1)
    assert output("games", "export", game_id) == record


def test_a_backup_that_cannot_be_made_is_said_until_one_is(player):
    player.tap("traque", "Start", "primary")
    with room_for(0):
        player.play({"do": "win"})
        player.shell.go_home()
        assert player.sees("No backup can be made")
    player.wait(4 * TEND_SECONDS, step=1)
    assert not player.sees("No backup can be made")
    assert len(backups(player.shell.paths)) == 1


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
