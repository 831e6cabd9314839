"""mpremote itself, against the rig's imitation of MicroPython's raw prompt."""

from contextlib import closing

import pytest

from companion.i18n import Refusal
from hardware.dial.flash import flash, only_pico
from hardware.dial.ports import SerialPort
from hardware.dial.sources import sources

OTHER = {"main.py": b"open('runs', 'ab', 0).write(b'.')\n"}


@pytest.fixture(autouse=True)
def _no_pacing(monkeypatch):
    """mpremote waits 10 ms after every chunk, for boards slower than this one."""
    monkeypatch.setattr("mpremote.transport_serial.time.sleep", lambda _: None)


def refusal(do, *arguments):
    with pytest.raises(Refusal) as refused:
        do(*arguments)
    return str(refused.value)


@pytest.mark.parametrize(
    "files",
    [{}, sources() | {"firmware/lines.py": b"VERSION = 0"}, {"main.py": b""}],
    ids=["new", "old firmware", "upload cut short"],
)
def test_a_board_gets_the_whole_firmware(rig, files):
    pico = rig.plug(files, live=True)
    flash(pico.port)
    assert pico.files() == sources()


def test_another_program_is_replaced_only_by_force(rig):
    pico = rig.plug(OTHER, live=True)
    assert "--force" in refusal(flash, pico.port)
    assert pico.files().keys() == {"main.py", "runs"}
    assert pico.files()["main.py"] == OTHER["main.py"]
    flash(pico.port, force=True)
    assert pico.files() == sources() | {"runs": b".."}


def test_files_without_a_main_are_someones_program_too(rig):
    pico = rig.plug({"boot.py": b"pass"}, live=True)
    assert "--force" in refusal(flash, pico.port)


def test_a_failed_write_is_one_sentence(rig):
    pico = rig.plug({"main.py": sources()["main.py"], "firmware": b"not a folder"}, live=True)
    assert refusal(flash, pico.port).startswith(f"The upload to {pico.port.name} failed: ")


def test_firmware_that_does_not_answer_as_it_should_is_not_a_success(rig, monkeypatch):
    spoilt = sources()
    spoilt["firmware/lines.py"] += b"VERSION = 7\n"
    monkeypatch.setattr("hardware.dial.flash.sources", lambda: spoilt)
    assert "firmware 7" in refusal(flash, rig.plug({}, live=True).port)


def test_a_port_in_use_is_not_touched(rig):
    pico = rig.plug({}, live=True)
    with closing(pico.port.open()):
        assert "in use" in refusal(flash, pico.port)
    assert pico.files() == {}


def test_it_does_not_guess_between_picos():
    assert "No dial is plugged in" in refusal(only_pico, [])
    assert "one, two. Choose" in refusal(only_pico, [SerialPort("one"), SerialPort("two")])
