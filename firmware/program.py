"""The main loop. No turn of it waits for more than one step, so the dial answers while it moves."""

import sys
from select import POLLIN, poll
from time import sleep_us, ticks_diff, ticks_ms

from firmware.commands import is_valid, obey
from firmware.display import Display
from firmware.lines import LONGEST, REPLY, REQUEST, VERSION, Reader, seal

_FRAME_MS = 20
_SILENCE_MS = 3000
_IDLE_US = 10_000
_BYTE_US = 400


def run() -> None:
    program = Program()
    try:
        while True:
            sleep_us(program.turn())
    finally:
        program.sleep()


class Program:
    def __init__(self) -> None:
        self._display = Display()
        self._reader = Reader(REQUEST)
        self._input = poll()
        self._input.register(sys.stdin, POLLIN)
        self._awake = False
        self._number, self._told = 0, ""
        self._heard_at = self._drawn_at = ticks_ms()

    def turn(self) -> int:
        """Step first, so that the rest has a whole pause to fit in. Gives microseconds to sleep."""
        needle = self._display.needle
        needle.move()
        if self._awake and ticks_diff(ticks_ms(), self._drawn_at) >= _FRAME_MS:
            self._frame()
        heard = self._listen()
        return 0 if heard or needle.moving else _IDLE_US

    def sleep(self) -> None:
        self._awake = False
        self._display.rest()

    def _listen(self) -> bool:
        """Read until a request is answered or a step is near. False once all has been read."""
        for _ in range(LONGEST):
            if not self._input.poll(0):
                return False
            if request := self._reader.take(sys.stdin.buffer.read(1)[0]):
                self._answer(*request)
                break
            if not self._display.needle.can_spare(_BYTE_US):
                break
        return True

    def _frame(self) -> None:
        self._drawn_at = ticks_ms()
        if ticks_diff(self._drawn_at, self._heard_at) > _SILENCE_MS:
            self.sleep()
            return
        self._display.draw()
        if self._display.state() != self._told:
            self._tell_state()

    def _answer(self, number: int, words: list[str]) -> None:
        self._heard_at = ticks_ms()
        if words[0] == "hello":
            self._greet(number)
        elif words[0] == "bye" or not self._awake:
            self.sleep()
            _reply(number, "asleep")
        elif is_valid(words[0], words[1:]):
            self._obey_once(number, words)
        else:
            _reply(number, "refused")

    def _greet(self, number: int) -> None:
        self._awake, self._number, self._drawn_at = True, number, ticks_ms()
        self._display.wake()
        self._told = self._display.state()
        _reply(number, f"dial {VERSION}")

    def _obey_once(self, number: int, words: list[str]) -> None:
        if number > self._number:
            self._number = number
            obey(self._display, words[0], [int(word) for word in words[1:]])
        self._tell_state()

    def _tell_state(self) -> None:
        self._told = self._display.state()
        _reply(self._number, self._told)


def _reply(number: int, words: str) -> None:
    sys.stdout.write(seal(REPLY, number, words) + "\n")
