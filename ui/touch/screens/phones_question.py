"""A phone's question, which comes up unasked, perhaps under a finger on its way elsewhere."""

from collections.abc import Sequence
from functools import partial

from companion.i18n import say
from ui.phones.questions import Question
from ui.touch import theme
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row
from ui.touch.kit.lettering import PLAIN

UNREAD_SECONDS = 0.7
_POLL_SECONDS = 0.1


class QuestionDialog(Dialog):
    """A tap out of habit allows nothing: yes is not the primary button, and waits to be read."""

    breadth = 640
    is_form = True

    def __init__(self, question: Question) -> None:
        super().__init__(question.title)
        self._question, self._is_read = question, False
        self.later(UNREAD_SECONDS, self._offer)
        self.every(_POLL_SECONDS, self._leave_once_settled)

    def rows(self) -> Sequence[Child]:
        fill = theme.AMBER if self._is_read else None
        allow = partial(self._answer, allowed=True)
        yes = Button(self._question.yes, allow, fill=fill, idle=not self._is_read)
        no = Button(say("No"), partial(self._answer, allowed=False))
        text = Label(self._question.text, PLAIN.font_size(theme.READABLE).left)
        return [text, Row(no, yes).sized(theme.BAR)]

    def close(self) -> None:
        self._question.settle(False)
        super().close()

    def _offer(self) -> None:
        self._is_read = True
        self.refresh()

    def _answer(self, *, allowed: bool) -> None:
        if self._is_read:
            self._question.settle(allowed)
            self.close()

    def _leave_once_settled(self) -> None:
        if self._question.answer.done():
            self.close()
