"""Bounds the work that a whole record or game file may cause, however cheap each step of it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from companion.i18n import Message, Refusal


class _Spent(Exception):
    """Not a `Refusal`, which the rules would take for the fault of one formula or one step."""


class Allowance:
    """In operations, each about as long as one sign or name of a formula."""

    def __init__(self, operations: int, reason: Message) -> None:
        self.left, self._reason = operations, reason

    @contextmanager
    def applied(self) -> Iterator[None]:
        """The block is refused if it spends more than is left."""
        token = _applied.set(self)
        try:
            yield
        except _Spent:
            raise Refusal(self._reason) from None
        finally:
            _applied.reset(token)


_applied: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


def spend(operations: int) -> None:
    """Play at the table has no allowance: it goes at the players' pace."""
    if allowance := _applied.get():
        allowance.left -= operations
        if allowance.left < 0:
            raise _Spent
