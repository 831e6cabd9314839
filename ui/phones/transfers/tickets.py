"""A ticket is the touchscreen's leave for one transfer, with a folder for its files."""

import secrets
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

from companion.engine.seats import Forbidden
from companion.i18n import Message, say
from ui.phones.desk import Desk
from ui.phones.http_messages import Rejected
from ui.phones.roster import Phone
from ui.phones.transfers.kinds import Upload

VALID_SECONDS = 300
_QUIET_SECONDS = 15


@dataclass
class Ticket:
    id: str
    phone: Phone
    folder: Path
    since: float
    download: Path | None = None
    upload: Upload | None = None
    """Until it is used."""
    is_in_use: bool = True


class Tickets:
    def __init__(self, desk: Desk, clock: Callable[[], float]) -> None:
        self._desk, self._clock = desk, clock
        self._folder = desk.paths.data / "transfers"  # On a Pi, /tmp is in memory.
        self._tickets: dict[str, Ticket] = {}
        self._is_asking, self._quiet_until = False, clock()
        self.clear()

    async def ask(self, phone: Phone, title: Message, text: Message) -> Ticket:
        """One question at a time, and none just after a no: nobody can keep one on the screen."""
        if self._is_asking or self._clock() < self._quiet_until:
            reason = say("The touchscreen has just been asked. Try again in a moment.")
            raise Rejected(HTTPStatus.TOO_MANY_REQUESTS, reason)
        self._is_asking, allowed = True, False
        try:
            allowed = await self._desk.ask(title, text, say("Allow"))
        finally:
            self._is_asking = False
            self._quiet_until = self._clock() + (0 if allowed else _QUIET_SECONDS)
        if not allowed:
            raise Forbidden(say("The touchscreen did not allow it."))
        name = secrets.token_hex(16)
        ticket = self._tickets[name] = Ticket(name, phone, self._folder / name, self._clock())
        ticket.folder.mkdir(parents=True)
        return ticket

    def find(self, name: str) -> Ticket:
        self.sweep()
        ticket = self._tickets.get(name)
        if ticket is None or ticket.phone not in self._desk.roster:
            raise Forbidden(say("This transfer is no longer allowed. Ask again."))
        return ticket

    def put_down(self, ticket: Ticket) -> None:
        ticket.is_in_use, ticket.since = False, self._clock()

    def tear_up(self, ticket: Ticket) -> None:
        del self._tickets[ticket.id]
        shutil.rmtree(ticket.folder, ignore_errors=True)

    def sweep(self) -> None:
        for ticket in list(self._tickets.values()):
            if not ticket.is_in_use and self._clock() - ticket.since > VALID_SECONDS:
                self.tear_up(ticket)

    def clear(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
