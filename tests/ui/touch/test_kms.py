import os
from types import SimpleNamespace
from unittest import mock

import pytest

from tests.support.command import refusal
from tests.support.drm import PI_4, PI_5, PI_5_ON_ANOTHER_BOOT, connect, sdl_draws_on
from ui.touch.platform import kms, window


@pytest.fixture
def open_kms(player, monkeypatch, tmp_path):
    """Up to where SDL would take over. Gives what Kivy is then configured with."""

    def open_with(connectors):
        connect(monkeypatch, tmp_path, connectors)
        window.open_window("kmsdrm", (800, 480))
        return dict(kms.Config["graphics"])

    before = dict(kms.Config["graphics"])
    monkeypatch.setattr(kms, "adapt", lambda _: None)
    with mock.patch.dict(os.environ):
        yield open_with
    kms.Config.setall("graphics", before)


def test_pages_are_flipped_in_step_with_the_panel(open_kms):
    assert open_kms(PI_5)["vsync"] == "1"


@pytest.mark.parametrize("board", [PI_5, PI_5_ON_ANOTHER_BOOT])
def test_a_pi_5_draws_on_its_panel_though_hdmi_is_plugged_in(open_kms, board, caplog):
    open_kms(board)
    assert sdl_draws_on(board).endswith("DSI-1")
    assert "HDMI" not in caplog.text


def test_with_no_panel_it_draws_on_hdmi(open_kms):
    board = PI_5_ON_ANOTHER_BOOT | {"card1-DSI-1": "disconnected"}
    open_kms(board)
    assert sdl_draws_on(board) == "card2-HDMI-A-1"


def test_a_card_chosen_by_the_builder_is_kept(open_kms):
    os.environ["SDL_KMSDRM_DEVICE_INDEX"] = "1"
    open_kms(PI_5)
    assert sdl_draws_on(PI_5) == "card1-HDMI-A-1"


def test_a_pi_4_cannot_be_steered_and_says_to_unplug_hdmi(open_kms, caplog):
    open_kms(PI_4)
    assert sdl_draws_on(PI_4) == "card1-HDMI-A-1"
    assert "unplug the HDMI cable" in caplog.text


def test_a_screen_that_will_not_open_gives_sdls_reason(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "unheard-of")
    assert refusal().endswith("driver: unheard-of not available.\n")


def test_without_a_desktop_a_finger_reaches_the_screen(player):
    x, y = player.spot("traque")
    finger = [(phase, 1, x / 800, y / 480, 1.0) for phase in ("fingerup", "fingerdown")]
    panel = kms._WithFingers(SimpleNamespace(poll=lambda: finger.pop() if finger else False))
    while panel.poll():
        pass
    player.frame(0.1)
    assert player.sees("Set-up checklist")
