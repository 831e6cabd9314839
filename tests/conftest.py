import os
import secrets
import sysconfig
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from companion.i18n import speak
from companion.store.store import Store
from tests.support.host import Host, Inbox
from tests.support.player import Player, the_window

os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As the command sets it. The workers inherit it.
os.environ["PATH"] += os.pathsep + sysconfig.get_path("scripts")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path}/no-bus")
    speak("en")


@pytest.fixture(autouse=True)
def _seeded_dice(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", Random(0).randrange)


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "companion.db") as store:
        yield store


@pytest.fixture
def inbox():
    return Inbox()


@pytest.fixture
def host(store, inbox):
    return Host(store, inbox)


@pytest.fixture
def player(tmp_path):
    window = the_window()
    window.rotation = 0
    window.size = (800, 480)
    player = Player(window, tmp_path / "home")
    yield player
    player.switch_off()


@pytest.fixture
def draws(monkeypatch):
    """Loads the system's generator: each draw is the next number here, counted from 1."""
    loaded = []
    monkeypatch.setattr(secrets, "randbelow", lambda _: loaded.pop(0) - 1)
    return loaded
