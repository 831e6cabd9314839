"""`companion doctor --report`: what a builder can send us, and nothing personal."""

import getpass
import json
import os
import platform
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import msgspec

from companion.i18n import Refusal
from companion.paths import Paths
from companion.store.store import Store
from hardware import inventory
from hardware.displays import connected_displays
from hardware.findings import Finding
from hardware.gpio import Status
from hardware.sound import find_sound_cards
from ui.cli.examination import screen_is_open
from ui.cli.launch import Launch
from ui.cli.scrubbing import HIDDEN, Scrubber
from ui.display import video_driver

LOG_LINES = 150

_LIBRARIES = (
    "table-companion",
    "kivy",
    "numpy",
    "opencv-python-headless",
    "pillow",
    "gpiozero",
    "lgpio",
    "picamera2",
    "pyserial",
)
_CAMERA_KINDS = ("auto", "pi", "usb", "none")
_TIMING_SECONDS = 300


def report(launch: Launch, found: Mapping[str, Finding]) -> bytes:
    scrubber = Scrubber([*_stored_names(launch.paths), *_local_names(launch)])
    can_save = found["storage"].status is Status.OK
    contents = {
        "computer": inventory.computer(),
        "versions": _versions(),
        "simulated": launch.simulate,
        "touchscreen_open": screen_is_open(launch),
        "video_driver": video_driver(),
        "displays": [each._asdict() for each in connected_displays()],
        "inputs": [scrubber.sentence(each) for each in inventory.input_devices()],
        "cameras": [scrubber.sentence(each) for each in inventory.video_devices()],
        "sound_cards": [f"{card.id}: {card.name}" for card in find_sound_cards()],
        "settings": _settings(launch),
        "parts": {part: _described(each, scrubber) for part, each in found.items()},
        "times": _times(launch.paths.data if can_save else None, scrubber),
        "log": scrubber.log(_log(launch.paths), LOG_LINES),
    }
    return msgspec.json.format(msgspec.json.encode(contents)) + b"\n"


def _stored_names(paths: Paths) -> Iterator[str]:
    with suppress(Refusal, sqlite3.Error), Store(paths.store) as store:
        yield from (person.name for person in store.history.everyone())
        yield from (person.name for person in store.people.entries().values())
        for deck in store.cards.decks():
            yield deck
            yield from store.cards.values(deck)
            yield from (name for _, name in store.cards.digests(deck))


def _local_names(launch: Launch) -> Iterator[str]:
    host = socket.gethostname()
    yield from (host, host.partition(".")[0])
    with suppress(OSError, KeyError, RuntimeError):  # A user need not have a name, or a home.
        yield from (getpass.getuser(), Path.home().name)
    yield from filter(_is_path, (launch.camera or "auto", launch.settings.current.camera))


def _is_path(camera: str) -> bool:
    return camera.strip().lower() not in _CAMERA_KINDS and not camera.isdecimal()


def _versions() -> dict[str, str | None]:
    return {
        "python": platform.python_version(),
        "sqlite": sqlite3.sqlite_version,
        **{name: _version(name) for name in _LIBRARIES},
    }


def _version(library: str) -> str | None:
    try:
        return metadata.version(library)
    except metadata.PackageNotFoundError:
        return None


def _settings(launch: Launch) -> dict[str, object]:
    """Named one by one, so that a new setting is not sent unawares."""
    now = launch.settings.current
    return {
        "mistakes": len(launch.settings.problems),
        "rotation": now.rotation,
        "sound": now.sound,
        "sound_output": now.sound_output,
        "camera": HIDDEN if _is_path(now.camera) else now.camera,
        "pins": now.pins,
    }


def _described(finding: Finding, scrubber: Scrubber) -> dict[str, str]:
    return {
        "status": finding.status,
        "detail": scrubber.sentence(str(finding.detail)),
        "remedy": scrubber.sentence(str(finding.remedy)),
    }


def _times(disk: Path | None, scrubber: Scrubber) -> dict[str, object]:
    """The scratch store lies beside the real one, because a touch waits for that disk."""
    with tempfile.TemporaryDirectory(prefix="timing-", dir=disk) as scratch:
        command = [sys.executable, "-P", "-m", "ui.touch.timing", scratch, str(time.monotonic())]
        environment = os.environ | {"SDL_AUDIODRIVER": "dummy"}
        try:
            child = subprocess.run(
                command, env=environment, capture_output=True, timeout=_TIMING_SECONDS, check=True
            )
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            status = getattr(error, "returncode", "timed out")
            said = scrubber.log((error.stderr or b"").decode(errors="replace"), LOG_LINES)
            return {**_measured(error.stdout or b"", scrubber), "failed": status, "because": said}
    return _measured(child.stdout, scrubber)


def _measured(output: bytes, scrubber: Scrubber) -> dict[str, object]:
    lines = (json.loads(line) for line in output.splitlines() if line.startswith(b"{"))
    return {
        name: scrubber.sentence(value) if isinstance(value, str) else value
        for line in lines
        for name, value in line.items()
    }


def _log(paths: Paths) -> str:
    """With the part that was last rotated away, in case the present one has just begun."""
    text = ""
    for file in (Path(f"{paths.log}.1"), paths.log):
        with suppress(OSError):
            text += file.read_text(encoding="utf-8", errors="replace")
    return text
