"""Saved games. Each step is kept with the state after it, so opening a game replays nothing."""

import secrets
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeAlias

import msgspec
from msgspec.structs import replace

from companion.engine.rules import S
from companion.engine.step import Note, Setup, Step
from companion.engine.timer import Run
from companion.record import Record
from companion.store.checked import Damaged, rows, unchecked
from companion.store.game_rows import (
    FILE_KEY,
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
from companion.store.game_rows import SavedGame as SavedGame
from companion.store.people import People
from companion.store.writer import Done, Statement, Writer

# Games are ordered by a counter, not by date: a Pi's date may jump after boot.
_NEXT_RECENCY = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"


TimeTaken: TypeAlias = dict[int, float]
"""Seconds, by seat."""


class SavedGames:
    """Reads answer at once; writes go to the writer, which calls `done` when they are on disk."""

    def __init__(self, writer: Writer, people: People) -> None:
        self._writer, self._people = writer, people

    def recent(
        self, count: int = -1, *, over: bool | None = None, game: str | None = None
    ) -> Iterator[SavedGame]:
        """The games played last come first."""
        try:
            found = self._writer.read(partial(read_recent, count=count, over=over, game=game))
        except Damaged:  # It could not be mended: a damaged game must hide no other.
            clauses = recent_clauses(over), game, count
            found = self._writer.read(lambda db: list(unchecked(db, "games", *clauses)))
            return self._with_present_names(map(saved_game_if_sound, found))
        return self._with_present_names(map(saved_game, found))

    def find(self, game_id: str) -> SavedGame:
        return self._writer.read(lambda db: self._find(db, game_id))

    def step(self, game_id: str, setup: Setup[S], number: int) -> Step[S]:
        return self._writer.read(lambda db: read_step(db, game_id, setup, number))

    def last_number(self, game_id: str) -> int:
        """How far redo can go."""
        return self._writer.read(lambda db: read_last_number(db, game_id))

    def first_amended(self, game_id: str, last: int) -> int | None:
        """The earliest step that any step up to this one has put right."""
        query = """SELECT min(action ->> 'step') FROM steps WHERE game_id = ? AND number <= ?
            AND action LIKE '%"amend"%' AND json_valid(action) AND action ->> 'do' = 'amend'"""
        (first,) = self._writer.read(lambda db: db.execute(query, (game_id, last)).fetchone())
        return int(first) if first else None

    def notes(self, game_id: str) -> list[Note]:
        return self._writer.read(lambda db: read_notes(db, game_id))

    def sand(self, game_id: str) -> dict[str, Run]:
        found = self._writer.read(lambda db: list(rows(db, "sand", game_id)))
        return {row["glass"]: Run(row["since"], row["seconds"]) for row in found}

    def checkpoint(self, game_id: str, glass: str, run: Run) -> None:
        """Keep how much of a glass has run. This is no step, and undo does not reach it."""
        keep = "REPLACE INTO sand (game_id, glass, since, seconds) VALUES (?, ?, ?, ?)"
        self._writer.submit([(keep, (game_id, glass, *run))])

    def time_taken(self, game_id: str) -> TimeTaken:
        """An imported game has none."""
        found = self._writer.read(lambda db: list(rows(db, "time_taken", game_id)))
        return dict(sorted((row["seat"], row["seconds"]) for row in found))

    def keep_time(self, game_id: str, taken: TimeTaken) -> None:
        self._writer.submit(_keep_time(game_id, taken))

    def record(self, game_id: str) -> Record[Any]:
        """The game as far as it stands: steps that were undone are left out."""
        return self._writer.read(lambda db: read_whole(db, self._find(db, game_id)))

    def original_of(self, record: Record[S]) -> SavedGame | None:
        """The game here that this record was exported from, or another copy of it."""
        actions, setup = [step.action for step in record.steps], record.setup
        for game in self.recent(game=setup.rules.id) if record.is_export or record.origin else ():
            if game.origin == record.origin:
                return game
            # The first release wrote no id.
            is_alike = (game.players, game.cursor) == (setup.players, len(actions) - 1)
            if (
                is_alike
                and not record.origin
                and [s.action for s in self.record(game.id).steps] == actions
            ):
                return game
        return None

    def add(self, record: Record[S], *, is_dated: bool = False) -> str:
        """Save a whole game, or nothing, and return its id."""
        game_id, setup = secrets.token_hex(4), record.setup
        started = datetime.now(UTC).isoformat(timespec="seconds")
        people = [person.id for person in self._people.named(setup.players, record.people)]
        options = msgspec.to_builtins(setup.options)
        options |= {FILE_KEY: setup.rules.file} if setup.rules.file else {}
        row = (game_id, setup.rules.id, *map(_json, (setup.players, people, options)))
        insert = """INSERT INTO games
            (id, game, players, people, options, started, dated, origin, cursor, over, recency)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0)"""
        statements = [
            (insert, (*row, started, is_dated, record.origin)),
            *(_insert_step(game_id, setup, step) for step in record.steps),
            *(_insert_note(game_id, note) for note in record.notes),
            _point_at(game_id, setup, record.steps[-1]),
        ]
        self._writer.submit(statements)
        return game_id

    def append(
        self, game_id: str, setup: Setup[S], step: Step[S], taken: TimeTaken, done: Done
    ) -> None:
        """Save a new step in place of whatever could have been redone."""
        at = (game_id, step.number)
        statements = [
            ("DELETE FROM steps WHERE game_id = ? AND number >= ?", at),
            ("DELETE FROM sand WHERE game_id = ? AND since >= ?", at),
            ("UPDATE notes SET after = ? - 1 WHERE game_id = ? AND after >= ?", (step.number, *at)),
            _insert_step(game_id, setup, step),
            *_keep_time(game_id, taken),
            _point_at(game_id, setup, step),
        ]
        self._writer.submit(statements, done)

    def move(
        self,
        game_id: str,
        setup: Setup[S],
        step: Step[S],
        note: Note | None,
        taken: TimeTaken,
        done: Done,
    ) -> None:
        """Put the cursor on a step that is already saved."""
        notes = [_insert_note(game_id, note)] if note else []
        self._writer.submit(
            [*notes, *_keep_time(game_id, taken), _point_at(game_id, setup, step)], done
        )

    def delete(self, game_id: str) -> None:
        self._writer.submit([("DELETE FROM games WHERE id = ?", (game_id,))])

    def _find(self, db: sqlite3.Connection, game_id: str) -> SavedGame:
        return next(self._with_present_names([read_game(db, game_id)]))

    def _with_present_names(self, games: Iterable[SavedGame]) -> Iterator[SavedGame]:
        current = self._people.updater()
        return (replace(game, people=tuple(map(current, game.people))) for game in games)


def _insert_step(game_id: str, setup: Setup[S], step: Step[S]) -> Statement:
    state = zlib.compress(msgspec.json.encode(step.state))
    result = (setup.rules.version, state, _json(step.log), step.reveals)
    sql = """INSERT INTO steps (game_id, number, action, version, state, log, reveals)
        VALUES (?, ?, ?, ?, ?, ?, ?)"""
    return sql, (game_id, step.number, _json(step.action), *result)


def _keep_time(game_id: str, taken: TimeTaken) -> list[Statement]:
    sql = "REPLACE INTO time_taken (game_id, seat, seconds) VALUES (?, ?, ?)"
    return [(sql, (game_id, *each)) for each in taken.items()]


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
