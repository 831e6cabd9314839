"""A phone joins through the hotspot. The kernel's test driver gives both of them a radio."""

import json
import re
import shlex
from typing import Any

from scripts.vm import screen
from scripts.vm.appliance import GUEST, Appliance
from scripts.vm.machine import expect, wait_for

_PHONE = "ip netns exec phone"
_OUTSIDE = "203.0.113"
"""Addresses that are set aside for examples. They stand for the internet."""


def a_phone_joins_the_hotspot_and_keeps_its_seat_through_the_plug(vm: Appliance) -> None:
    _fit_radios(vm)
    home = vm.look("home-before-phones")
    vm.touch(*screen.PHONES)
    vm.look("no-network", after=home)
    vm.touch(*screen.MAKE_WIFI)
    wifi = _scan(vm, "hotspot", r"WIFI:T:WPA;S:(.+);P:(\w+);;")
    vm.run(f"{_PHONE} sh {GUEST}/phone.sh {shlex.join(wifi)}")
    vm.touch(*screen.HOTSPOT_NEXT)
    site, code = _scan(vm, "phones", r"(http://.+)/#(\w+)")
    _the_internet_cannot_reach_it(vm, site)
    vm.touch(*screen.CLOSE)
    vm.look("home-with-phones")
    vm.touch(*screen.RESUME)
    vm.look("game-with-phones", after=home)

    steps = vm.games()[0]["steps"]
    token = _send(vm, f"{site}/api/join", "", {"code": code, "seat": 0})["token"]
    revision = _send(vm, f"{site}/api/scene", token)["revision"]
    play = {"id": "first", "revision": revision, "action": {"do": "hide"}}
    _send(vm, f"{site}/api/play", token, play)
    vm.pull_the_plug()

    vm.switch_on()
    _fit_radios(vm)
    _wait_for_the_hotspot(vm)
    vm.run("nmcli connection down table-companion")
    _wait_for_the_hotspot(vm)
    vm.run(f"{_PHONE} sh {GUEST}/phone.sh {shlex.join(wifi)}")
    home = vm.look("home-after-the-plug-with-phones")
    vm.touch(*screen.RESUME)
    vm.look("resumed-with-phones", after=home)
    _send(vm, f"{site}/api/play", token, play)
    expect(vm.games()[0]["steps"] == steps + 1, "the phone's step was lost, or played twice")
    _a_backup_is_downloaded(vm, site, token)
    expect("Traceback" not in vm.journal(), vm.journal())


def _fit_radios(vm: Appliance) -> None:
    vm.run("modprobe mac80211_hwsim radios=2; udevadm settle; ip netns add phone")
    vm.run("iw phy $(cat /sys/class/net/wlan1/phy80211/name) set netns name phone")


def _wait_for_the_hotspot(vm: Appliance) -> None:
    wait_for("the hotspot", lambda: "wlan0:connected" in vm.run("nmcli -t -f DEVICE,STATE device"))


def _scan(vm: Appliance, name: str, pattern: str) -> tuple[str, ...]:
    found = wait_for(f"the code of “{name}”", lambda: re.search(pattern, vm.read_qr_codes(name)))
    return found.groups()


def _request(url: str, token: str = "", body: object = None) -> str:
    arguments = shlex.join([url, token, json.dumps(body) if body else ""])
    return f"{_PHONE} python3 {GUEST}/request.py {arguments}"


def _send(vm: Appliance, url: str, token: str, body: object = None) -> Any:
    return json.loads(vm.run(_request(url, token, body)))


def _the_internet_cannot_reach_it(vm: Appliance, site: str) -> None:
    vm.run(f"ip address add {_OUTSIDE}.1/24 dev wlan0")
    vm.run(f"{_PHONE} ip address add {_OUTSIDE}.2/24 dev wlan1")
    vm.run(f"{_PHONE} busybox ping -c 1 -w 30 {_OUTSIDE}.1")
    port = site.rpartition(":")[2]
    connect = f"import socket; socket.create_connection(('{_OUTSIDE}.1', {port}), 10)"
    _, said = vm.attempt(f'{_PHONE} python3 -c "{connect}"')
    expect("timed out" in said, f"the sandbox answers a public address: {said}")
    vm.run(f"ip address delete {_OUTSIDE}.1/24 dev wlan0")


def _a_backup_is_downloaded(vm: Appliance, site: str, token: str) -> None:
    game = vm.picture()
    vm.start(_request(f"{site}/api/files/download", token, {"kind": "backup"}) + " >/run/ticket")
    wait_for("the question", lambda: vm.picture().difference(game) > 0.1)
    vm.run("sleep 3")
    vm.save_picture("question")
    vm.touch(*screen.ALLOW)
    url = json.loads(wait_for("the backup", lambda: vm.run("cat /run/ticket")))["url"]
    vm.run(f"{_request(site + url)} >/run/backup.zip")
    expect("companion.db" in vm.run("python3 -m zipfile -l /run/backup.zip"), "it is no backup")
