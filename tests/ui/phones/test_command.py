"""The real command, as an outside script drives it."""

import json
import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from http.client import HTTPException

from tests.support.command import COMPANION, companion, output
from tests.support.games import NAMES, write_lines
from tests.support.phones import Phone, Site

PAYMENT = {"do": "pay", "to": 0, "amount": 100_000}


@contextmanager
def listening():
    command = [COMPANION, "--resume", "--listen", "127.0.0.1:0"]
    environment = {**os.environ, "SDL_VIDEODRIVER": "offscreen"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as app:
        try:
            link = app.stdout.readline()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#\w+\n", link)
            yield app, Site(link.strip())
        finally:
            app.terminate()


def test_a_kill_in_the_midst_of_plays_loses_no_seat_and_plays_nothing_twice(tmp_path):
    header = {"format": 1, "game": "gang", "players": NAMES}
    riches = [{"do": "adjust", "seat": n, "track": "thunes", "by": 2_000_000} for n in range(6)]
    output("games", "import", write_lines(tmp_path / "gang.jsonl", header, *riches, {"do": "next"}))
    ids, answered = [f"payment {n}" for n in range(8)], []

    def pay(phone):
        with suppress(OSError, HTTPException):
            for each in ids:
                answered.append(phone.play(PAYMENT, id=each).status)

    with listening() as (app, site):
        phones = [site.join(seat) for seat in range(1, 6)]
        payers = [threading.Thread(target=pay, args=[phone]) for phone in phones]
        for payer in payers:
            payer.start()
        site.until(lambda: len(answered) >= 12)
        app.kill()
        for payer in payers:
            payer.join()

    def payers_on_disk():
        (game,) = json.loads(output("games", "list", "--json"))
        lines = map(json.loads, output("games", "export", game["id"]).splitlines())
        return sorted(line["seat"] for line in lines if line.get("do") == "pay")

    assert set(answered) == {200}
    assert len(payers_on_disk()) >= len(answered)
    with listening() as (app, again):
        assert (again.code, again.ask_to_join(1).status) == (site.code, 409)
        for phone in phones:
            pay(Phone(again, phone.token))
        stream = Phone(again, phones[0].token).listen()
        assert stream.next()["viewer"] == 1
    assert (app.returncode, set(answered)) == (0, {200})
    assert payers_on_disk() == sorted([1, 2, 3, 4, 5] * len(ids))


def test_an_address_that_cannot_be_used_is_refused(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    misspelt = companion("--listen", "8420")
    assert (misspelt.returncode, misspelt.stdout) == (2, "")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        done = companion("--listen", address)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"companion: Phones cannot join at {address}: Address already in use.\n"


def test_nothing_of_the_server_is_loaded_until_phones_are_switched_on(tmp_path):
    script = f"""
import pathlib, sys, ui.cli.main
from tests.support.player import Player, the_window
player = Player(the_window(), pathlib.Path({str(tmp_path)!r}))
player.tap("gang", "Start", "menu")
player.switch_off()
print([name for name in sys.modules if name.startswith(("aiohttp", "ui.phones", "ifaddr"))])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
