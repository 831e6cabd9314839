"""The real nmcli, against a mock NetworkManager that holds the installer's profile."""

import subprocess

import pytest

from companion.i18n import Refusal
from hardware import hotspot
from hardware.findings import of_hotspot
from hardware.gpio import Status
from hardware.hotspot import State
from tests.support.installer import steps
from tests.support.network_manager import network_manager


@pytest.fixture
def manager(tmp_path, monkeypatch):
    def start(*quirks, profile=None):
        return network_manager(tmp_path, monkeypatch, profile or steps("hotspot_profile"), *quirks)

    return start


def test_it_is_switched_on_and_off(manager):
    with manager():
        assert hotspot.state() is State.OFF
        for on in (True, True, False, False):
            hotspot.switch(on=on)
            assert hotspot.state() is (State.ON if on else State.OFF)


def test_one_that_is_stuck_starting_is_not_on_and_can_be_given_up(manager):
    def active():
        command = ["nmcli", "--get-values", "STATE", "connection", "show", "--active"]
        return subprocess.check_output(command, text=True).split()

    with manager("stuck"):
        subprocess.run(["nmcli", "--wait", "0", "connection", "up", hotspot.PROFILE], check=True)
        assert active() == ["activating"]
        assert hotspot.state() is State.OFF
        hotspot.switch(on=False)
        assert active() == []


def test_its_code_holds_the_profiles_name_and_password(manager):
    profile = steps("hotspot_profile")
    with manager(profile=profile):
        name, password = network = hotspot.network()
    assert {f"ssid={name}", f"psk={password}"} <= set(profile.splitlines())
    assert network.qr_text == f"WIFI:T:WPA;S:{name};P:{password};;"


@pytest.mark.parametrize(
    ("quirk", "status", "remedy"),
    [("no-radio", Status.ABSENT, "cable"), ("blocked", Status.FAULTY, "country")],
)
def test_the_doctor_says_what_stands_in_its_way(manager, quirk, status, remedy):
    with manager(quirk):
        finding = of_hotspot(hotspot.state())
    assert finding.status is status
    assert remedy in str(finding.remedy)


def test_a_refusal_gives_network_managers_reason(manager):
    with manager("forbidden"), pytest.raises(Refusal, match="Not authorized"):
        hotspot.switch(on=True)


def test_there_is_none_without_a_profile_a_manager_or_nmcli(manager, monkeypatch):
    with manager(profile="[none]"):
        assert (hotspot.state(), hotspot.network()) == (State.NOT_INSTALLED, None)
    assert hotspot.state() is State.NOT_INSTALLED
    monkeypatch.setenv("PATH", "")
    assert hotspot.state() is State.NOT_INSTALLED
