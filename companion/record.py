"""The game record: JSON Lines, a header and then an action a line.

An exported line also carries its result, sealed with a checksum that chains back to the header.
While the seals hold the results are taken as they are, so the game imports whole under later
rules. From the first line that was written or edited by hand, actions go through today's rules.
"""

import json
import re
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import count, islice
from pathlib import Path
from typing import Annotated, Any, Generic, TypeAlias

import msgspec
from msgspec import Meta, Struct

from companion.engine.amend import step_after
from companion.engine.effort import Allowance
from companion.engine.rules import S
from companion.engine.script import Steps
from companion.engine.step import (
    Note,
    Setup,
    Step,
    check_players,
    first_step,
    read_action,
    restore,
)
from companion.files import (
    at_line,
    check_size,
    convert,
    lines_in,
    located,
    lower_keys,
    one_of,
    reading,
)
from companion.games import GAMES, rules_of, shipped_games
from companion.i18n import Message, Refusal, say

FORMAT = 1
# These limits are for what people write. An export is as long as its game, which has no limit.
MOST_BYTES = 64_000_000
MOST_LINES = 50_000
LONGEST_LINE = 1_000_000
DEEPEST = 24
MOST_STEPS_REREAD = 1_000_000
"""Each amendment goes over the steps since the one that it puts right, about six times."""
MOST_OPERATIONS = 5_000_000
"""For scoring the sheet of a game file, which each change to an old cell does again."""
DEEPEST_EXPORTED = 200
"""A sentence of the log that lists many things is nested once for each."""

OwnFiles: TypeAlias = Callable[[], Mapping[str, str]]
"""Gives the players' own game files by id. It is called only for a game that is not shipped."""

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")


class Record(Struct, Generic[S], frozen=True):
    setup: Setup[S]
    steps: list[Step[S]]
    notes: list[Note]
    people: tuple[str, ...] = ()
    """Each player's id, if it comes from a store."""
    origin: str | None = None
    """The id under which the game was first saved."""
    is_export: bool = False

    def log(self) -> Iterator[str]:
        for step, notes in self.noted_steps():
            for line in (*step.log, *notes):
                yield line.render(self.setup.players)

    def noted_steps(self) -> Iterator[tuple[Step[S], tuple[Message, ...]]]:
        """Each step, and the notes that follow it."""
        after = defaultdict(list)
        for note in self.notes:
            after[min(note.after, self.steps[-1].number)].append(note.line)
        return ((step, tuple(after.get(step.number, ()))) for step in self.steps)


_Id: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]{1,32}$")]


class _Header(Struct, omit_defaults=True):
    format: int
    game: str
    players: tuple[str, ...]
    options: dict[str, Any] | None = None
    id: _Id | None = None
    people: tuple[_Id, ...] = ()
    file: str | None = None
    """The text of its game file. Without it, the game is looked for on the shelf."""


class _Result(Struct, omit_defaults=True):
    version: int
    state: dict[str, Any]
    log: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    reveals: bool = False


def write_record(record: Record[S]) -> Iterator[str]:
    setup, seal = record.setup, ""
    options = msgspec.to_builtins(setup.options)
    ids = record.origin, record.people
    header = _Header(FORMAT, setup.rules.id, setup.players, options, *ids, setup.rules.file)
    for step, notes in record.noted_steps():
        state = msgspec.to_builtins(step.state)
        result = _Result(setup.rules.version, state, step.log, notes, step.reveals)
        line = {**(step.action or msgspec.to_builtins(header))}
        line["result"] = msgspec.to_builtins(result)
        seal = _seal(seal, line)
        yield _as_json({**line, "seal": seal})


def read_record(path: Path, own_files: OwnFiles = dict) -> Record[Any]:
    """Run a record from end to end. Raises a `Refusal` naming the first line at fault."""
    lines = _numbered_lines(path)
    steps: list[Step[Any]] = []
    notes: list[Note] = []
    seal, sealed, earlier = "", True, _rationed(steps)
    allowance = Allowance(MOST_OPERATIONS, say("the record takes too long to score"))
    for number, text in lines:
        with at_line(path, number), allowance.applied():
            line = _parse(text)
            claimed = line.pop("seal", None)
            sealed = sealed and claimed == (seal := _seal(seal, line))
            stored = line.pop("result", None)
            if not steps:
                header = _read_header(line)
                setup = _setup_of(header, own_files)
            result = convert(stored, _Result) if sealed or stored else None
            notes += [Note(len(steps), note) for note in result.notes] if result else []
            if result and sealed:
                steps.append(_as_stored(setup, len(steps), line, result))
            elif steps:
                steps.append(_as_played(setup, earlier, len(steps) - 1, line))
            else:
                steps.append(first_step(setup))
    if not steps:
        raise Refusal(located(path, 1, say("the file is empty")))
    return Record(setup, steps, notes, header.people, header.id, is_export=sealed)


def _rationed(steps: list[Step[S]]) -> Steps[S]:
    reread = count()

    def step(number: int) -> Step[S]:
        if number < len(steps) - 1 and next(reread) > MOST_STEPS_REREAD:
            raise Refusal(say("too many amendments reach too far back"))
        return steps[number]

    return step


def _as_json(line: dict[str, Any]) -> str:
    """Reading joins a loose accent to its letter, which would break the seal, unless escaped."""
    text = json.dumps(line, ensure_ascii=False)
    return text if unicodedata.is_normalized("NFC", text) else json.dumps(line)


def _numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    with reading(path) as file:
        data = file.read(MOST_BYTES + 1)
        if any(map(_is_exported, islice(lines_in(data), 10))):
            data += file.read()
        else:
            check_size(path, data, MOST_BYTES)
    by_hand = (n for n, text in enumerate(lines_in(data), 1) if not _is_exported(text))
    if beyond := next(islice(by_hand, MOST_LINES, None), None):
        reason = say("a record has at most {most} lines", most=MOST_LINES)
        raise Refusal(located(path, beyond, reason))
    return ((n, text.rstrip("\n")) for n, text in enumerate(lines_in(data), 1) if text.strip())


def _is_exported(text: str) -> bool:
    return '"seal"' in text


def _parse(text: str) -> dict[str, Any]:
    is_exported = _is_exported(text)
    if len(text) > LONGEST_LINE and not is_exported:
        raise Refusal(say("the line is longer than {most} characters", most=LONGEST_LINE))
    depth, deepest = 0, DEEPEST_EXPORTED if is_exported else DEEPEST
    for bracket in _BRACKET.findall(_STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > deepest:
            raise Refusal(say("values are nested more than {most} deep", most=deepest))
    try:
        return lower_keys(msgspec.json.decode(text.strip(), type=dict[str, Any]))
    except msgspec.DecodeError as error:
        raise Refusal(say("this is not a JSON object: {cause}", cause=str(error))) from None


def _read_header(line: dict[str, Any]) -> _Header:
    version = line.get("format")
    if type(version) is not int or version < 1:
        raise Refusal(say('a record starts with a header: {"format": 1, "game": …}'))
    if version > FORMAT:
        reason = say(
            "format {found} needs a later version of Table Companion; this one reads {known}",
            found=str(version),
            known=FORMAT,
        )
        raise Refusal(reason)
    header: _Header = convert(line, _Header)
    return header


def _setup_of(header: _Header, own_files: OwnFiles) -> Setup[Any]:
    game = header.game.strip().lower()
    if header.file is not None:
        rules = rules_of(game, header.file)
        if rules.id != game or game in GAMES:
            raise Refusal(say("the game file in this record is not that of “{id}”", id=game[:40]))
    else:
        own = {} if game in shipped_games() else own_files()
        rules = rules_of(one_of(game, [*shipped_games(), *own]), own.get(game))
    return Setup(rules, header.players, convert(header.options or {}, rules.options))


def _as_played(setup: Setup[S], steps: Steps[S], last: int, line: dict[str, Any]) -> Step[S]:
    try:
        return step_after(setup, steps, last, read_action(setup.rules, line))
    except Refusal as refusal:
        raise Refusal(say("{what}", what=refusal.reason.render(setup.players))) from None


def _as_stored(setup: Setup[S], number: int, line: dict[str, Any], result: _Result) -> Step[S]:
    check_players(setup)
    state = restore(setup.rules, result.state, result.version)
    tracks = list(setup.rules.tracks(state))
    seats = {setup.rules.standing(state).turn, *(track.seat or 0 for track in tracks)}
    if not seats <= set(range(len(setup.players))) or any(
        t.bounded(t.value) != t.value for t in tracks
    ):
        raise Refusal(say("the stored result is not a possible position"))
    return Step(number, state, line if number else {}, result.log, result.reveals)


def _seal(previous: str, line: dict[str, Any]) -> str:
    content = msgspec.json.encode([previous, line], order="sorted")
    return f"{zlib.crc32(content):08x}"
