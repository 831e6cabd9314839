"""Finding ports, and the thread."""

import errno
import threading
from types import SimpleNamespace

import pytest
from serial import SerialException

from hardware.dial.ports import find_picos
from hardware.dial.probe import probe
from hardware.dial.usb import UsbDial
from hardware.gpio import Status

PATIENCE = 20


@pytest.fixture
def listed(monkeypatch):
    listed = []
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: listed)
    return listed


def test_only_a_micropython_pico_is_found_and_a_replug_is_noticed(tmp_path, listed):
    for index, (vid, pid) in enumerate([(0x2341, 0x43), (0x2E8A, 5), (0x2E8A, 10), (None, None)]):
        (tmp_path / f"ttyACM{index}").touch()
        listed.append(SimpleNamespace(device=str(tmp_path / f"ttyACM{index}"), vid=vid, pid=pid))
    (pico,) = find_picos(tmp_path)
    assert (pico.name, find_picos(tmp_path)) == (str(tmp_path / "ttyACM1"), [pico])
    (tmp_path / "ttyACM1").rename(tmp_path / "gone")
    assert find_picos(tmp_path) == []
    (tmp_path / "ttyACM1").touch()
    assert [port.name for port in find_picos(tmp_path) if port != pico] == [pico.name]


def test_ports_are_not_even_listed_when_there_is_none(tmp_path, monkeypatch):
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: pytest.fail("listed"))
    assert find_picos(tmp_path) == []


def test_a_port_that_is_forbidden_names_the_group():
    class Forbidden:
        name = "ttyACM0"

        def open(self):
            raise SerialException(errno.EACCES, "could not open port")

    health = probe(lambda: [Forbidden()])
    assert (health.status, str(health.cause)) == (
        Status.FAULTY,
        "ttyACM0 cannot be opened: Permission denied.",
    )
    assert "dialout" in str(health.remedy)


def hurry(rig, until):
    """The board's clock runs far ahead of the thread's, but never by its three silent seconds."""
    for _ in range(PATIENCE * 100):
        if until():
            return
        rig.idle(0.04)
        threading.Event().wait(0.01)
    pytest.fail("it never happened")


def test_the_thread_finds_the_dial_spins_it_and_ends(rig, inbox):
    rig.plug(start=355)
    dial, outcomes = UsbDial(inbox.put, rig.ports), []
    hurry(rig, until=lambda: dial.spin(90, outcomes.append))
    hurry(rig, until=lambda: rig.seen.turned > 750)
    dial.close()
    rig.idle(0.1)
    inbox.run()
    assert (outcomes, rig.seen.coils, rig.pico.lit) == ([False], 0, [])
    assert "dial" not in [thread.name for thread in threading.enumerate()]


def test_the_screen_does_not_wait_for_a_port_that_hangs_nor_suffer_from_its_error(inbox):
    entered, freed, again = threading.Event(), threading.Event(), threading.Event()

    def ports():
        if entered.is_set():
            again.set()
            return []
        entered.set()
        assert freed.wait(PATIENCE)
        raise RuntimeError

    dial = UsbDial(inbox.put, ports)
    assert entered.wait(PATIENCE)
    dial.show(None)
    assert not dial.spin(90, pytest.fail)
    freed.set()
    assert again.wait(PATIENCE)
    dial.close()
