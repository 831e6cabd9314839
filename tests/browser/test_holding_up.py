"""Sleep, reloads, a bad network and a restart: the same seat, and nothing played twice."""

import json
import os
import socket
import subprocess
from contextlib import contextmanager
from functools import partial

import pytest

from tests.support.browser import Browser, start
from tests.support.command import COMPANION, output
from tests.support.games import NAMES, write_lines
from tests.support.phones import Site

HIDE = "Hide (−1 Time)"


@pytest.fixture
def lea(player, browser):
    start(player, "traque", NAMES[:1])
    return browser.phone("Léa")


def shows_time(phone, time):
    phone.shows(".track", f"Time−{time}+")


def test_a_sleeping_phone_holds_nothing_up_and_wakes_to_the_present(player, lea):
    lea.sleep()
    player.play({"do": "hide"}, {"do": "hide"})
    lea.wait(60)
    shows_time(lea, 20)
    lea.sleep(False)
    shows_time(lea, 18)
    lea.tap(HIDE)
    shows_time(lea, 17)


def test_a_stream_that_says_nothing_is_opened_again(player, lea):
    swallowed = []
    lea.do(lambda tab: tab.route("**/api/stream*", lambda route: swallowed.append(route), times=1))
    lea.sleep()
    lea.sleep(False)
    lea.site.until(lambda: lea.text() and swallowed)
    player.play({"do": "hide"})
    lea.do(lambda tab: tab.clock.fast_forward(11_000))
    lea.shows(".page[data-revision]", "19")
    assert len(swallowed) == 1


def test_a_play_made_off_the_network_is_sent_on_coming_back(player, lea):
    lea.do(lambda tab: tab.context.set_offline(True))
    lea.sees("Looking for the table…")
    lea.tap(HIDE, HIDE)
    lea.shows("[aria-busy=true]")
    lea.do(lambda tab: tab.context.set_offline(False))
    shows_time(lea, 19)
    lea.lacks(".offline, .notice, [aria-busy=true]")
    assert player.screen.table.latest.number == 1


def test_a_play_whose_answer_was_lost_counts_once_even_after_a_reload(player, lea):
    sent = []

    def lose_the_answer(route):
        sent.append(route.request.post_data_json)
        route.fetch()
        route.abort()

    lea.do(lambda tab: tab.route("**/api/play*", lose_the_answer))
    lea.tap("Health −")
    lea.shows(".track", "Health−5+")
    lea.reload()
    lea.site.until(lambda: lea.text() and len(sent) > 1)
    lea.do(lambda tab: tab.unroute_all(behavior="wait"))
    lea.tap("Time −")
    shows_time(lea, 19)
    assert all(each == sent[0] for each in sent)
    assert player.screen.table.latest.number == 2


def test_a_late_play_is_refused_in_words(player, lea):
    lea.sleep()
    player.play({"do": "advance"})
    lea.tap(HIDE)
    lea.shows(".notice", "The game has just moved on.")
    assert player.view.shared["time"] == 20


def test_a_double_tap_does_not_play_the_button_that_takes_its_place(player, browser, played):
    start(player, "nuclear-war", NAMES[:2], population=[40, 40])
    player.play({"do": "begin"}, {"do": "attack", "target": 1, "carrier": "atlas", "warhead": 20})
    sam = browser.phone("Sam")
    sam.wait(1)
    sam.do(lambda tab: tab.clock.pause_at(tab.evaluate("Date.now() / 1000 + 1")))
    played(partial(sam.tap, "Anti-A"))
    spot = sam.do(lambda tab: tab.get_by_text("Next player").bounding_box())
    touch = partial(sam.do, lambda tab: tab.touchscreen.tap(spot["x"] + 5, spot["y"] + 5))
    touch()
    sam.wait(0.4)
    assert played(touch)["do"] == "next"
    sam.lacks(".notice")


def test_a_phone_that_lost_its_storage_gets_its_seat_by_a_tap(player, browser, lea):
    new = browser.open()
    new.shows(".seat.held", "taken")
    new.tap("Léa")
    new.sees("allow it on the touchscreen")
    player.wait(1)
    player.tap("Give the seat")
    new.shows(".bar", "Léa")
    lea.sees("Who are you?")
    lea.tap("Just watch")
    new.tap(HIDE)
    lea.shows(".track", "Time19")
    lea.lacks(".offer, .stepper")


def test_a_seat_follows_its_player_into_the_next_game(player, browser, lea):
    player.shell.go_home()
    lea.sees("Your seat will follow you into the next game.")
    start(player, "gang", ["Sam", "Inès", "Léa", "Noé"])
    lea.shows(".title", "Le Gang")
    lea.shows(".bar", "Léa")
    start(player, "le-traqueur", ["Sam", "Noé"])
    lea.shows(".bar", "Watching")
    lea.tap("Menu", "Take a seat", "Noé")
    lea.sees("Hide your fugitive")
    lea.tap("Menu", "Give up my seat")
    lea.sees("Who are you?")
    lea.lacks(".seat.held")


@contextmanager
def listening(port):
    command = [COMPANION, "--resume", "--listen", f"127.0.0.1:{port}"]
    environment = {**os.environ, "SDL_VIDEODRIVER": "offscreen"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as app:
        try:
            yield Site(app.stdout.readline().strip())
        finally:
            app.kill()


def test_a_kill_and_a_restart_keep_the_seat_its_secret_and_its_draft(tmp_path):
    header = {"format": 1, "game": "nuclear-war", "players": NAMES[:2]}
    record = write_lines(tmp_path / "war.jsonl", header | {"options": {"private": True}})
    output("games", "import", record)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with listening(port) as site:
        browser = Browser(site)
        lea, sam = browser.phones(NAMES[:2])
        lea.tap("6", "3", "OK")
        lea.shows(".secret", "63 M")
        sam.type("20+")
    sam.sees("Looking for the table…")
    sam.tap("7", "OK")
    with listening(port):
        # It answered a position from before the restart, so it is left for Sam to send again.
        sam.shows(".notice", "The game has just moved on.")
        sam.lacks(".offline")
        sam.tap("OK")
        sam.shows(".secret", "27 M")
        lea.sees("Opening secrets")
        lea.shows(".secret", "63 M")
        browser.close()
    (game,) = json.loads(output("games", "list", "--json"))
    _, *lines = map(json.loads, output("games", "export", game["id"]).splitlines())
    assert [(line["seat"], line["millions"]) for line in lines] == [(0, 63), (1, 27)]
