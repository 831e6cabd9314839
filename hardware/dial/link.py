"""A conversation with one board: one request at a time, repeated until it is answered."""

from contextlib import suppress

from firmware.lines import REPLY, REQUEST, Reader, seal
from hardware.dial.ports import Wire
from hardware.dial.protocol import Denial, Greeting, Reply, State, read_reply

_REPEAT_SECONDS = 0.1
_PROMPT = b"dial> "
_INTERRUPT, _LEAVE_RAW_MODE, _RESTART = b"\x03", b"\x02", b"\x04"


class Link:
    """It says hello as it opens. Any method but `close` may raise OSError."""

    def __init__(self, wire: Wire, now: float) -> None:
        self.version: int | None = None
        self.state: State | None = None
        self.denial: Denial | None = None
        self.prompted = False
        """The dial's firmware has stopped, and MicroPython is waiting for someone to type."""
        self._wire, self._reader, self._tail = wire, Reader(REPLY), b""
        self._number = 0
        self._sent_at = now - _REPEAT_SECONDS
        self._prepare("hello", now)

    @property
    def answered(self) -> bool:
        return not self._request

    def ask(self, words: str, now: float) -> None:
        self._prepare(words, now)
        self._send(now)

    def poll(self, now: float) -> None:
        data = self._wire.read()
        self.prompted |= _PROMPT in self._tail + data
        self._tail = (self._tail + data)[1 - len(_PROMPT) :]
        for number, words in filter(None, map(self._reader.take, data)):
            if number == self._number and (reply := read_reply(words)):
                self._take(reply)
        if self._request and now - self._sent_at >= _REPEAT_SECONDS:
            self._send(now)

    def interrupt(self) -> None:
        """Bring a board to its prompt, from whatever it is doing."""
        self._wire.write(_INTERRUPT + _LEAVE_RAW_MODE)

    def restart(self) -> None:
        """From the prompt, where this works only on an empty line."""
        self._wire.write(_INTERRUPT + _RESTART)

    def close(self) -> None:
        """A dial that misses the goodbye goes quiet by itself."""
        if self.version is not None:
            with suppress(OSError):
                self.ask("bye", self.asked_at)
        self._wire.close()

    def _prepare(self, words: str, now: float) -> None:
        self._number += 1
        self._request = f"{seal(REQUEST, self._number, words)}\r\n".encode()
        self.asked_at = now

    def _send(self, now: float) -> None:
        self._sent_at = now
        self._wire.write(self._request)

    def _take(self, reply: Reply) -> None:
        if isinstance(reply, Greeting):
            self.version, self.prompted = reply.version, False
        elif self.version is None:
            return
        elif isinstance(reply, State):
            self.state = reply
        else:
            self.denial = reply
        self._request = b""
