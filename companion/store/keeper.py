"""Opens the store and looks after it: checks, mends and backs up, and has news of it."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path

from companion.i18n import Message, say
from companion.paths import Paths
from companion.store.backups import WHOLE, back_up, backups
from companion.store.checked import Damaged
from companion.store.database import FAILURES
from companion.store.health import damage, is_whole
from companion.store.lock import Busy, replacing, using
from companion.store.recovery import (
    clear_workshop,
    has_worn_header,
    is_reported,
    needs_recovery,
    recover,
    report_damage,
)
from companion.store.store import Store
from companion.threads import Post

TEND_SECONDS = 10
"""How often to call `tend`."""
_FIRST_CHECK = 3
_TENDINGS_A_MINUTE = 60 // TEND_SECONDS
_TENDINGS_AN_HOUR = 60 * _TENDINGS_A_MINUTE

logger = logging.getLogger(__name__)


class Keeper:
    """Its own thread does the slow work. `on_news` and `on_warning` are called through `post`.

    `on_news` follows each mending, after which a game that is open should be opened again.
    `alive` is called every second of a mending or a restore, from any thread: the screen waits.
    """

    def __init__(
        self,
        paths: Paths,
        post: Post,
        on_news: Callable[[list[Message]], object],
        on_warning: Callable[[], object] = lambda: None,
        alive: Callable[[], object] = lambda: None,
    ) -> None:
        self._paths, self._post = paths, post
        self._on_news, self._on_warning, self._alive = on_news, on_warning, alive
        self._at_the_files = threading.Lock()
        self._tendings = 0
        self._owes_a_backup = False
        self._told = ""
        self.warning: Message | None = None
        """It stands for as long as no backup can be made."""
        self._mend_at_start()
        self.store = Store(paths.store, self._mend)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="keeper")

    def back_up(self) -> None:
        """If anything has changed."""
        self._thread.submit(self._run, self._back_up)

    def tend(self) -> None:
        """Reads everything half a minute in, then hourly. Tries again what failed, each minute."""
        self._tendings += 1
        is_the_minute = not self._tendings % _TENDINGS_A_MINUTE
        if is_the_minute:
            self.store.writer.checkpoint()
        if self._tendings % _TENDINGS_AN_HOUR == _FIRST_CHECK:
            self._thread.submit(self._run, self._check)
        elif self._owes_a_backup or (self.warning and is_the_minute):
            self.back_up()
        elif is_the_minute or not self.store.writer.is_damaged:
            self._thread.submit(self._mend_if_reported)

    def restore(self, backup: Path) -> list[Message]:
        """No game may be open. Returns what to tell the player."""
        from companion.store.restore import restore_archive

        def replace() -> list[Message]:
            with self._at_the_files:
                return restore_archive(self._paths, backup)

        return self.store.writer.while_closed(partial(self._showing_life, replace))

    def flush(self) -> None:
        self._thread.submit(bool).result()

    def close(self) -> None:
        self.back_up()
        self._thread.shutdown()
        self.store.close()

    def _mend_at_start(self) -> None:
        try:
            with using(self._paths.store):
                clear_workshop(self._paths)  # A kill may have left it.
                if not (has_worn_header(self._paths) or needs_recovery(self._paths)):
                    return
                report_damage(self._paths)
            self._recover()
        except Busy:
            with using(self._paths.store):
                if is_reported(self._paths):  # Or else that other program has just mended it.
                    raise
        except FAILURES as error:
            self._cannot_mend(error)

    def _mend(self) -> bool:
        try:
            report_damage(self._paths)
            self._recover()
        except FAILURES as error:
            self._cannot_mend(error)
            return False
        return True

    def _recover(self) -> None:
        if news := self._showing_life(self._recover_alone):
            self._owes_a_backup, self._told = True, ""
            self._tell(news)

    def _showing_life(self, work: Callable[[], list[Message]]) -> list[Message]:
        with ThreadPoolExecutor(max_workers=1, thread_name_prefix="mending") as thread:
            news = thread.submit(work)
            while not wait([news], 1).done:
                self._alive()
        return news.result()

    def _recover_alone(self) -> list[Message]:
        with self._at_the_files, replacing(self._paths.store):
            return recover(self._paths) if is_reported(self._paths) else []

    def _cannot_mend(self, error: Exception) -> None:
        if str(error) != self._told:
            self._told = str(error)
            line = say("The saved data is damaged, and cannot be mended yet: {cause}")
            self._tell([line.given(cause=str(error))])

    def _tell(self, news: list[Message]) -> None:
        logger.warning("%s", " ".join(map(str, news)))
        self._post(partial(self._on_news, news))

    def _mend_if_reported(self) -> None:
        if is_reported(self._paths):
            self.store.writer.mend()

    def _run(self, chore: Callable[[], None]) -> None:
        """Do a chore that ends in a backup, mending first if it meets damage."""
        self.store.writer.flush()
        self._owes_a_backup, warning = False, None
        try:
            try:
                self._alone(chore)
            except Damaged:
                if not self.store.writer.mend():
                    raise
                self._alone(self._back_up)
        except Exception as error:  # On this thread, nobody else would hear of it.
            logger.warning("No backup was made: %r", error)
            cause = getattr(error, "strerror", None) or str(error)
            warning = say("No backup can be made: {cause}", cause=cause)
        if warning != self.warning:
            self.warning = warning
            self._post(self._on_warning)

    def _alone(self, chore: Callable[[], None]) -> None:
        with self._at_the_files:
            chore()

    def _back_up(self) -> None:
        back_up(self._paths)

    def _check(self) -> None:
        if fault := damage(self._paths.store):
            raise Damaged(fault)
        is_worn = not all(map(is_whole, backups(self._paths)[:WHOLE]))
        back_up(self._paths, even_if_unchanged=is_worn)
