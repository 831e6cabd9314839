"""The web server, on a thread of its own."""

import asyncio
import logging
import os
import socket
import threading
import time
from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from ipaddress import ip_address

from aiohttp import web

from companion.i18n import Refusal, say
from ui.endpoint import Endpoint
from ui.phones.desk import Desk
from ui.phones.guard import GUARD, Guard, add_headers
from ui.phones.http_messages import DESK, MOST_BODY_BYTES
from ui.phones.limits import Connections, Gate
from ui.phones.routes import routes
from ui.phones.transfers.routes import add_transfers

_SWEEP_SECONDS = 1
_CATCH_UP_SECONDS = 0.03
_VIRTUAL = ("docker", "br-", "veth", "virbr", "tun", "tap", "tailscale", "wg", "utun")

# aiohttp logs each request that is not HTTP, headers and all. The guard logs the real failures.
_unheard = logging.getLogger(f"{__name__}.aiohttp")
_unheard.disabled = True


class Server:
    """It listens from the moment that it is made."""

    def __init__(
        self, desk: Desk, endpoint: Endpoint, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._desk, self._clock, self._socket = desk, clock, _bound(endpoint)
        bound, port = self._socket.getsockname()[:2]
        self.endpoint = Endpoint(endpoint.host, port)
        self._is_everywhere = ip_address(bound).is_unspecified
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        desk.audience.let_the_server_write = self._catch_up
        desk.roster.save()
        self._thread.start()

    def addresses(self) -> list[str]:
        """As they are now, the likeliest first. There is none while there is no network."""
        hosts = _own_hosts() if self._is_everywhere else [self.endpoint.host]
        return [f"http://{Endpoint(host, self.endpoint.port)}" for host in hosts]

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _catch_up(self) -> None:
        """Wait for a turn of its loop, which waits for no phone.

        Against a thread that is drawing, it would get Python's lock back only 5 ms after each send.
        """
        if not self._loop.is_closed():
            turn = asyncio.run_coroutine_threadsafe(asyncio.sleep(0), self._loop)
            wait([turn], _CATCH_UP_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        connections = Connections(self._clock)
        runner = web.AppRunner(
            self._application(connections),
            access_log=None,
            logger=_unheard,
            auto_decompress=False,
            handler_cancellation=True,
            shutdown_timeout=0.1,
        )
        await runner.setup()
        assert runner.server is not None
        handler = runner.server
        server = await self._loop.create_server(
            lambda: Gate(connections, handler), sock=self._socket, backlog=256
        )
        while not self._stopping.is_set():
            connections.sweep()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), _SWEEP_SECONDS)
        server.close()
        connections.close()
        await runner.cleanup()

    def _application(self, connections: Connections) -> web.Application:
        guard = Guard(self.endpoint.host, connections, self._clock)
        app = web.Application(middlewares=[guard.middleware], client_max_size=MOST_BODY_BYTES)
        app[DESK], app[GUARD] = self._desk, guard
        app.on_response_prepare.append(add_headers)
        app.add_routes(routes)
        add_transfers(app, self._clock)
        return app


def _bound(endpoint: Endpoint) -> socket.socket:
    family = socket.AF_INET6 if ":" in endpoint.host else socket.AF_INET
    try:
        return socket.create_server(endpoint, family=family, backlog=256)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else say("no such host")
        reason = say(
            "Phones cannot join at {address}: {cause}.", address=str(endpoint), cause=cause
        )
        raise Refusal(reason) from None


def _own_hosts() -> list[str]:
    """Wi-Fi before a cable, and no network that exists only inside this computer."""
    import ifaddr

    adapters = [each for each in ifaddr.get_adapters() if not each.name.startswith(_VIRTUAL)]
    adapters.sort(key=lambda adapter: not adapter.name.startswith("wl"))
    hosts = [each.ip for adapter in adapters for each in adapter.ips if isinstance(each.ip, str)]
    return [host for host in hosts if not host.startswith(("127.", "169.254."))]
