"""The first start, the backlight, switching off, and the builder's check."""

import os

import pytest

from companion.settings import Pins
from hardware.backlight import Backlight
from ui.touch.platform.dimmer import IDLE_SECONDS


def test_the_first_start_asks_once_for_the_language_and_the_way_up(player):
    player.restart(meanwhile=player.shell.preferences.file.path.unlink, greets=True)
    player.tap("Français", "Turn the screen", "Continue")
    player.restart(greets=True)
    assert (player.sees("Qui joue ce soir"), player.shell.window.rotation) == (True, 180)


def test_a_portrait_panel_is_turned_by_itself_touches_included(player):
    player.shell.window.size = (720, 1280)
    player.restart()
    player.tap("traque", "Start", "primary")
    assert (tuple(player.shell.window.size), player.state.time) == ((1280, 720), 19)


@pytest.fixture
def lamp(player, tmp_path):
    (tmp_path / "panels/10-0045").mkdir(parents=True)
    (tmp_path / "panels/10-0045/max_brightness").write_text("200\n")
    player.backlight = Backlight(tmp_path / "panels")
    player.restart()
    return lambda: int((tmp_path / "panels/10-0045/brightness").read_text())


def test_the_screen_dims_only_with_no_game_open_and_the_waking_touch_does_nothing_else(
    player, lamp
):
    player.tap("settings", "50%", "back")
    assert lamp() == 100
    player.wait(IDLE_SECONDS + 10, step=10)
    assert lamp() == 8
    player.tap("traque")
    assert (lamp(), player.sees("Who is playing tonight?")) == (100, True)
    player.tap("traque", "Start")
    player.wait(2 * IDLE_SECONDS, step=10)
    assert lamp() == 100


@pytest.mark.parametrize(("button", "verb"), [("Shut down", "poweroff"), ("Restart", "reboot")])
def test_only_the_appliance_switches_off(player, monkeypatch, tmp_path, button, verb):
    player.tap("traque", "Start", "menu")
    assert not player.sees("Switch off")
    (tmp_path / "systemctl").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/asked\n')
    (tmp_path / "systemctl").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(os.environ, "COMPANION_APPLIANCE", "1")
    player.tap("close", "menu", "Switch off…", button)
    assert (tmp_path / "asked").read_text() == f"{verb}\n"

    (tmp_path / "systemctl").write_text("#!/bin/sh\nexit 1\n")
    player.tap("settings", "Switch off…", button)
    assert player.sees("The system refused")


def test_the_check_tries_each_led_the_buzzer_and_each_button(player):
    player.tap("settings", "Check the parts", "leds")
    for place in range(5):
        assert player.leds() == "." * place + "#" + "." * (5 - place)
        player.tap("Yes")
    player.tap("No")
    assert player.sees(f"GPIO{Pins().leds[-1]}")
    player.tap("close")
    player.shell.preferences.change(sound=False)
    assert (player.leds(), player.heard()) == ("......", [])
    player.tap("buzzer")
    assert player.heard()
    player.tap("Yes", "buttons")
    for button in ("undo", "primary", "scan"):
        player.press(button)
    assert player.sees("Press the “Pause” button")
    player.press("pause")
    assert player.sees("Every button works")


def test_the_check_follows_a_part_that_fails_and_says_what_to_do(player):
    player.tap("settings", "Check the parts")
    player.wait(1.5)
    assert player.sees("1280 × 720")
    player.camera.state = "unplugged"
    player.wait(4)
    player.tap("camera")
    assert player.sees("Plug in a USB camera")
    player.tap("OK", "dial")
    assert player.sees("No dial is plugged in")
