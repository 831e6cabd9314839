"""Finds the dial. Every Pico is greeted at once, so that a silent one holds up no other."""

from firmware.lines import VERSION
from hardware.dial import health
from hardware.dial.health import Health
from hardware.dial.link import Link
from hardware.dial.ports import Port, Ports
from hardware.gpio import Status

SCAN_SECONDS = 0.5
_PATIENCE_SECONDS = 3
_NUDGE_SECONDS = 0.5


class Search:
    """A board that proves not to be a usable dial is left alone until it is plugged in again."""

    def __init__(self, ports: Ports) -> None:
        self._ports = ports
        self._visits: dict[Port, _Visit] = {}
        self._rejected: dict[Port, Health] = {}
        self._unopened: list[Health] = []
        self._found: Port | None = None
        self._scan_at = float("-inf")

    @property
    def busy(self) -> bool:
        return bool(self._visits)

    @property
    def health(self) -> Health:
        if self._visits.keys() - self._rejected.keys():
            return health.SEARCHING
        troubles = [*self._unopened, *self._rejected.values(), health.UNPLUGGED]
        return max(troubles, key=lambda trouble: trouble.status is Status.FAULTY)

    def poll(self, now: float) -> Link | None:
        if now >= self._scan_at:
            self._scan(now)
        for port, visit in list(self._visits.items()):
            self._follow(port, visit, now)
            if visit.link.version == VERSION:
                return self._keep(port)
        return None

    def close(self) -> None:
        while self._visits:
            self._visits.popitem()[1].link.close()

    def _scan(self, now: float) -> None:
        self._scan_at, self._unopened, ports = now + SCAN_SECONDS, [], self._ports()
        self._rejected = {port: why for port, why in self._rejected.items() if port in ports}
        for port in ports:
            # A dial that has merely fallen silent may yet come back.
            if port not in self._visits and self._rejected.get(port) in (None, health.SILENT):
                self._open(port, now)

    def _open(self, port: Port, now: float) -> None:
        try:
            self._visits[port] = _Visit(port, now, was_dial=port == self._found)
        except OSError as error:
            self._unopened.append(health.unopened(port.name, error))

    def _follow(self, port: Port, visit: "_Visit", now: float) -> None:
        try:
            if not (verdict := visit.poll(now)):
                return
            self._rejected[port] = verdict
        except OSError as error:
            self._unopened.append(health.unopened(port.name, error))
        self._visits.pop(port).link.close()

    def _keep(self, port: Port) -> Link:
        link = self._visits.pop(port).link
        self.close()
        self._rejected.pop(port, None)
        self._found, self._scan_at = port, float("-inf")
        return link


class _Visit:
    """Only a board that is known to be a dial is sent anything but a greeting."""

    def __init__(self, port: Port, now: float, *, was_dial: bool) -> None:
        self.link = Link(port.open(), now)
        self._name, self._was_dial = port.name, was_dial
        self._interrupted = self._restarted = False

    def poll(self, now: float) -> Health | None:
        """Why this board will not do, once that is clear."""
        self.link.poll(now)
        if (version := self.link.version) is not None:
            return None if version == VERSION else health.wrong_version(version)
        waited = now - self.link.asked_at
        self._revive(waited)
        return self._verdict() if waited > _PATIENCE_SECONDS else None

    def _revive(self, waited: float) -> None:
        if self._restarted:
            return
        if self.link.prompted:
            self._restarted = True
            self.link.restart()
        elif self._was_dial and not self._interrupted and waited >= _NUDGE_SECONDS:
            self._interrupted = True
            self.link.interrupt()

    def _verdict(self) -> Health:
        if self._restarted:
            return health.CRASHED
        return health.SILENT if self._was_dial else health.stranger(self._name)
