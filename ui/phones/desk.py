"""All that the server may ask of the Table's thread, and the way to ask it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from companion.i18n import Message, Refusal, say
from companion.paths import Paths
from companion.store.store import Store
from companion.table.room import Room
from companion.threads import Post
from ui.phones.audience import Audience
from ui.phones.plays import Plays
from ui.phones.questions import Questions
from ui.phones.roster import Phone, Roster
from ui.phones.seats import Seat, Seats
from ui.phones.waiting_backup import WaitingBackup

T = TypeVar("T")


class Stranger(Refusal):
    """The request has no token, or one whose seat has been freed."""

    def __init__(self) -> None:
        super().__init__(say("This phone has no seat. Scan the code on the touchscreen."))


class Desk:
    def __init__(
        self,
        room: Room,
        store: Store,
        paths: Paths,
        post: Post,
        clock: Callable[[], float],
        after_drawing: Post | None = None,
    ) -> None:
        self.room, self.store, self.paths, self.post = room, store, paths, post
        self.roster = Roster(paths.phones)
        self.questions = Questions(clock)
        self.seats = Seats(self.roster, room, store.people, self.questions, clock)
        self.audience = Audience(room, store, self.roster, self.seats, after_drawing or post, clock)
        self.plays = Plays(room, store, self.seats, self.audience, post)
        self.backup = WaitingBackup(room, paths)
        self.on_seated: Callable[[Seat], object] = lambda _: None
        room.subscribe(self.audience)

    # On the server's thread

    async def call(self, do: Callable[[], T], phone: Phone | None = None) -> T:
        """Run it on the Table's thread, unless this phone has been freed by then."""
        result: Future[T] = Future()

        def run() -> None:
            if result.set_running_or_notify_cancel():
                try:
                    if phone and phone not in self.roster:
                        raise Stranger
                    result.set_result(do())
                except Exception as error:
                    result.set_exception(error)

        self.post(run)
        return await asyncio.wrap_future(result)

    async def ask(self, title: Message, text: Message, yes: Message) -> bool:
        """True if the touchscreen allows it. Cancelling this takes the question off the screen."""
        question = await self.call(lambda: self.questions.ask(title, text, yes))
        return await asyncio.wrap_future(question.answer)

    # On the Table's thread

    def join(self, number: int | None, person: str | None, asker: str) -> str:
        if number is None:
            token = self.seats.watch(self.audience.is_connected)
        else:
            seat = self.seats.find(number, person)
            token = self.seats.take(seat, asker)
            self.on_seated(seat)
        self.audience.turn_away_the_freed()
        return token

    def free(self, *phones: Phone) -> None:
        self.roster.drop(lambda phone: phone in phones)
        self.audience.turn_away_the_freed()

    def change_code(self) -> None:
        """Those who have a seat keep it. Those who watch must scan again."""
        self.roster.change_code()
        self.free(*self.seats.watchers())
