"""Saved games. Each step is kept with the state after it, so opening a game replays nothing."""

import secrets
import zlib
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple

import msgspec

from companion.engine.rules import S
from companion.engine.step import Note, Setup, Step
from companion.engine.timer import Run
from companion.record import Record
from companion.store.checked import Damaged, rows, unchecked
from companion.store.game_rows import SavedGame as SavedGame
from companion.store.game_rows import (
    read_game,
    read_last_number,
    read_notes,
    read_recent,
    read_step,
    read_whole,
    recent_clauses,
    saved_game,
    saved_game_if_sound,
)
from companion.store.writer import Done, Statement, Writer

# Games are ordered by a counter, not by date: a Pi's date may jump after boot.
_NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"


class Took(NamedTuple):
    """How long the table waited for a step, and whose turn it was."""

    seat: int | None
    seconds: float


_UNTIMED = Took(None, 0)


class SavedGames:
    """Reads answer at once; writes go to the writer, which calls `done` when they are on disk."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def recent(
        self, count: int = -1, *, over: bool | None = None, game: str | None = None
    ) -> Iterator[SavedGame]:
        """The games played last come first."""
        try:
            found = self._writer.read(partial(read_recent, count=count, over=over, game=game))
        except Damaged:  # It could not be mended: a damaged game must hide no other.
            clauses = recent_clauses(over), game, count
            found = self._writer.read(lambda db: list(unchecked(db, "games", *clauses)))
            return map(saved_game_if_sound, found)
        return map(saved_game, found)

    def find(self, game_id: str) -> SavedGame:
        return self._writer.read(lambda db: read_game(db, game_id))

    def step(self, game_id: str, setup: Setup[S], number: int) -> Step[S]:
        return self._writer.read(lambda db: read_step(db, game_id, setup, number))

    def last_number(self, game_id: str) -> int:
        """How far redo can go."""
        return self._writer.read(lambda db: read_last_number(db, game_id))

    def notes(self, game_id: str) -> list[Note]:
        return self._writer.read(lambda db: read_notes(db, game_id))

    def sand(self, game_id: str) -> dict[str, Run]:
        found = self._writer.read(lambda db: list(rows(db, "sand", game_id)))
        return {row["glass"]: Run(row["since"], row["seconds"]) for row in found}

    def checkpoint(self, game_id: str, glass: str, run: Run) -> None:
        """Keep how much of a glass has run. This is no step, and undo does not reach it."""
        keep = "REPLACE INTO sand (game_id, glass, since, seconds) VALUES (?, ?, ?, ?)"
        self._writer.submit([(keep, (game_id, glass, *run))])

    def record(self, game_id: str) -> Record[Any]:
        """The game as far as it stands: steps that were undone are left out."""
        return self._writer.read(lambda db: read_whole(db, game_id))

    def add(self, record: Record[S], done: Done | None = None) -> str:
        """Save a whole game, or nothing, and return its id."""
        game_id, setup = secrets.token_hex(4), record.setup
        started = datetime.now(UTC).isoformat(timespec="seconds")
        row = (game_id, setup.rules.id, _json(setup.players), _json(setup.options), started)
        insert = """INSERT INTO games (id, game, players, options, started, cursor, over, recency)
            VALUES (?, ?, ?, ?, ?, 0, 0, 0)"""
        statements = [
            (insert, row),
            *(_insert_step(game_id, setup, step) for step in record.steps),
            *(_insert_note(game_id, note) for note in record.notes),
            _point_at(game_id, setup, record.steps[-1]),
        ]
        self._writer.submit(statements, done)
        return game_id

    def append(self, game_id: str, setup: Setup[S], step: Step[S], took: Took, done: Done) -> None:
        """Save a new step in place of whatever could have been redone."""
        at = (game_id, step.number)
        statements = [
            ("DELETE FROM steps WHERE game_id = ? AND number >= ?", at),
            ("DELETE FROM sand WHERE game_id = ? AND since >= ?", at),
            ("UPDATE notes SET after = ? - 1 WHERE game_id = ? AND after >= ?", (step.number, *at)),
            _insert_step(game_id, setup, step, took),
            _point_at(game_id, setup, step),
        ]
        self._writer.submit(statements, done)

    def move(
        self, game_id: str, setup: Setup[S], step: Step[S], note: Note | None, done: Done
    ) -> None:
        """Put the cursor on a step that is already saved."""
        notes = [_insert_note(game_id, note)] if note else []
        self._writer.submit([*notes, _point_at(game_id, setup, step)], done)

    def delete(self, game_id: str) -> None:
        self._writer.submit([("DELETE FROM games WHERE id = ?", (game_id,))])


def _insert_step(game_id: str, setup: Setup[S], step: Step[S], took: Took = _UNTIMED) -> Statement:
    state = zlib.compress(msgspec.json.encode(step.state))
    result = (setup.rules.version, state, _json(step.log), step.reveals)
    row = (game_id, step.number, _json(step.action), *result, *took)
    sql = """INSERT INTO steps
        (game_id, number, action, version, state, log, reveals, seat, seconds)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
    return sql, row


def _insert_note(game_id: str, note: Note) -> Statement:
    sql = """INSERT INTO notes (game_id, after, line, number)
        SELECT ?, ?, ?, coalesce(max(number), 0) + 1 FROM notes WHERE game_id = ?"""
    return sql, (game_id, note.after, _json(note.line), game_id)


def _point_at(game_id: str, setup: Setup[S], step: Step[S]) -> Statement:
    standing = setup.rules.standing(step.state)
    sql = f"""UPDATE games SET cursor = ?, over = ?, standing = ?, recency = {_NEXT_RECENCY}
        WHERE id = ?"""
    return sql, (step.number, standing.over, _json(standing), game_id)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
