"""The unit under which a new release is tried, which the installer derives from the real one."""

import pytest

from tests.support.installer import SYSTEMD, steps
from tests.systemd.conftest import settings_of

RELEASE = SYSTEMD.parent


@pytest.fixture
def trial():
    return lambda pipe="": settings_of(steps(f'release="{RELEASE}"; trial_unit {pipe}'))


def test_it_runs_the_new_release_once(trial):
    assert trial()["ExecStart"] == [f"{RELEASE}/venv/bin/companion"]
    assert trial()["Restart"] == ["no"]


def test_it_cannot_write_to_the_real_data(trial):
    data, copy = steps("echo $data $trial_data").split()
    words = " ".join(value for values in trial().values() for value in values).replace("=", " ")
    assert data not in words.split()
    assert f"COMPANION_HOME {copy} " in words
    assert [f"/var/lib/{name}" for name in trial()["StateDirectory"]] == [copy]


def test_it_has_the_same_sandbox(trial, unit):
    changed = {key for key, values in trial().items() if values != unit[key]}
    paths = {"Documentation", "Environment", "StateDirectory"}
    assert changed == paths | {"ExecStartPre", "ExecStart", "ExecStopPost", "Restart"}


def test_beside_a_desktop_it_leaves_the_display_alone(trial):
    hidden = trial("| without_screen")
    assert "SDL_VIDEODRIVER=offscreen" in hidden["Environment"]
    assert not {"Conflicts", "TTYPath", "StandardInput"} & hidden.keys()
    assert "chvt" not in str(hidden)
