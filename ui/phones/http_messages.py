"""Reading a request and writing its answer: what every route uses."""

import asyncio
from http import HTTPStatus
from typing import TypeVar

import msgspec
from aiohttp import web

from companion.i18n import LANGUAGES, Language, Message, Refusal, say, spoken
from ui.phones.desk import Desk, Stranger
from ui.phones.roster import Phone

T = TypeVar("T")

DESK = web.AppKey("desk", Desk)
MOST_BODY_BYTES = 16_000
MOST_NESTING = 12
BODY_SECONDS = 10


class Rejected(Refusal):
    """A refusal that names its own status."""

    def __init__(self, status: HTTPStatus, reason: Message) -> None:
        super().__init__(reason)
        self.status = status


def sender_of(request: web.Request) -> Phone | None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    is_bearer = scheme.lower() == "bearer"
    return request.app[DESK].roster.phone_with(token.strip()) if is_bearer else None


def phone_of(request: web.Request) -> Phone:
    """For a route that needs a token."""
    if phone := sender_of(request):
        return phone
    raise Stranger


def language_of(request: web.Request) -> Language:
    """Browsers list their languages in order of preference. With none, it is the touchscreen's."""
    wishes = [request.query.get("lang", ""), *request.headers.get("Accept-Language", "").split(",")]
    codes = (wish.partition(";")[0].partition("-")[0].strip().lower() for wish in wishes)
    return next((known for code in codes for known in LANGUAGES if code == known), spoken())


async def read_json(request: web.Request, kind: type[T]) -> T:
    """A page elsewhere cannot send JSON's content type without asking first, and is told no."""
    if request.content_type != "application/json":
        reason = say("The request must be sent as application/json.")
        raise Rejected(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, reason)
    try:
        data = msgspec.json.decode(await _body(request))
        if _is_deeper_than(data, MOST_NESTING):
            raise RecursionError
        return msgspec.convert(data, kind)
    except RecursionError:
        reason = say("The request is nested more than {n} deep.", n=MOST_NESTING)
    except ValueError as error:
        reason = say("The request cannot be read: {cause}", cause=str(error)[:200])
    raise Rejected(HTTPStatus.BAD_REQUEST, reason)


def json_response(data: object, status: int = HTTPStatus.OK) -> web.Response:
    body = msgspec.json.encode(data)
    return web.Response(body=body, status=status, content_type="application/json")


async def _body(request: web.Request) -> bytes:
    try:
        if (length := request.content_length or 0) > MOST_BODY_BYTES:
            raise web.HTTPRequestEntityTooLarge(MOST_BODY_BYTES, length)
        async with asyncio.timeout(BODY_SECONDS):
            return await request.read()
    except web.HTTPRequestEntityTooLarge:
        reason = say("The request is larger than {size} kB.", size=MOST_BODY_BYTES // 1000)
        raise Rejected(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason) from None
    except (TimeoutError, web.RequestPayloadError):
        raise Rejected(HTTPStatus.REQUEST_TIMEOUT, say("The request was cut short.")) from None


def _is_deeper_than(data: object, levels: int) -> bool:
    if not isinstance(data, dict | list):
        return False
    inside = data.values() if isinstance(data, dict) else data
    return levels == 0 or any(_is_deeper_than(each, levels - 1) for each in inside)
