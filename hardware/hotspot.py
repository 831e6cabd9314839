"""The appliance's own Wi-Fi, for a table that has none. The installer writes its profile."""

import configparser
import os
import subprocess
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from companion.i18n import Refusal, say

PROFILE = "table-companion"
_WAIT_SECONDS = 30
"""NetworkManager gives up after 25, and then says why."""


class State(Enum):
    NOT_INSTALLED = auto()
    NO_RADIO = auto()
    BLOCKED = auto()
    """A Pi keeps its radio off until it is told which country it is in."""
    OFF = auto()
    ON = auto()


class Network(NamedTuple):
    name: str
    password: str

    @property
    def qr_text(self) -> str:
        from segno.helpers import make_wifi_data

        return make_wifi_data(self.name, self.password, "WPA")


def network() -> Network | None:
    """Only root may read the profile, so systemd hands the service a copy."""
    if not (folder := os.environ.get("CREDENTIALS_DIRECTORY")):
        return None
    profile = configparser.ConfigParser(interpolation=None)
    try:
        profile.read(Path(folder, "hotspot"), encoding="utf-8")
        return Network(profile["wifi"]["ssid"], profile["wifi-security"]["psk"])
    except (configparser.Error, KeyError):
        return None


def state() -> State:
    try:
        if (activation := _activation()) == "activated":
            return State.ON
        devices = _nmcli("--fields", "TYPE", "device")
        radio = _nmcli("--fields", "WIFI-HW,WIFI", "radio")
    except Refusal:
        return State.NOT_INSTALLED
    if activation is None:
        return State.NOT_INSTALLED
    if "wifi" not in devices:
        return State.NO_RADIO
    return State.BLOCKED if "disabled" in "".join(radio) else State.OFF


def switch(*, on: bool) -> None:
    """It takes some seconds. The hotspot has the radio to itself until it is switched off."""
    activation = _activation()
    is_done = activation == "activated" if on else not activation
    if not is_done:
        _nmcli("--wait", str(_WAIT_SECONDS), "connection", "up" if on else "down", "id", PROFILE)


def _activation() -> str | None:
    """Such as "activating" or "activated". It is empty when off, and None with no profile."""
    lines = _nmcli("--fields", "NAME,STATE", "connection", "show")
    return dict(line.rsplit(":", 1) for line in lines).get(PROFILE)


def _nmcli(*arguments: str) -> list[str]:
    try:
        return subprocess.run(
            ["nmcli", "--terse", *arguments],
            env=os.environ | {"LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=_WAIT_SECONDS + 5,
            check=True,
        ).stdout.splitlines()
    except subprocess.CalledProcessError as error:
        said = (line for line in error.stderr.splitlines() if not line.startswith("Warning: "))
        cause = next(said, "").removeprefix("Error: ")
    except (OSError, subprocess.TimeoutExpired) as error:
        cause = str(error)
    raise Refusal(say("The Wi-Fi did not switch: {cause}", cause=cause))
