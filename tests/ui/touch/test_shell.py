"""What holds whatever the game: home, set-up, the frame, settings, failures."""

import logging
import sqlite3
import subprocess
import sys
from array import array
from contextlib import closing
from itertools import pairwise

import pytest

from companion.engine.cues import Cue
from hardware.gpio import Gpio, Status, simulated_gpio
from hardware.patterns import PATTERNS
from hardware.sound import DESKTOP_SPEAKER
from tests.support.cues import pitches
from tests.support.disk import full_disk
from tests.support.monkey import rampage
from ui.touch import theme
from ui.touch.games import COVERS
from ui.touch.platform import speaker
from ui.touch.platform.sdl_audio import AudioDevice
from ui.touch.platform.window import read_pixels


@pytest.fixture
def playing(player):
    player.tap("traque", "Start")
    return player


def test_a_games_rules_are_loaded_only_when_it_is_chosen(tmp_path):
    script = f"""
import pathlib, re, sys, ui.cli.main
from tests.support.player import Player, the_window
player = Player(the_window(), pathlib.Path({str(tmp_path)!r}))
for taps in ((), ("gang",)):
    player.tap(*taps)
    print(re.findall(r"companion\\.games\\.(\\w+)\\.rules", " ".join(sys.modules)))
player.switch_off()
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n['gang']\n"


def test_names_are_typed_with_accents_and_come_back_in_two_taps(player):
    player.tap("traque", "seat 0", "l", "é", "x", "delete", "a", "-", "others", "ñ", "OK")
    player.tap("Start at Time 17", "Start")
    player.restart()
    player.tap("traque", "Start")
    assert (player.screen.names, player.state.time) == (("Léa-Ñ",), 17)


def test_a_recent_player_is_one_tap(player):
    player.tap("traque", "seat 0", "a", "OK", "Start", "menu", "Leave the table")
    player.tap("traque", "seat 0", "delete", "b", "OK", "No, someone else", "A", "Start")
    assert player.screen.names == ("B", "A")


def test_a_real_keyboard_types_and_markup_stays_text(player):
    player.tap("traque", "seat 0")
    player.shell.window.dispatch("on_textinput", "[b]%s{who}x")
    for key in (8, 13):
        player.shell.window.dispatch("on_key_down", key, 0, None, [])
    player.frame(1)
    player.tap("Start", "primary")
    assert player.sees("[b]%s{who} hides")


def test_a_game_is_found_again_in_one_tap_with_its_undo_and_redo(playing):
    playing.tap("primary", "health of 0 -1", "health of 0 -1", "undo")
    playing.restart()
    assert (playing.sees("Health 5 · Time 19"), playing.leds()) == (True, "......")
    playing.tap("Resume")
    assert (playing.leds(), playing.heard()) == ("#####.", [])
    playing.tap("menu", "redo")
    assert playing.leds() == "####.."


def test_several_games_wait_at_once(playing):
    first = playing.screen.table.id
    playing.tap(
        "primary",
        "menu",
        "Leave the table",
        "traque",
        "Start",
        "menu",
        "Leave the table",
        "Games",
        first,
    )
    assert playing.state.time == 19


def test_a_rematch_is_a_new_game_that_undo_cannot_leave(playing):
    playing.play({"do": "win"})
    playing.tap("Rematch", "undo")
    assert (playing.view.status, playing.sees("There is nothing to undo.")) == ("playing", True)
    assert [game.over for game in playing.shell.store.games.recent()] == [False, True]


def test_a_double_tap_does_not_reach_a_button_that_changed_its_meaning(playing):
    playing.play({"do": "adjust", "track": "time", "by": -19})
    spot = playing.spot("primary")
    playing.touch(spot, pause=0.1)
    playing.touch(spot)
    assert playing.sees("Defeat")


def test_plus_minus_and_undo_are_never_locked(playing):
    playing.tap(*["time -1"] * 5, "time +1", "undo", "undo", pause=0.02)
    assert playing.state.time == 16


def test_a_touch_on_a_dialog_never_reaches_the_board_behind(playing):
    minus = playing.spot("health of 0 -1")
    playing.tap("keys")
    playing.touch(minus)
    assert (playing.stage.dialog, playing.state.heroes[0].health) == (None, 6)


def test_the_screen_stays_awake_only_during_a_game(playing):
    assert not playing.shell.window.allow_screensaver
    playing.tap("menu", "Leave the table")
    assert playing.shell.window.allow_screensaver


def test_language_and_sound_change_at_once_and_are_kept(playing):
    playing.tap(
        "primary", "menu", "Settings", "Français", "Muted", "back", "health of 0 -1", "undo"
    )
    assert (playing.sees("Player 1 se cache"), playing.heard()) == (True, [])
    playing.restart()
    now = playing.shell.preferences.current
    assert (now.language, now.sound) == ("fr", False)


@pytest.mark.parametrize("angle", ["90°", "180°", "270°"])
def test_touches_turn_with_the_screen(playing, angle):
    upright = playing.spot("primary")
    playing.tap("menu", "Settings", angle, "back", "primary")
    assert playing.spot("primary") != upright
    assert playing.state.time == 19


def test_what_is_touched_is_what_was_drawn(playing):
    x, y = playing.spot("primary")
    at = 4 * ((480 - int(y) - 20) * 800 + int(x))
    drawn = read_pixels(playing.shell.window)[at : at + 3]
    assert list(drawn) == [round(255 * channel) for channel in theme.ORANGE[:3]]


def test_a_failure_is_logged_and_the_game_is_still_there(playing, monkeypatch, caplog):
    playing.tap("primary")
    with monkeypatch.context() as patch, caplog.at_level(logging.ERROR):
        patch.setattr(type(playing.screen.board), "build", lambda _: 1 / 0)
        playing.tap("primary")
    assert playing.sees("ZeroDivisionError")
    assert "ZeroDivisionError" in caplog.text
    playing.tap("Back to the game")
    assert playing.state.time == 18


def test_with_a_failing_disk_the_game_says_so_survives_leaving_and_catches_up(playing):
    playing.tap("primary", "primary")
    with full_disk():
        playing.tap("undo", "undo", "time -1", "health of 0 -1", "health of 0 -1")
        assert playing.sees("Not saved")
        playing.tap("menu", "Leave the table")
        assert (playing.sees("Not saved"), playing.sees("Health 4 · Time 19")) == (True, True)
        playing.tap("Resume")
        assert playing.sees("Not saved")
    playing.tap("primary")
    assert not playing.sees("Not saved")
    playing.restart()
    playing.tap("Resume", "undo", "undo")
    assert (playing.state.time, playing.state.heroes[0].health) == (19, 5)


def test_on_a_slow_disk_quick_taps_count_but_a_round_is_not_fired_twice(
    playing, monkeypatch, draws
):
    playing.play({"do": "fight", "targets": [6]})
    draws += [1] * 8
    with closing(sqlite3.connect(playing.shell.paths.store)) as disk, monkeypatch.context() as slow:
        disk.execute("BEGIN IMMEDIATE")
        slow.setattr(playing.shell.store.writer, "flush", lambda: True)
        playing.tap("time -1", "time -1", "time +1", pause=0.02)
        assert playing.state.time == 20
    playing.tap("2 dice")
    with closing(sqlite3.connect(playing.shell.paths.store)) as disk, monkeypatch.context() as slow:
        disk.execute("BEGIN IMMEDIATE")
        slow.setattr(playing.shell.store.writer, "flush", lambda: True)
        playing.tap("primary", "primary")
    playing.wait(2)
    assert (playing.state.time, playing.state.fight.round) == (18, 2)


@pytest.mark.parametrize(("button", "time"), [("primary", 20), ("Hide (−1 Time)", 19)])
def test_a_double_tap_that_ends_a_turn_never_plays_for_the_next_player(player, button, time):
    player.tap("traque", "+ Add a player", "Follow turns", "Start")
    player.tap(button, button, pause=0.1)
    assert (player.state.time, player.view.turn) == (time, 1)


def test_simulated_parts_are_labelled_and_work_through_their_pins(player):
    player.restart(simulated_gpio)
    player.tap("traque", "Start", "simulated primary", "health of 0 -1")
    player.wait(1)
    assert (player.sees("Simulated hardware"), player.state.time) == (True, 19)
    assert player.shell.parts.lights.lit == (True,) * 5 + (False,)


def test_with_no_part_at_all_the_game_goes_on_through_the_speaker(player, monkeypatch):
    played = []
    monkeypatch.setattr(AudioDevice, "play", lambda _, sound: played.append(sound))
    player.sound_cards = [DESKTOP_SPEAKER]
    player.restart(lambda: Gpio(Status.ABSENT))
    player.tap("settings", "Check the parts", "buzzer")
    assert player.sees("There is no GPIO header")
    player.tap("OK", "back", "back", "traque", "Start", "health of 0 -1")
    player.shell.speaker.flush()
    assert played[-1] == speaker.samples(PATTERNS[Cue.HIT].tune).tobytes()


def test_the_speaker_sounds_the_buzzers_pitch():
    sound = speaker.samples(((440, 0.5), (0, 0.1)))
    note = round(speaker.RATE * 0.5)
    rising = sum(a <= 0 < b for a, b in pairwise(sound[:note]))
    assert rising == pytest.approx(220, abs=1)
    assert sound[note:] == array("h", [0] * round(speaker.RATE * 0.1))


@pytest.mark.parametrize("game", COVERS)
def test_a_monkey_meets_no_error_and_no_dead_end(player, game):
    done = rampage(player, game, 400)
    assert all(done[kind] for kind in ("touches", "presses", "steps from phones"))


def test_resume_opens_the_last_unfinished_game_or_else_the_home_screen(player):
    player.restart(resumes=True)
    player.tap("traque", "Start", "primary", "menu", "Leave the table", "traque", "Start")
    player.play({"do": "win"})
    player.restart(resumes=True)
    assert (player.state.time, player.view.over, player.leds()) == (19, False, "######")


def test_the_game_goes_on_behind_the_settings(player):
    player.tap("gang", "Start")
    player.play({"do": "first", "seat": 1}, {"do": "next"})
    player.tap("menu", "Settings")
    player.heard()
    player.wait(150, step=0.5)
    assert (player.sees("seconds left"), player.heard()) == (True, pitches(Cue.TIME_SHORT))
    player.wait(2)
    assert (player.leds(), player.shell.window.allow_screensaver) == (".#....", False)
    player.tap("back")
    assert player.screen.table.timer.running
