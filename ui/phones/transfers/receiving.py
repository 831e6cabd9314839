"""Writes the files of an upload to disk as they come, within the limits of its kind."""

import asyncio
import re
import shutil
from collections import Counter
from http import HTTPStatus
from pathlib import Path, PurePath

from aiohttp import BodyPartReader, web
from aiohttp.http import HttpProcessingError

from companion.files import unwritable
from companion.i18n import Refusal, say, say_n
from ui.phones.http_messages import Rejected
from ui.phones.transfers.kinds import MB, Upload

CHUNK_BYTES = 2**18
STALLED_SECONDS = 30
_SPARE_BYTES = 100 * MB
_LONGEST_STEM = 50
_MALFORMED = (ValueError, AssertionError, RuntimeError, HttpProcessingError, TimeoutError)


def check_upload_size(size: int, kind: Upload, folder: Path) -> None:
    if size > kind.most_bytes:
        reason = say("That is more than the {n} MB that are allowed.", n=kind.most_bytes // MB)
        raise Rejected(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)
    if size + _SPARE_BYTES > shutil.disk_usage(folder).free:
        raise Refusal(say("The device’s disk has no room for it."))


def file_name(wanted: str) -> str:
    """A card is named after its file, so as much as can be is kept."""
    name = PurePath(re.sub(r"[/\\\x00-\x1f\ud800-\udfff]", " ", wanted).strip(". ") or "file")
    return name.stem[:_LONGEST_STEM] + name.suffix[:8]


async def receive(request: web.Request, kind: Upload, folder: Path) -> list[str]:
    """Their paths in the folder. Namesakes, such as two photos of a card, lie in subfolders."""
    if request.content_type != "multipart/form-data" or request.content_length is None:
        reason = say("Files must be sent as multipart/form-data, with a length.")
        raise Rejected(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, reason)
    check_upload_size(request.content_length, kind, folder)
    names: Counter[str] = Counter()
    files: list[str] = []
    try:
        parts = await request.multipart()
        while isinstance(
            part := await asyncio.wait_for(parts.next(), STALLED_SECONDS), BodyPartReader
        ):
            if len(files) == kind.most_files:
                line = say_n("Send {n} file at a time.", "Send {n} files at a time.", len(files))
                raise Rejected(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, line)
            name = file_name(part.filename or "")
            files.append(f".{names[name]}/{name}" if names[name] else name)
            names[name] += 1
            await _write(part, folder / files[-1])
    except _MALFORMED:
        raise Rejected(HTTPStatus.BAD_REQUEST, say("The request was cut short.")) from None
    if not files:
        raise Rejected(HTTPStatus.BAD_REQUEST, say("No file was sent."))
    return files


async def _write(part: BodyPartReader, path: Path) -> None:
    try:
        path.parent.mkdir(exist_ok=True)
        with path.open("wb") as file:
            while chunk := await asyncio.wait_for(part.read_chunk(CHUNK_BYTES), STALLED_SECONDS):
                await asyncio.to_thread(file.write, chunk)
    except (TimeoutError, ConnectionError):
        raise
    except OSError as error:
        raise unwritable(Path(path.name), error) from None
