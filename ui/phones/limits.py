"""How often anyone may ask, and how many connections they may keep."""

import asyncio
import socket
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, cast

MOST_CONNECTIONS = 384
MOST_CONNECTIONS_EACH = 128
IDLE_SECONDS = 30
_UNANSWERED_MILLISECONDS = 20_000
_MOST_REMEMBERED = 4096


class Rate(NamedTuple):
    burst: int
    per_second: float


class RateLimiter:
    """A leaky bucket for each key."""

    def __init__(self, rate: Rate, clock: Callable[[], float]) -> None:
        self._rate, self._clock = rate, clock
        self._empty_at: dict[Hashable, float] = {}

    def wait(self, key: Hashable = None) -> float:
        """The seconds until one more is allowed."""
        backlog = self._empty_at.get(key, 0) - self._clock()
        return max(0, backlog - (self._rate.burst - 1) / self._rate.per_second)

    def spend(self, key: Hashable = None) -> None:
        empty_at = max(self._empty_at.pop(key, 0), self._clock())
        self._empty_at[key] = empty_at + 1 / self._rate.per_second
        if len(self._empty_at) > _MOST_REMEMBERED:
            del self._empty_at[next(iter(self._empty_at))]


@dataclass
class _Connection:
    address: str
    since: float
    is_in_use: bool = False
    is_known: bool = False
    """It is in use by a phone that has joined."""


class Connections:
    """When there are too many, the one that has said nothing for longest makes room."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._open: dict[asyncio.Transport, _Connection] = {}

    def admit(self, transport: asyncio.Transport) -> bool:
        if not (peer := transport.get_extra_info("peername")):
            return False
        self.sweep()
        own = [each for each, known in self._open.items() if known.address == peer[0]]
        if len(own) >= MOST_CONNECTIONS_EACH and not self._make_room(own):
            return False
        if len(self._open) >= MOST_CONNECTIONS and not self._make_room(list(self._open)):
            return False
        self._open[transport] = _Connection(peer[0], self._clock())
        if hasattr(socket, "TCP_USER_TIMEOUT"):  # A phone that left the network says no goodbye.
            option = socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNANSWERED_MILLISECONDS
            transport.get_extra_info("socket").setsockopt(*option)
        return True

    @contextmanager
    def in_use(self, transport: asyncio.Transport | None, *, is_known: bool) -> Iterator[None]:
        connection = (self._open.get(transport) if transport else None) or _Connection("", 0)
        connection.since, connection.is_in_use, connection.is_known = self._clock(), True, is_known
        try:
            yield
        finally:
            connection.since = self._clock()
            connection.is_in_use = connection.is_known = False

    def sweep(self) -> None:
        """End those that have neither finished a request nor read its answer in time."""
        for transport, connection in list(self._open.items()):
            is_idle = not connection.is_in_use and self._clock() - connection.since > IDLE_SECONDS
            has_ended = transport.is_closing() and not transport.get_write_buffer_size()
            if is_idle or has_ended:
                self._end(transport)

    def close(self) -> None:
        for transport in list(self._open):
            self._end(transport)

    def _make_room(self, among: list[asyncio.Transport]) -> bool:
        unknown = [each for each in among if not self._open[each].is_known]
        if unknown:
            self._end(min(unknown, key=lambda each: self._open[each].since))
        return bool(unknown)

    def _end(self, transport: asyncio.Transport) -> None:
        del self._open[transport]
        transport.abort()


class Gate(asyncio.Protocol):
    """Hands a new connection to the web server, if there is room for it."""

    def __init__(self, connections: Connections, server: Callable[[], asyncio.Protocol]) -> None:
        self._connections, self._server = connections, server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport = cast(asyncio.Transport, transport)
        if self._connections.admit(transport):
            protocol = self._server()
            transport.set_protocol(protocol)
            protocol.connection_made(transport)
        else:
            transport.abort()
