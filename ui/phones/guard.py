"""What every request goes through: whom it is addressed to, how often, and how it is refused."""

import asyncio
import logging
import socket
from collections.abc import Callable, Sequence
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from companion.engine.seats import Forbidden
from companion.i18n import Message, Refusal, say
from companion.table.revisions import Stale
from ui.endpoint import Endpoint
from ui.phones.desk import Stranger
from ui.phones.http_messages import DESK, Rejected, json_response, language_of, sender_of
from ui.phones.limits import Connections, Rate, RateLimiter
from ui.phones.seats import SeatHeld, Waiting

REQUESTS = Rate(burst=400, per_second=200)
"""For each token, and for each address that shows none."""
GUESSES_EACH = Rate(burst=30, per_second=2)
GUESSES = Rate(burst=120, per_second=8)
_LONGEST_WAIT_SECONDS = 0.1
"""A request that is this little early waits, so whoever waits for answers is never refused."""

_STATUSES: dict[type[Refusal], HTTPStatus] = {
    Stranger: HTTPStatus.UNAUTHORIZED,
    Forbidden: HTTPStatus.FORBIDDEN,
    Stale: HTTPStatus.CONFLICT,
    SeatHeld: HTTPStatus.CONFLICT,
    Refusal: HTTPStatus.UNPROCESSABLE_ENTITY,
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Server": "Table Companion",
    "X-Content-Type-Options": "nosniff",
}

logger = logging.getLogger(__name__)


class Guard:
    def __init__(self, host: str, connections: Connections, clock: Callable[[], float]) -> None:
        machine = socket.gethostname().lower()
        self._names = {host, machine, f"{machine}.local"} - {"0.0.0.0", "::"}
        self._connections = connections
        self._requests = RateLimiter(REQUESTS, clock)
        self._guesses_each, self._guesses = (
            RateLimiter(GUESSES_EACH, clock),
            RateLimiter(GUESSES, clock),
        )

    @web.middleware
    async def middleware(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A long answer is written inside its handler: once that returns, it has little time."""
        phone = sender_of(request)
        try:
            await self._pace(phone or request.remote)
            self._check_address(request)
            with self._connections.in_use(request.transport, is_known=phone is not None):
                return await handler(request)
        except Refusal as refusal:
            return refused(request, refusal)
        except web.HTTPException as error:
            answer = _error(request, error.status, say("There is nothing at this address."))
            answer.headers.update({"Allow": error.headers["Allow"]} if error.status == 405 else {})
            return answer
        except ConnectionError:
            return web.Response(status=HTTPStatus.BAD_REQUEST)  # Nobody is left to read it.
        except Exception:
            logger.exception("A phone's request failed")
            return _error(request, HTTPStatus.INTERNAL_SERVER_ERROR, say("Something went wrong."))

    def check_code(self, request: web.Request, code: str) -> None:
        """Past the rate even the right code must wait, or a guesser would learn from it."""
        if self._guesses_each.wait(request.remote) or self._guesses.wait():
            reason = say("Too many wrong codes. Try again in a moment.")
            raise Rejected(HTTPStatus.TOO_MANY_REQUESTS, reason)
        if not request.app[DESK].roster.is_code(code):
            self._guesses_each.spend(request.remote)
            self._guesses.spend()
            raise Forbidden(say("That is not the code on the touchscreen."))

    async def _pace(self, sender: object) -> None:
        wait = self._requests.wait(sender)
        if wait > _LONGEST_WAIT_SECONDS:
            reason = say("Too many requests. Try again in a moment.")
            raise Rejected(HTTPStatus.TOO_MANY_REQUESTS, reason)
        self._requests.spend(sender)
        if wait:
            await asyncio.sleep(wait)

    def _check_address(self, request: web.Request) -> None:
        """A page elsewhere may point its own name at this device, but cannot hide that name."""
        if (own := request.get_extra_info("sockname")) is None:
            raise ConnectionResetError
        names = (
            self._names | {own[0]} | ({"localhost"} if own[0] in ("127.0.0.1", "::1") else set())
        )
        hosts = {str(Endpoint(name, own[1])).removesuffix(":80") for name in names}
        host = request.headers.get("Host", "").lower()
        origins = {origin.lower() for origin in request.headers.getall("Origin", ())}
        if host not in hosts or origins - {f"http://{host}"}:
            raise Forbidden(say("Open the address that the touchscreen shows."))


GUARD = web.AppKey("guard", Guard)


def refused(request: web.Request, refusal: Refusal, names: Sequence[str] = ()) -> web.Response:
    """`names` are the players', for a reason that speaks of a seat."""
    status = next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    if isinstance(refusal, Rejected):
        status = refusal.status
    more = {"waiting": isinstance(refusal, Waiting)} if isinstance(refusal, SeatHeld) else {}
    return _error(request, status, refusal.reason, names, more)


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if response.status == HTTPStatus.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif response.status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response.headers["Retry-After"] = "1"


def _error(
    request: web.Request,
    status: int,
    reason: Message,
    names: Sequence[str] = (),
    more: dict[str, bool] | None = None,
) -> web.Response:
    sentence = reason.render(names, language_of(request))
    return json_response({"error": sentence, **(more or {})}, status)
