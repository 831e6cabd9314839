"""What a phone may have only by a tap on the touchscreen."""

from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import NamedTuple

from companion.i18n import Message

PATIENCE_SECONDS = 60
_MOST_WAITING = 12


class Question(NamedTuple):
    title: Message
    text: Message
    yes: Message
    asked_at: float
    answer: Future[bool]
    """Cancel it to take the question back."""

    def settle(self, allowed: bool) -> None:
        with suppress(InvalidStateError):
            self.answer.set_result(allowed)


class Questions:
    """On the Table's thread. The touchscreen shows them one by one, and silence means no."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._waiting: list[Question] = []

    def ask(self, title: Message, text: Message, yes: Message) -> Future[bool]:
        question = Question(title, text, yes, self._clock(), Future())
        if len(self.waiting()) < _MOST_WAITING:
            self._waiting.append(question)
        else:
            question.settle(False)
        return question.answer

    def waiting(self) -> list[Question]:
        """The oldest first."""
        for question in self._waiting:
            if self._clock() - question.asked_at > PATIENCE_SECONDS:
                question.settle(False)
        self._waiting = [each for each in self._waiting if not each.answer.done()]
        return self._waiting
