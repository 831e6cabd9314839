"""Commits in order on a thread of its own, because an SD card can take 50 ms to sync."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

from companion.i18n import Message, say
from companion.store.checked import Damaged, head, noticing_damage
from companion.store.database import FAILURES, checkpoint, connect, mirror, transaction
from companion.store.ledger import keep_ledger
from companion.store.lock import using
from companion.store.witness import write_witness

T = TypeVar("T")
Statement: TypeAlias = tuple[str, Sequence[object]]
Done: TypeAlias = Callable[[bool], object]
Mend: TypeAlias = Callable[[], bool]
"""Puts a sound store in the place of a closed one, and says whether it could."""

_QUICK_DISK_SECONDS = 0.008
"""Half a frame. A step that is saved by then is drawn in the frame of its touch, not the next."""
_COMMITS_A_CHECKPOINT = 100

logger = logging.getLogger(__name__)


class Writer:
    """What the disk refuses is kept, and goes first in the next commit.

    Meanwhile it is written to a copy in memory, which `read` uses, so that nothing else has to
    know that the disk is behind. A read or a commit that meets damage waits for `mend`, and is
    tried again.
    """

    def __init__(self, path: Path, mend: Mend | None = None) -> None:
        self._path, self._mend = path, mend
        self._writing: sqlite3.Connection | None = None
        self._reading: sqlite3.Connection | None = None
        self._mirror: sqlite3.Connection | None = None
        self._owed: list[Statement] = []
        self._batches: dict[int, list[tuple[Sequence[Statement], Done | None]]] = {}
        self._commits = 0
        self._one_reader = threading.RLock()
        self._in_use = ExitStack()
        self.failure: str | None = None
        self.is_damaged = False
        try:
            self._open()
        except BaseException:
            self._close()
            raise
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="store")
        self._latest = self._thread.submit(bool)

    @property
    def warning(self) -> Message | None:
        if self.failure is None:
            return None
        if self.is_damaged:
            return say("Not saved: the saved data is damaged. Restart to repair it.")
        return say("Not saved: the disk is full or read-only. Do not switch off.")

    def read(self, reading: Callable[[sqlite3.Connection], T]) -> T:
        """All from one moment, though writing goes on. Use the functions of `checked` in it."""
        try:
            return self._read(reading)
        except Damaged:
            if self.is_damaged or not self.mend():
                raise
        return self._read(reading)

    def submit(self, statements: Sequence[Statement], done: Done | None = None) -> None:
        """Commit these together, then tell `done`, on the writer's thread, whether it worked."""
        if (batch := self._batches.get(threading.get_ident())) is not None:
            batch.append((statements, done))
        else:
            self._latest = self._thread.submit(self._commit, statements, done)

    @contextmanager
    def together(self) -> Iterator[None]:
        """All that this thread submits in the block is one commit, which a kill cannot split."""
        batch = self._batches[threading.get_ident()] = []

        def tell_each(saved: bool) -> None:
            for done in filter(None, (done for _, done in batch)):
                done(saved)

        try:
            yield
        finally:
            del self._batches[threading.get_ident()]
            if batch:
                self.submit([each for statements, _ in batch for each in statements], tell_each)

    def linger(self) -> None:
        """Wait for what has been submitted, but only as long as a quick disk takes."""
        wait([self._latest], _QUICK_DISK_SECONDS)

    def flush(self) -> bool:
        """Wait for everything submitted so far. True if it is all on disk."""
        return self._thread.submit(self._commit, (), None).result()

    def checkpoint(self) -> None:
        """Soon, so that a lost write-ahead log would cost nothing of what is saved by now."""
        self._thread.submit(self._checkpoint)

    def mend(self) -> bool:
        return self._thread.submit(self._mend_now).result()

    def while_closed(self, replace: Callable[[], T]) -> T:
        """Let go of the store while another is put in its place. Reads and commits wait."""
        return self._thread.submit(self._while_closed, replace).result()

    def close(self) -> None:
        self.flush()
        self._thread.shutdown()
        self._close()

    def _open(self) -> None:
        self._in_use.enter_context(using(self._path))
        try:
            self._reading = connect(self._path)
        except (OSError, sqlite3.OperationalError) as error:
            self.failure, self._mirror = str(error), mirror(self._path)

    def _close(self) -> None:
        for db in filter(None, (self._mirror, self._reading, self._writing)):
            db.close()
        self._mirror = self._reading = self._writing = None
        self._in_use.close()

    def _read(self, reading: Callable[[sqlite3.Connection], T]) -> T:
        with self._one_reader, noticing_damage():
            db = self._mirror or self._reading
            if db is None:
                raise Damaged(self.failure or "")
            with transaction(db, "DEFERRED"):
                return reading(db)

    def _mend_now(self) -> bool:
        if self._mend is None:
            return False
        with self._one_reader:
            self.is_damaged = False
            if not self._while_closed(self._mend):
                self.is_damaged = True
            if self._owed:
                self._save_or_keep(())
        return not self.is_damaged

    def _while_closed(self, replace: Callable[[], T]) -> T:
        with self._one_reader:
            self._close()
            try:
                return replace()
            finally:
                try:
                    self._open()
                except FAILURES as error:
                    self.failure, self.is_damaged = str(error), True

    def _commit(self, statements: Sequence[Statement], done: Done | None) -> bool:
        self._owed += statements
        was_damaged = self.is_damaged
        self._save_or_keep(statements)
        if self.is_damaged and not was_damaged:
            self._mend_now()
        if done:
            done(self.failure is None)
        if self._commits >= _COMMITS_A_CHECKPOINT:
            self._checkpoint()
        return self.failure is None

    def _save_or_keep(self, latest: Sequence[Statement]) -> None:
        try:
            with noticing_damage():
                self._save()
        except FAILURES as error:
            self.is_damaged |= isinstance(error, Damaged)
            self._fall_behind(str(error), latest)
        else:
            self._owed.clear()
            self.failure = self._mirror = None

    def _save(self) -> None:
        self._reading = self._reading or connect(self._path)
        if not self._owed:
            return
        if self._writing is None:
            self._writing = connect(self._path)
            keep_ledger(self._writing)
        _run(self._writing, self._owed)
        self._commits += 1
        with suppress(*FAILURES):  # It is saved, and must not be run a second time.
            write_witness(self._path, head(self._writing))

    def _checkpoint(self) -> None:
        if self._commits and self._writing:
            self._commits = 0
            with suppress(sqlite3.Error):  # The log keeps it all, until the next one.
                checkpoint(self._writing, self._path)

    def _fall_behind(self, failure: str, latest: Sequence[Statement]) -> None:
        if failure != self.failure:
            logger.error("Could not save: %s", failure)
        self.failure = failure
        if self._writing:  # A file that was read-only must be opened again.
            self._writing.close()
            self._writing = None
        try:
            copy = self._mirror or mirror(self._path)
            with self._one_reader:
                _run(copy, latest if self._mirror else self._owed)
        except FAILURES:
            logger.exception("Nor could it be kept in memory")
        else:
            self._mirror = copy


def _run(db: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with transaction(db):
        for sql, values in statements:
            try:
                db.execute(sql, values)
            except sqlite3.IntegrityError as error:
                # A step of a game that has been lost must not hold up all that follows it.
                if error.sqlite_errorcode != sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
                    raise
