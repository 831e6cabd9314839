"""One game's steps, and the cursor that undo and redo move along them."""

from collections.abc import Iterator
from typing import Generic

from companion.engine.log import Entry, entries, whole_event
from companion.engine.rules import S
from companion.engine.step import Note, Setup, Step
from companion.i18n import Message, Refusal, say
from companion.store.games import SavedGames, TimeTaken
from companion.store.writer import Done

_STEPS_KEPT = 64


class Timeline(Generic[S]):
    """Each change counts at once, and goes to the store, which calls `done` when it has it."""

    def __init__(self, games: SavedGames, game_id: str) -> None:
        game = games.find(game_id)
        self.id, self._games = game.id, games
        self.setup: Setup[S] = game.setup()
        self.people = game.people
        self._steps: dict[int, Step[S]] = {}
        self.latest = self.step(game.cursor)
        self._last = max(game.cursor, games.last_number(game.id))
        self._notes = games.notes(game.id)

    def append(self, step: Step[S], taken: TimeTaken, done: Done) -> None:
        """In place of whatever could have been redone."""
        self._notes = [Note(min(note.after, self.latest.number), note.line) for note in self._notes]
        self.latest = self._steps[step.number] = step
        self._last = step.number
        self._games.append(self.id, self.setup, step, taken, done)

    def undo(self, taken: TimeTaken, done: Done) -> None:
        undone = self.latest
        if undone.number == 0:
            raise Refusal(say("There is nothing to undo."))
        previous, note = self.step(undone.number - 1), None
        if undone.reveals and undone.log:
            note = Note(previous.number, say("Undone: {what}", what=undone.log[0]))
            self._notes.append(note)
        self.latest = previous
        self._games.move(self.id, self.setup, previous, note, taken, done)

    def redo(self, taken: TimeTaken, done: Done) -> None:
        if (step := self.undone()) is None:
            raise Refusal(say("There is nothing to redo."))
        self.latest = step
        self._games.move(self.id, self.setup, step, None, taken, done)

    def undone(self) -> Step[S] | None:
        """The step that redo would bring back."""
        try:
            return self.step(self.latest.number + 1) if self.latest.number < self._last else None
        except Refusal:  # A damaged step that was undone costs only its redo.
            self._last = self.latest.number
            return None

    def log(self, since: Step[S]) -> Iterator[Message]:
        """From this step's last line backwards, reading only as far as it is asked to."""
        for number in range(since.number, -1, -1):
            step = since if number == since.number else self.step(number)
            notes = [note.line for note in self._notes if min(note.after, since.number) == number]
            yield from reversed([*step.log, *notes])

    def entries(self, since: Step[S]) -> Iterator[Entry[S]]:
        return entries(self.setup, self.step, since.number, self._notes)

    def whole_event(self, number: int) -> tuple[int, int]:
        return whole_event(self.setup, self.step, self.latest.number, number)

    def forget_distant_steps(self) -> None:
        """Once the store has them all, memory need not."""
        near = self.latest.number
        self._steps = {n: step for n, step in self._steps.items() if abs(n - near) < _STEPS_KEPT}

    def step(self, number: int) -> Step[S]:
        if number not in self._steps:
            self._steps[number] = self._games.step(self.id, self.setup, number)
        return self._steps[number]
