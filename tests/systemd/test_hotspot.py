"""The installer's share of the hotspot: its profile, made by the real nmcli, and the country."""

import re
from configparser import ConfigParser

import pytest

from hardware.hotspot import PROFILE
from tests.support.installer import steps

RASPI_CONFIG = """#!/bin/sh
case $2 in
    get_wifi_country) cat "$0.country" ;;
    do_wifi_country) echo "$3" >"$0.country" ;;
esac
"""


@pytest.fixture
def country(tmp_path, monkeypatch):
    """Where a stand-in for raspi-config keeps the country."""
    (tmp_path / "raspi-config").write_text(RASPI_CONFIG)
    (tmp_path / "raspi-config").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    return tmp_path / "raspi-config.country"


def add_hotspot(file):
    steps(f'booted() {{ false; }}; hotspot_file="{file}"; add_hotspot')
    profile = ConfigParser()
    profile.read(file)
    return profile


def test_the_profile_is_a_protected_access_point_that_waits_to_be_asked(tmp_path):
    profile = add_hotspot(tmp_path / "hotspot")
    assert (profile["connection"]["id"], profile["connection"]["autoconnect"]) == (PROFILE, "false")
    assert (profile["wifi"]["mode"], profile["wifi"]["band"]) == ("ap", "bg")
    security = dict(profile["wifi-security"])
    assert re.fullmatch("[a-z2-9]{14}", security.pop("psk"))
    assert security == {
        "key-mgmt": "wpa-psk",
        "proto": "rsn;",
        "pairwise": "ccmp;",
        "group": "ccmp;",
        "pmf": "1",
    }
    assert profile["ipv4"]["method"] == "shared"
    assert (tmp_path / "hotspot").stat().st_mode & 0o777 == 0o600


def test_its_channel_is_one_that_every_country_allows(tmp_path):
    assert 1 <= add_hotspot(tmp_path / "hotspot").getint("wifi", "channel") <= 11


def test_each_device_has_its_own_password_which_an_upgrade_keeps(tmp_path):
    first, again, other = (add_hotspot(tmp_path / name)["wifi-security"]["psk"] for name in "aab")
    assert first == again != other


def test_the_service_is_handed_that_profile(unit):
    assert unit["LoadCredential"] == [f"hotspot:{steps('echo $hotspot_file')}"]


def test_a_missing_country_is_asked_for_until_it_is_one(country):
    said = steps('country="" yes=""; ask_country; set_country', typed="France\n.*\n fr\r\n")
    assert said.count("is not a country") == 2
    assert country.read_text() == "FR\n"
    assert steps('country="" yes=""; ask_country; set_country', typed="BE\n") == ""
    assert country.read_text() == "FR\n"


@pytest.mark.parametrize(("yes", "typed"), [("", "\n"), ("", ""), ("1", "FR\n")])
def test_no_country_is_made_up(country, yes, typed):
    said = steps(f'country="" yes="{yes}"; ask_country; set_country', typed=typed)
    assert "--country=" in said
    assert not country.exists()
