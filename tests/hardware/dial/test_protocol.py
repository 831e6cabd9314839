import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware.lines import LONGEST, REPLY, REQUEST, Reader, seal
from hardware.dial.faces import Gauge, Timer, Turn
from hardware.dial.link import Link
from hardware.dial.model import Model
from hardware.dial.pico import Pico
from hardware.dial.protocol import Greeting, Needle, Spin, State, face_request, read_reply, tenths
from hardware.dial.simulated import Board

READY = State(Needle.READY, 2038, Spin.NONE)


class Script:
    def __init__(self):
        self.coming = b""

    def read(self):
        data, self.coming = self.coming, b""
        return data

    def write(self, data):
        pass


def reply(number, words):
    return f"{seal(REPLY, number, words)}\r\n".encode()


def hear(link, wire, *chunks):
    for wire.coming in chunks:
        link.poll(0)


def pinged():
    wire = Script()
    link = Link(wire, 0)
    hear(link, wire, reply(1, "dial 1"))
    link.ask("ping", 0)
    return link, wire


@given(
    st.lists(st.binary() | st.sampled_from([b"!", b"!2 state ", b"*", b"\n"])), st.integers(0, 40)
)
def test_arbitrary_bytes_answer_nothing_and_do_not_hide_the_answer(noise, cut):
    link, wire = pinged()
    hear(link, wire, *noise)
    assert (link.answered, link.state) == (False, None)
    answer = reply(2, "state ready 2038 none")
    hear(link, wire, answer[:cut], answer[cut:])
    assert (link.answered, link.state) == (True, READY)


def test_no_byte_of_a_line_can_be_changed_unnoticed():
    line = reply(2, "state ready 2038 none").rstrip()
    for at in range(len(line)):
        for other in (b"", *(bytes([byte]) for byte in range(256) if byte != line[at])):
            assert not any(map(Reader(REPLY).take, line[:at] + other + line[at + 1 :] + b"\n"))


def test_a_stale_answer_and_an_echo_are_not_the_answer():
    link, wire = pinged()
    hear(link, wire, reply(1, "state ready 2038 stopped"), f"{seal(REQUEST, 2, 'ping')}\n".encode())
    assert not link.answered


@given(
    st.lists(st.sampled_from(["dial", "state", "ready", "none", "7"]) | st.text("a1-", max_size=12))
)
def test_any_words_are_read_as_what_they_say_or_not_at_all(words):
    match read_reply(words):
        case Greeting(version):
            assert (words[0], int(words[1])) == ("dial", version)
        case State(needle, steps, spin):
            assert (words[0], words[1], int(words[2]), words[3]) == ("state", needle, steps, spin)
        case other:
            assert other is None


def test_later_firmware_may_add_words():
    assert read_reply(["dial", "2", "more"]) == Greeting(2)
    assert read_reply(["state", "ready", "2038", "none", "more"]) == READY


def test_whatever_the_screen_shows_the_firmware_accepts():
    pico = Pico(Model())
    board = Board(pico)
    colours = st.tuples(*[st.floats(-1, 2)] * 4)
    turns = st.builds(Turn, st.integers(), st.integers(), colours)
    gauges = st.builds(Gauge, st.integers(), st.integers(), colours)
    timers = st.builds(Timer, st.floats(), st.floats(), st.booleans(), st.none() | colours)

    @given(turns | gauges | timers)
    def check(face):
        request = seal(REQUEST, 999_999_999, face_request(face))
        assert len(request) <= LONGEST
        board.write(f"{seal(REQUEST, 1, 'hello')}\n{request}\n".encode())
        board.run_until(pico.now_us + 200_000)
        assert b"!999999999 state" in board.read()

    check()


@pytest.mark.parametrize(("degrees", "sent"), [(9, 90), (-1, 3590), (359.99, 0), (725.04, 50)])
def test_angles_are_tenths_within_a_turn(degrees, sent):
    assert tenths(degrees) == sent
