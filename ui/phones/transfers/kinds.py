"""What may be sent either way. Each is what a `companion` command reads or writes."""

from typing import Literal, NamedTuple, TypeAlias

from companion.i18n import Message, say

MB = 10**6

DownloadKind: TypeAlias = Literal["backup", "record", "deck", "game-file", "report"]
UploadKind: TypeAlias = Literal["backup", "record", "deck", "game-file", "photos"]


class Download(NamedTuple):
    what: Message
    file: str
    command: tuple[str, ...]
    """Without a `{file}`, the file is what it prints. `{of}` is the game or the deck."""


class Upload(NamedTuple):
    what: Message
    most_bytes: int
    command: tuple[str, ...]
    """The files follow it. A backup has none: only the app can replace its open store."""
    most_files: int = 1


DOWNLOADS: dict[DownloadKind, Download] = {
    "backup": Download(
        say("A backup of everything, with the secrets of any unfinished game."),
        "table-companion.zip",
        ("backup", "{file}"),
    ),
    "record": Download(
        say("The record of {of}, with its secrets."),
        "{of}.jsonl",
        ("games", "export", "--", "{of}"),
    ),
    "deck": Download(
        say("The deck “{of}”."), "{of}.deck", ("cards", "export", "--", "{of}", "{file}")
    ),
    "game-file": Download(
        say("The game file of {of}."), "{of}.toml", ("shelf", "show", "--", "{of}")
    ),
    "report": Download(
        say("A report on this device, with nothing personal. It takes a minute or so."),
        "companion-report.json",
        ("doctor", "--no-ask", "--report={file}"),
    ),
}
UPLOADS: dict[UploadKind, Upload] = {
    "backup": Upload(
        say("A backup, which REPLACES every game, card and setting here, between games."),
        2000 * MB,
        (),
    ),
    "record": Upload(say("A game’s record, to save here."), 200 * MB, ("games", "import", "--")),
    "deck": Upload(say("A deck, to add to those here."), 500 * MB, ("cards", "import", "--")),
    "game-file": Upload(say("A game file, for the shelf."), 1 * MB, ("shelf", "add", "--")),
    "photos": Upload(
        say("Photos of cards, to teach to the deck “{of}”."),
        1000 * MB,
        ("cards", "learn", "--", "{of}"),
        most_files=300,
    ),
}
