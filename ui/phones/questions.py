"""What a phone may have only by a tap on the touchscreen."""

from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field

from companion.i18n import Message

PATIENCE_SECONDS = 60
MOST_WAITING = 12


@dataclass
class Question:
    title: Message
    text: Message
    yes: Message
    until: float
    """Unanswered by then, it is a no."""
    answer: Future[bool] = field(default_factory=Future)
    """Cancel it to take the question back."""

    def settle(self, allowed: bool) -> None:
        with suppress(InvalidStateError):
            self.answer.set_result(allowed)


class Questions:
    """On the Table's thread. The touchscreen shows them one by one."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._waiting: list[Question] = []

    def ask(self, title: Message, text: Message, yes: Message) -> Question:
        question = Question(title, text, yes, self._clock() + PATIENCE_SECONDS)
        if len(self.waiting()) < MOST_WAITING:
            self._waiting.append(question)
        else:
            question.settle(False)
        return question

    def waiting(self) -> list[Question]:
        """The oldest first."""
        for question in self._waiting:
            if self._clock() > question.until:
                question.settle(False)
        self._waiting = [each for each in self._waiting if not each.answer.done()]
        return self._waiting
