"""The firmware's end of the line, spoken to without the link."""

import re
import subprocess
from contextlib import closing
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.rig import MICROPYTHON, ROOT, apart


def line(body):
    return f"{body}*{crc32(body.encode()):08x}\r\n".encode()


class Terminal:
    def __init__(self, pico):
        self.pico, self.wire = pico, pico.port.open()

    def send(self, data, seconds=0.05):
        self.wire.write(data)
        self.pico.order(seconds)
        return self.wire.read()

    def ask(self, body, seconds=0.05):
        return [each.split("*")[0] for each in self.send(line(body), seconds).decode().splitlines()]

    def hold(self, number, seconds):
        return [reply for _ in range(seconds) for reply in self.ask(f"#{number} ping", 1)]


@pytest.fixture
def terminal(rig, request):
    terminal = Terminal(rig.plug(**getattr(request, "param", {})))
    with closing(terminal.wire):
        terminal.ask("#1 hello")
        assert terminal.hold(2, 7)[-1] == "!2 state ready 2038 none"
        yield terminal


def test_the_conversation_in_the_docs_is_what_happens(rig):
    example = (ROOT / "docs/dial-protocol.md").read_text().split("```")[1]
    exchanges = re.findall(r"^(#.*)\n(!.*)$", example, re.MULTILINE)
    assert len(exchanges) >= 5
    terminal = Terminal(rig.plug())
    for request, reply in exchanges:
        assert terminal.send(f"{request}\r\n".encode()) == f"{reply}\r\n".encode()


def test_a_repeated_spin_is_answered_but_not_run_again(terminal):
    assert terminal.ask("#3 spin 900") == ["!3 state ready 2038 turning"]
    assert terminal.ask("#3 spin 900", 2) == ["!3 state ready 2038 turning"]
    assert terminal.ask("#3 spin 900", 2)[-1] == "!3 state ready 2038 stopped"
    turned = terminal.pico.seen.turned
    assert terminal.ask("#3 spin 900", 1) == ["!3 state ready 2038 stopped"]
    assert terminal.pico.seen.turned == turned
    assert apart(turned, 90) < 0.5


def test_it_answers_at_once_while_it_moves(terminal):
    terminal.ask("#3 spin 0")
    for number in range(4, 300):
        assert terminal.ask(f"#{number} ping", 0.01) == [f"!{number} state ready 2038 turning"]


def test_a_spin_repeated_across_a_restart_is_not_run(terminal):
    terminal.ask("#3 spin 900")
    assert b"dial> " in terminal.send(b"\x03")
    terminal.send(b"\x04")
    assert terminal.ask("#3 spin 900", 1) == ["!3 asleep"]
    assert not terminal.pico.seen.coils


@pytest.mark.parametrize("terminal", [{"now_us": (2**30 - 30_000) * 1000}], indirect=True)
def test_a_timer_counts_by_itself_across_the_wrap(terminal):
    terminal.ask("#3 timer 48000 48000 1 0", 1)
    for pixels in range(23, 0, -1):
        terminal.hold(4, 2)
        assert len(terminal.pico.lit) == pixels


@pytest.mark.parametrize("terminal", [{"now_us": 2**30 - 7_300_000}], indirect=True)
def test_no_step_is_hurried_by_chatter_as_the_microseconds_wrap(terminal):
    terminal.ask("#3 spin 1800")
    for _ in range(400):
        terminal.send(b"AT" * 10, 0.001)
    assert terminal.hold(4, 4)[-1] == "!4 state ready 2038 stopped"
    assert apart(terminal.pico.seen.angle, 180) < 0.5


@pytest.mark.parametrize(
    "words",
    ["dance", "spin", "spin 3600", "spin -1", "spin 1 2", "spin x", "turn 0 0 1", "gauge 1 0 1"],
)
def test_a_wrong_request_is_refused(terminal, words):
    assert terminal.ask(f"#3 {words}") == ["!3 refused"]
    assert terminal.ask("#3 ping") == ["!3 state ready 2038 none"]


def test_an_overlong_line_and_a_modems_greeting_are_ignored(rig, terminal):
    assert terminal.send(line("#3 ping" + " " * 80) + b"AT\r\n\r\n#" + b"9" * 3000) == b""
    rig.idle(0.5)  # Each byte takes time to read.
    assert terminal.ask("#3 ping") == ["!3 state ready 2038 none"]


def test_arbitrary_bytes_are_never_obeyed_and_never_cost_the_next_request(terminal):
    spin = line("#9 spin 900").rstrip()
    pieces = st.binary() | st.sampled_from([b"#", b"*", b"\n", spin[:-1] + b"?", spin[:-9] + b"\n"])

    @settings(max_examples=300)
    @given(st.lists(pieces).map(b"".join))
    def check(noise):
        assert terminal.send(noise[:2000].replace(b"\x03", b"")) == b""
        assert terminal.ask("#2 ping") == ["!2 state ready 2038 none"]

    check()


def test_any_words_under_a_right_checksum_get_an_answer(terminal):
    verbs = st.sampled_from(["zero", "spin", "blank", "point", "turn", "gauge", "timer", "bye"])
    numbers = st.sampled_from([0, 1, 1, 23, 24, 3599, 2**24 - 1, 10**9 - 1]) | st.integers(
        -1, 2**31
    )

    @settings(max_examples=600)
    @given(verbs, st.lists(numbers | st.text("ab1.-", min_size=1, max_size=4), max_size=4))
    def check(verb, values):
        terminal.ask("#1 hello")
        answers = terminal.ask(" ".join(["#2", verb, *map(str, values)]), 0.25)
        assert answers[0].startswith("!2 ")
        assert terminal.pico.seen.running
        assert terminal.pico.seen.peak <= 200

    check()


@pytest.mark.skipif(MICROPYTHON is None, reason="scripts/check-firmware.sh runs this")
def test_it_runs_on_micropythons_own_clock_and_streams():
    script = """if 1:
        import sys
        from hardware.dial.model import Model
        from hardware.dial.pico import Pico
        print(sys.implementation.name)
        sys.modules["machine"] = Pico(Model())
        try:
            import firmware.main
        except IndexError:  # The end of its input, which a Pico never meets.
            print(sys.ps1)
    """
    requests = line("#1 hello") + line("#2 timer 5000 9000 1 0")
    done = subprocess.run(
        [MICROPYTHON, "-c", script], cwd=ROOT, input=requests, capture_output=True, timeout=20
    )
    replies = line("!1 dial 1") + line("!2 state homing 0 none")
    assert done.stdout == b"micropython\n" + replies.replace(b"\r", b"") + b"dial> \n"
