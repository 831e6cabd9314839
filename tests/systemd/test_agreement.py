"""The unit, the rules, the wrapper, the installer and the app each spell the same names."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement

from hardware.dial.ports import _MICROPYTHON_PICO
from tests.support.installer import SYSTEMD, steps
from ui.cli.main import cli

PROJECT = tomllib.loads((SYSTEMD.parent / "pyproject.toml").read_text())["project"]


def test_the_unit_runs_what_the_installer_builds(unit):
    (script,) = PROJECT["scripts"]
    assert unit["ExecStart"] == [f"{steps('echo $current')}/venv/bin/{script}"]
    assert unit["User"] == [steps("echo $account")]


def test_the_data_is_the_one_folder_that_the_sandbox_leaves_writable(unit):
    data = steps("echo $data")
    assert f"COMPANION_HOME={data}" in " ".join(unit["Environment"]).split()
    assert [f"/var/lib/{name}" for name in unit["StateDirectory"]] == [data]
    assert [f"/var/cache/{name}" for name in unit["CacheDirectory"]] == [steps("echo $cache")]


def test_every_exit_is_followed_by_a_command_that_the_app_has(unit):
    program, command = unit["ExecStopPost"][0].split()
    assert [program] == unit["ExecStart"]
    assert command == "quiet"
    assert command in cli.commands


def test_the_wrapper_borrows_the_services_data():
    wrapper = (SYSTEMD / "companion").read_text()
    assert f"release={steps('echo $current')}\n" in wrapper
    assert f" {steps('echo $account $data')} " in wrapper


def test_polkit_lets_that_user_shut_down_restart_and_switch_the_hotspot_and_no_more(unit):
    rule = (SYSTEMD / "70-table-companion.polkit").read_text()
    assert re.findall(r'subject\.user == "(.*?)"', rule) == unit["User"]
    actions = re.findall(r'"org\.freedesktop\.(.*?)(?:-multiple-sessions)?"', rule)
    assert set(actions) == {
        "login1.power-off",
        "login1.reboot",
        "NetworkManager.network-control",
        "NetworkManager.wifi.share.protected",
    }


def test_udev_knows_the_pico_that_the_app_looks_for():
    rules = (SYSTEMD / "70-table-companion.rules").read_text()
    found = re.findall(r'idVendor}=="(\w+)".*idProduct}=="(\w+)"', rules)
    assert {(int(vendor, 16), int(product, 16)) for vendor, product in found} == {_MICROPYTHON_PICO}


def test_the_user_is_in_every_group_that_udev_gives_a_device_to():
    rules = (SYSTEMD / "70-table-companion.rules").read_text()
    groups = re.findall(r'(?:GROUP="|chgrp )(\w+)', rules)
    assert len(groups) == 2
    assert set(groups) <= set(steps("echo $device_groups").split())


def test_the_manual_lists_every_path_that_the_installer_writes():
    manual = (SYSTEMD.parent / "docs/install.md").read_text()
    files = "$unit_file $udev_file $polkit_file $hotspot_file $command_file"
    paths = steps(f"echo $prefix $data $cache {files}")
    assert [path for path in paths.split() if f"`{path}`" not in manual] == []


@pytest.mark.parametrize("name", ["numpy", "opencv-python-headless"])
def test_the_hold_for_numpy_1_admits_the_oldest_release_that_we_claim(name):
    lines = (SYSTEMD / "numpy1.txt").read_text().splitlines()
    (held,) = (Requirement(line) for line in lines if line.startswith(name))
    (wanted,) = (Requirement(line) for line in PROJECT["dependencies"] if line.startswith(name))
    (oldest,) = (each.version for each in wanted.specifier if each.operator == ">=")
    assert oldest in held.specifier
