"""The one door: every touch, button and timer changes a game through its Table."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.cues import Cue
from companion.engine.rules import Action, S
from companion.engine.step import Note, Setup, Step, first_step, next_step
from companion.engine.timer import SandTimer
from companion.engine.view import View, view_of
from companion.i18n import Message, Refusal, say
from companion.record import Record
from companion.store.games import Took
from companion.store.store import Store
from companion.store.writer import Done

Post: TypeAlias = Callable[[Callable[[], object]], object]
"""Queues a call for the tables' thread, from any other."""

LONGEST_WAIT_SECONDS = 20 * 60
"""Beyond this, the table is taken to have been at dinner."""
_STEPS_KEPT = 64


class Moment(Struct, Generic[S], frozen=True):
    """A position that has been to the disk, and may be shown."""

    step: Step[S]
    view: View
    redo: Step[S] | None
    played: bool = False
    """It was reached by playing, not by undo, redo or opening the game."""
    saved: bool = True

    @property
    def cues(self) -> tuple[Cue, ...]:
        return self.step.cues if self.played else ()


class Table(Generic[S]):
    """One open game.

    An input is judged at once against the latest step, so quick taps keep their order. Its result
    reaches `on_moment` only after the store has answered.
    """

    def __init__(self, room: "Room", game_id: str, setup: Setup[S], at: Step[S]) -> None:
        self.id = game_id
        self.setup = setup
        self._games = games = room.store.games
        self._post, self._clock = room.post, room.clock
        self._waiting_since = room.clock()
        self._at = at
        self._last = max(at.number, games.last_number(game_id))
        self._notes = games.notes(game_id)
        self._steps = {at.number: at}
        self.moment = self._moment(played=False)
        self.on_moment: Callable[[Moment[S]], None] = lambda moment: None
        self.timer = SandTimer(room.clock, games.sand(game_id), partial(games.checkpoint, game_id))
        self._follow_limit(played=False)

    @property
    def latest(self) -> Step[S]:
        """The step that undo would revert. It may still be on its way to the disk."""
        return self._at

    def play(self, action: Action) -> None:
        step = next_step(self.setup, self._at, action)
        took = Took(self.setup.rules.standing(self._at.state).turn, self._lap())
        self._notes = [Note(min(note.after, self._at.number), note.line) for note in self._notes]
        self._at = self._steps[step.number] = step
        self._last = step.number
        self._games.append(self.id, self.setup, step, took, self._when_saved(played=True))
        self._follow_limit(played=True)

    def undo(self) -> None:
        undone = self._at
        if undone.number == 0:
            raise Refusal(say("There is nothing to undo."))
        previous, note = self._step(undone.number - 1), None
        if undone.reveals and undone.log:
            note = Note(previous.number, say("Undone: {what}", what=undone.log[0]))
            self._notes.append(note)
        self._move(previous, note)

    def redo(self) -> None:
        if self._at.number == self._last:
            raise Refusal(say("There is nothing to redo."))
        self._move(self._step(self._at.number + 1), None)

    def log(self) -> Iterator[Message]:
        """From the latest line backwards, reading only as far as it is asked to."""
        cursor = self._at.number
        for number in range(cursor, -1, -1):
            notes = [note.line for note in self._notes if min(note.after, cursor) == number]
            yield from reversed([*self._step(number).log, *notes])

    def _lap(self) -> float:
        since, self._waiting_since = self._waiting_since, self._clock()
        return min(self._waiting_since - since, LONGEST_WAIT_SECONDS)

    def _move(self, step: Step[S], note: Note | None) -> None:
        self._at = step
        self._games.move(self.id, self.setup, step, note, self._when_saved(played=False))
        self._follow_limit(played=False)

    def _follow_limit(self, *, played: bool) -> None:
        self.timer.follow(
            self.setup.rules.time_limit(self._at.state), self._at.number, played=played
        )

    def _step(self, number: int) -> Step[S]:
        if number not in self._steps:
            self._steps[number] = self._games.step(self.id, self.setup, number)
        return self._steps[number]

    def _moment(self, *, played: bool) -> Moment[S]:
        try:
            redo = self._step(self._at.number + 1) if self._at.number < self._last else None
        except Refusal:  # A damaged step that was undone costs only its redo.
            redo, self._last = None, self._at.number
        return Moment(self._at, view_of(self.setup, self._at.state), redo, played)

    def _when_saved(self, *, played: bool) -> Done:
        moment = self._moment(played=played)
        return lambda saved: self._post(partial(self._show, moment, saved))

    def _show(self, moment: Moment[S], saved: bool) -> None:
        self.moment = replace(moment, saved=saved)
        if moment.step is self._at and saved:  # The store has them all, so memory need not.
            self._steps = {
                n: step for n, step in self._steps.items() if abs(n - self._at.number) < _STEPS_KEPT
            }
        self.on_moment(self.moment)


class Room:
    """Opens tables on a store."""

    def __init__(
        self, store: Store, post: Post, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.store, self.post, self.clock = store, post, clock

    def start(self, setup: Setup[S]) -> Table[S]:
        table = self.resume(self.store.games.add(Record(setup, [first_step(setup)], [])))
        table.timer.pause(False)
        return table

    def resume(self, game_id: str) -> Table[Any]:
        saved = self.store.writer.flush()
        game = self.store.games.find(game_id)
        setup = game.setup()
        table = Table(self, game.id, setup, self.store.games.step(game.id, setup, game.cursor))
        table.moment = replace(table.moment, saved=saved)
        return table
