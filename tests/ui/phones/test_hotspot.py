"""The hotspot by touch, through the real nmcli and a mock NetworkManager."""

from contextlib import ExitStack

import pytest
import zxingcpp
from PIL import Image

from hardware import hotspot
from hardware.hotspot import State
from tests.support.installer import steps
from tests.support.network_manager import network_manager
from tests.support.phones import Site


@pytest.fixture
def manager(tmp_path, monkeypatch):
    with ExitStack() as running:

        def start(*quirks):
            """As after a boot: nothing is switched on."""
            running.close()
            profile = steps("hotspot_profile")
            running.enter_context(network_manager(tmp_path, monkeypatch, profile, *quirks))

        yield start


def open_phones(player):
    player.shell.preferences.change(listen="127.0.0.1:0")
    player.shell.open_phones()
    player.frame(1)


def wait_for(player, is_so):
    Site("", lambda: player.frame(0.1)).until(is_so)


def test_it_shows_its_code_outlives_a_restart_and_ends_with_the_phones(player, manager, tmp_path):
    manager()
    open_phones(player)
    player.tap("Wi-Fi")
    assert player.sees("leaves any other Wi-Fi")
    player.tap("Switch it on")
    wait_for(player, lambda: player.sees("Password"))
    assert hotspot.state() is State.ON
    codes = zxingcpp.read_barcodes(Image.open(player.picture(tmp_path / "screen.png")))
    assert [code.text for code in codes] == [hotspot.network().qr_text]

    player.restart(meanwhile=manager)
    wait_for(player, lambda: hotspot.state() is State.ON)
    open_phones(player)
    player.tap("No more phones", "primary")
    wait_for(player, lambda: hotspot.state() is State.OFF)
    assert not player.shell.preferences.current.hotspot


def test_a_radio_that_is_not_ready_is_explained_and_tried_again(player, manager):
    manager("blocked", "forbidden")
    open_phones(player)
    player.tap("Wi-Fi", "Switch it on")
    wait_for(player, lambda: player.sees("Wi-Fi country"))
    manager()
    wait_for(player, lambda: player.sees("Password"))


def test_one_that_drops_is_explained_and_brought_back(player, manager):
    manager()
    open_phones(player)
    player.tap("Wi-Fi", "Switch it on")
    wait_for(player, lambda: player.sees("Password"))
    manager("forbidden")
    wait_for(player, lambda: player.sees("Not authorized"))
    assert not player.sees("Password")
    manager()
    wait_for(player, lambda: player.sees("Password"))
    assert hotspot.state() is State.ON


def test_a_laptop_offers_none(player):
    open_phones(player)
    assert "Wi-Fi" not in [each.name for each in player.stage.controls()]
