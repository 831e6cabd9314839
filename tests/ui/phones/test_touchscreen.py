import asyncio
import socket

import pytest
import zxingcpp
from PIL import Image

from companion.engine.step import Setup
from companion.i18n import say
from tests.support.games import setup_of
from tests.support.phones import LOOPBACK, Phone, Site
from ui.touch.screens.phones import HELP_AFTER_SECONDS

ATTACK = {"do": "attack", "target": 1, "carrier": "atlas", "warhead": 20}
WAR = setup_of("nuclear-war", 3, population=[40, 40, 40])


@pytest.fixture
def site(player):
    """Three powers are at war, and the phones' screen is open."""
    player.shell.preferences.change(listen=str(LOOPBACK))
    player.shell.start(WAR)
    player.tap("menu", "Phones")
    return Site.beside(player)


def test_the_qr_code_is_the_address_to_join_and_follows_a_new_code(player, site, tmp_path):
    def scanned():
        (code,) = zxingcpp.read_barcodes(Image.open(player.picture(tmp_path / "screen.png")))
        return code.text

    assert scanned() == site.link
    for written in (f"{site.host}:{site.port}/tv", f"{site.code[:4]} {site.code[4:]}"):
        assert player.sees(written)
    player.tap("New code", "Change it")
    assert site.ask_to_join(0).status == 403
    assert Site(scanned(), site.turn).ask_to_join(0).status == 200


def test_the_screen_shows_who_is_here_and_frees_a_seat(player, site):
    player.wait(HELP_AFTER_SECONDS + 1, step=1)
    assert player.sees("Nobody yet?")
    sam = site.join(1)
    stream = sam.listen()
    player.wait(0.4)
    assert player.sees("Sam\nConnected")
    assert not player.sees("Nobody yet?")
    stream.close()
    site.until(lambda: player.wait(0.1) or player.sees("Sam\nPhone asleep"))
    player.tap("seat 1", "Free the seat")
    assert player.sees("Sam\nNo phone")
    player.restart(resumes=True)
    assert Phone(Site.beside(player), sam.token).look().status == 401


def test_a_held_seat_takes_a_tap_that_was_meant_for_it(player, site):
    player.tap("close")
    old = site.join(0)
    assert player.sees("A phone has taken Léa’s seat")
    assert site.ask_to_join(0).status == 409
    player.frame(0.15)
    player.tap("Give the seat", pause=1)
    player.press("primary")
    assert site.ask_to_join(0).body["waiting"]
    player.shell.go_home()
    player.wait(1)
    player.tap("Give the seat", "Resume")
    assert (site.join(0).scene["viewer"], old.look().status) == (0, 401)


def test_a_route_can_ask_the_touchscreen(player, site):
    def answer(tap):
        def ask():
            asked = player.shell.phones.desk.ask(say("Phones"), say("Code"), say("Yes"))
            return asyncio.run(asked)

        def turn():
            player.frame(0.5)
            if any(control.name == "Yes" for control in player.stage.controls()):
                player.tap(tap)

        return Site(site.link, turn).meanwhile(ask)

    assert [answer("Yes"), answer("No"), answer("close")] == [True, False, False]


@pytest.mark.parametrize("screen", ["the game", "the phones' own"])
def test_the_wheel_shows_a_result_before_any_phone(player, site, screen):
    if screen == "the game":
        player.tap("close")
    lea = site.join(0)
    lea.play(ATTACK)
    player.stage.uncover()
    before = lea.scene
    assert lea.play({"do": "spin"}).status == 200
    player.wait(1)
    assert player.stage.animating
    assert lea.scene == {**before, "spinning": True}
    player.wait(10)
    assert lea.scene["revision"] == player.screen.game.moment.revision != before["revision"]


def test_the_touchscreen_acts_for_a_player_who_has_a_phone(player, site):
    stream = site.join(0).listen()
    stream.next()
    player.tap("close", "Begin", "Next player")
    assert [stream.next()["view"]["turn"] for _ in range(2)] == [0, 1]


def test_phones_come_back_with_the_device_until_they_are_switched_off(player, site):
    token = site.join(2).token
    player.restart(resumes=True)
    player.wait(0.5)
    again = Site(player.shell.phones.link, site.turn)
    assert (again.code, Phone(again, token).scene["viewer"]) == (site.code, 2)
    player.tap("menu", "Phones", "No more phones", "No more phones")
    with pytest.raises(ConnectionRefusedError):
        again.send("GET", "/")
    player.restart()
    player.wait(0.5)
    assert player.shell.phones.server is None
    player.tap("phones")
    later = Site.beside(player)
    assert later.code != site.code
    assert Phone(later, token).look().status == 401


def test_a_port_that_is_taken_is_told_and_the_evening_goes_on(player):
    with socket.create_server(LOOPBACK) as taken:
        player.shell.preferences.change(listen=f"127.0.0.1:{taken.getsockname()[1]}", phones=True)
        player.restart()
        player.wait(0.5)
        assert player.sees("Address already in use")
    player.tap("phones")
    assert Site.beside(player).request("GET", "/").status == 200


def test_a_name_stays_text(player, site):
    name = "[b]{who}</script>%s"
    player.shell.start(Setup(WAR.rules, (name, "Sam", "Inès"), WAR.options))
    assert site.join(0).scene["view"]["players"][0]["name"] == name
    assert name in site.ask_to_join(0).body["error"]
    player.wait(0.2)
    assert player.sees(f"A phone asks for {name}’s seat")
