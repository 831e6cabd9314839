"""The routes of the page and of the game. docs/commands.md describes each."""

import asyncio
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, TypeAlias

from aiohttp import web
from msgspec import Meta, Struct

from companion.i18n import Refusal, say
from ui.phones.audience import Update
from ui.phones.desk import Stranger
from ui.phones.guard import GUARD, refused
from ui.phones.http_messages import DESK, Rejected, json_response, language_of, phone_of, read_json
from ui.phones.plays import Play
from ui.phones.words import words

PAGE = Path(__file__).with_name("page")
_ART = Path(__file__).parents[1] / "art"
HEARTBEAT_SECONDS = 4
SLOWEST_READ_SECONDS = 10
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}

_Short: TypeAlias = Annotated[str, Meta(min_length=1, max_length=200)]

routes = web.RouteTableDef()


class _Knock(Struct):
    code: str = ""


class _Join(_Knock):
    seat: int | None = None
    person: _Short | None = None
    asker: _Short | None = None


@routes.get("/")
@routes.get("/tv")
@routes.get(r"/{name:[a-z0-9_-]{1,40}\.(?:css|js|svg)}")
async def page(request: web.Request) -> web.StreamResponse:
    return _file(PAGE / request.match_info.get("name", "index.html"))


@routes.get("/files")
async def files_page(_: web.Request) -> web.StreamResponse:
    return _file(PAGE / "files.html")


@routes.get(r"/art/{name:(?:[a-z0-9_-]{1,40}/)?[a-z0-9_-]{1,40}\.svg}")
async def art(request: web.Request) -> web.StreamResponse:
    return _file(_ART / request.match_info["name"])


@routes.get("/api/words")
async def page_words(request: web.Request) -> web.Response:
    return json_response(words(language_of(request)))


@routes.post("/api/seats")
async def seats(request: web.Request) -> web.Response:
    desk, knock = request.app[DESK], await read_json(request, _Knock)
    request.app[GUARD].check_code(request, knock.code)
    listed = [
        {
            "person": seat.person.id,
            "name": seat.person.name,
            "colour": seat.person.colour,
            "shape": seat.person.shape,
            "held": bool(seat.phones) or seat.is_opponent,
            "is_opponent": seat.is_opponent,
        }
        for seat in await desk.call(desk.seats.all)
    ]
    return json_response({"seats": listed})


@routes.post("/api/join")
async def join(request: web.Request) -> web.Response:
    desk, asked = request.app[DESK], await read_json(request, _Join)
    request.app[GUARD].check_code(request, asked.code)
    asker = f"{request.remote} {asked.asker}"
    token = await desk.call(partial(desk.join, asked.seat, asked.person, asker))
    await asyncio.to_thread(desk.roster.save)
    return json_response({"token": token})


@routes.post("/api/leave")
async def leave(request: web.Request) -> web.Response:
    desk, phone = request.app[DESK], phone_of(request)
    await desk.call(partial(desk.free, phone))
    await asyncio.to_thread(desk.roster.save)
    return json_response({})


@routes.get("/api/scene")
async def scene(request: web.Request) -> web.Response:
    desk, phone = request.app[DESK], phone_of(request)
    update = await desk.call(partial(desk.audience.look, phone), phone)
    return web.Response(body=update.json(language_of(request)), content_type="application/json")


@routes.post("/api/play")
async def play(request: web.Request) -> web.Response:
    desk, phone = request.app[DESK], phone_of(request)
    sent = await read_json(request, Play)
    try:
        saved = await desk.call(partial(desk.plays.play, phone, sent), phone)
    except Stranger:
        raise
    except Refusal as refusal:
        names = [seat.name for seat in await desk.call(desk.seats.all)]
        return refused(request, refusal, names)
    if not await asyncio.wrap_future(saved):
        reason = say("It was played, but is not saved yet. Look at the touchscreen.")
        raise Rejected(HTTPStatus.SERVICE_UNAVAILABLE, reason)
    return json_response({})


@routes.get("/api/stream", allow_head=False)
async def stream(request: web.Request) -> web.StreamResponse:
    """Only the latest scene waits for a slow phone, and one that stops reading is cut off."""
    desk, phone, language = request.app[DESK], phone_of(request), language_of(request)
    loop, changed = asyncio.get_running_loop(), asyncio.Event()
    latest: Update | None = None

    def hear(update: Update | None) -> None:
        nonlocal latest
        latest = update
        if not loop.is_closed():
            loop.call_soon_threadsafe(changed.set)

    async def next_event() -> bytes | None:
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await changed.wait()
        except TimeoutError:
            return b": heartbeat\n\n"
        changed.clear()
        update = latest
        return b"data: %b\n\n" % update.json(language) if update else None

    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    try:
        await desk.call(partial(desk.audience.listen, phone, hear), phone)
        await response.prepare(request)
        while event := await next_event():
            async with asyncio.timeout(SLOWEST_READ_SECONDS):
                await response.write(event)
    except TimeoutError:
        if request.transport:
            request.transport.abort()
    finally:
        desk.post(partial(desk.audience.forget, hear))
    return response


def _file(path: Path) -> web.StreamResponse:
    """The browser asks each time whether it has changed, so an update shows at once."""
    headers = {"Content-Type": _TYPES[path.suffix], "Cache-Control": "no-cache"}
    return web.FileResponse(path, headers=headers)
