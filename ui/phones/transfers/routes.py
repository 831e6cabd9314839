"""A transfer takes two requests: one asks the touchscreen, and the other moves the file."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from http import HTTPStatus
from typing import Annotated
from urllib.parse import quote

from aiohttp import web
from msgspec import Meta, Struct

from companion.files import write_file
from companion.i18n import Language, Message, Refusal, Text, say, spelt
from companion.table.scene import in_language
from ui.phones.desk import Desk
from ui.phones.http_messages import DESK, Rejected, json_response, language_of, phone_of, read_json
from ui.phones.roster import Phone
from ui.phones.transfers.catalogue import catalogue
from ui.phones.transfers.command import run
from ui.phones.transfers.kinds import DOWNLOADS, UPLOADS, DownloadKind, Upload, UploadKind
from ui.phones.transfers.receiving import (
    CHUNK_BYTES,
    STALLED_SECONDS,
    check_upload_size,
    file_name,
    receive,
)
from ui.phones.transfers.tickets import Ticket, Tickets
from ui.phones.transfers.words import WORDS

_TICKETS = web.AppKey("tickets", Tickets)
_SWEEP_SECONDS = 30
_routes = web.RouteTableDef()


class _Asked(Struct, kw_only=True):
    of: Annotated[str, Meta(max_length=100, pattern=r"^[^\x00-\x1f]*\Z")] = ""


class _AskedDownload(_Asked):
    kind: DownloadKind


class _AskedUpload(_Asked):
    kind: UploadKind
    size: Annotated[int, Meta(ge=0)] = 0


def add_transfers(app: web.Application, clock: Callable[[], float]) -> None:
    tickets = app[_TICKETS] = Tickets(app[DESK], clock)

    async def sweep() -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            tickets.sweep()

    async def upkeep(_: web.Application) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(sweep())
        yield
        sweeping.cancel()
        tickets.clear()

    app.cleanup_ctx.append(upkeep)
    app.add_routes(_routes)


@_routes.get("/api/files")
async def list_files(request: web.Request) -> web.Response:
    desk, language = request.app[DESK], language_of(request)
    listed = await desk.call(partial(catalogue, desk.store), phone_of(request))
    things = {
        kind: [{"id": of, "label": spelt(label, (), language)} for of, label in labels.items()]
        for kind, labels in listed.items()
    }
    return json_response({"things": things, "words": in_language(WORDS, (), language)})


@_routes.post("/api/files/download")
async def ask_to_download(request: web.Request) -> web.Response:
    desk, tickets, phone = request.app[DESK], request.app[_TICKETS], phone_of(request)
    asked = await read_json(request, _AskedDownload)
    kind, labels = DOWNLOADS[asked.kind], await _labels(desk, asked.kind)
    if labels is not None and asked.of not in labels:
        raise Rejected(HTTPStatus.NOT_FOUND, say("That is not on this device."))
    title = say("{phone} asks to download", phone=await _name_of(desk, phone))
    ticket = await tickets.ask(phone, title, kind.what.given(of=(labels or {}).get(asked.of, "")))
    file = ticket.folder / file_name(kind.file.format(of=asked.of))
    try:
        command = [each.format(of=asked.of, file=file.name) for each in kind.command]
        outcome = await run(command, ticket.folder, desk.paths, language_of(request))
        if not outcome.worked:
            raise Refusal(say("{reason}", reason=" ".join(outcome.remarks)))
        if not file.exists():
            await asyncio.to_thread(write_file, file, outcome.printed)
        ticket.download = file
    finally:
        tickets.put_down(ticket)
    return json_response({"url": f"/files/{ticket.id}"})


@_routes.post("/api/files/upload")
async def ask_to_upload(request: web.Request) -> web.Response:
    desk, tickets, phone = request.app[DESK], request.app[_TICKETS], phone_of(request)
    asked = await read_json(request, _AskedUpload)
    kind, labels = UPLOADS[asked.kind], await _labels(desk, asked.kind) or {}
    check_upload_size(asked.size, kind, desk.paths.data)
    title = say("{phone} asks to send", phone=await _name_of(desk, phone))
    ticket = await tickets.ask(phone, title, kind.what.given(of=labels.get(asked.of, asked.of)))
    ticket.upload = kind._replace(command=tuple(each.format(of=asked.of) for each in kind.command))
    tickets.put_down(ticket)
    return json_response({"url": f"/files/{ticket.id}"})


@_routes.get("/files/{ticket}", allow_head=False)
async def download(request: web.Request) -> web.StreamResponse:
    """A link cannot carry a token. It works more than once, as Android's downloads need."""
    path = request.app[_TICKETS].find(request.match_info["ticket"]).download
    if path is None:
        raise web.HTTPNotFound
    response = web.StreamResponse(
        headers={"Content-Disposition": f"attachment; filename*=UTF-8''{quote(path.name)}"}
    )
    with path.open("rb") as file:
        response.content_length = path.stat().st_size
        await response.prepare(request)
        try:
            while chunk := await asyncio.to_thread(file.read, CHUNK_BYTES):
                await asyncio.wait_for(response.write(chunk), STALLED_SECONDS)
        except TimeoutError:
            raise ConnectionAbortedError from None
    return response


@_routes.post("/files/{ticket}")
async def upload(request: web.Request) -> web.Response:
    tickets, phone = request.app[_TICKETS], phone_of(request)
    ticket = tickets.find(request.match_info["ticket"])
    if ticket.upload is None or ticket.phone != phone:
        raise web.HTTPNotFound
    kind, ticket.upload, ticket.is_in_use = ticket.upload, None, True
    try:
        files = await receive(request, kind, ticket.folder)
    except BaseException:
        tickets.tear_up(ticket)
        raise
    taking = asyncio.create_task(
        _take_in(request.app[DESK], ticket, kind, files, language_of(request))
    )
    taking.add_done_callback(lambda _: tickets.tear_up(ticket))
    worked, lines = await asyncio.shield(taking)  # The phone may go to sleep meanwhile.
    return json_response({"worked": worked, "lines": lines})


async def _take_in(
    desk: Desk, ticket: Ticket, kind: Upload, files: list[str], language: Language
) -> tuple[bool, list[str]]:
    if kind.command:
        outcome = await run([*kind.command, *files], ticket.folder, desk.paths, language)
        await desk.call(desk.store.library.reload)
        return outcome.worked, [*outcome.remarks, *outcome.printed.decode().splitlines()]
    restored = await desk.call(partial(desk.backup.hand_in, ticket.folder / files[0]))
    later = [say("It will be restored once the game is over, in place of that game too.")]
    try:
        worked, news = True, await asyncio.wrap_future(restored) if restored else later
    except Refusal as refusal:
        worked, news = False, [refusal.reason]
    return worked, [line.render(language=language) for line in news]


async def _labels(desk: Desk, kind: str) -> dict[str, Text] | None:
    return (await desk.call(partial(catalogue, desk.store))).get(kind)


async def _name_of(desk: Desk, phone: Phone) -> Message:
    names = [seat.name for seat in await desk.call(desk.seats.all) if phone in seat.phones]
    return say("{name}’s phone", name=names[0]) if names else say("A phone")
