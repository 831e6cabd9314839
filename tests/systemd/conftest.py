import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

SYSTEMD = Path(__file__).parents[2] / "systemd"


def settings_of(text):
    """Each key of a unit with all its values, since most keys may be repeated."""
    settings = defaultdict(list)
    for line in text.splitlines():
        if line[:1].isalpha():
            key, value = line.split("=", 1)
            settings[key].append(value)
    return dict(settings)


@pytest.fixture
def unit():
    return settings_of((SYSTEMD / "table-companion.service").read_text())


@pytest.fixture
def steps():
    """Runs shell with the installer's names and functions defined. Defining them does nothing."""

    def run(script):
        sourced = "".join(f'. "{step}"\n' for step in sorted(SYSTEMD.glob("steps/*.sh")))
        command = ["sh", "-euc", sourced + script]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    return run
