"""The real dial, on a thread of its own, since opening or writing to a port can block."""

import logging
import time
from threading import Event, Thread

from companion.threads import Post
from hardware.dial.dial import Dial
from hardware.dial.ports import Ports, find_picos
from hardware.dial.search import SCAN_SECONDS

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.02
_CLOSING_SECONDS = 2


class UsbDial(Dial):
    def __init__(self, post: Post, ports: Ports = find_picos) -> None:
        super().__init__(post, ports, time.monotonic)
        self._closing = Event()
        self._thread = Thread(target=self._run, name="dial", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join(_CLOSING_SECONDS)

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                self.poll()
            except Exception:  # A spin must be answered, whatever has gone wrong.
                logger.exception("The dial failed")
                super().close()
            self._closing.wait(
                _POLL_SECONDS if self._session or self._search.busy else SCAN_SECONDS
            )
        super().close()
