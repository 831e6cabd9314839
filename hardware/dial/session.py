"""Keeps a greeted dial up to date. A new session has sent nothing, and so sends everything."""

from hardware.dial.faces import DialFace, alike, later
from hardware.dial.link import Link
from hardware.dial.protocol import Spin, face_request

_HEARTBEAT_SECONDS = 0.5
_CORRECTION_SECONDS = 5
_PATIENCE_SECONDS = 1


class Session:
    def __init__(self, link: Link) -> None:
        self.link = link
        self._zero: int | None = None
        self._face: DialFace = None
        self._face_at = 0.0

    @property
    def outcome(self) -> Spin | None:
        """Of the last spin asked for. A state from before the answer would be another spin's."""
        return self.link.state.spin if self.link.answered and self.link.state else None

    def listen(self, now: float) -> None:
        """Raises OSError once the dial is unplugged, reset or silent."""
        link = self.link
        link.poll(now)
        if link.denial or link.prompted:
            raise ConnectionResetError(link.denial or "at its prompt")
        if not link.answered and now - link.asked_at > _PATIENCE_SECONDS:
            raise TimeoutError("no answer")

    def speak(self, zero: int, angle: int | None, face: DialFace, now: float) -> bool:
        """Send what is most pressing, and say whether that was the spin to `angle`."""
        if not self.link.answered:
            return False
        if zero != self._zero:
            self._zero = zero
            self.link.ask(f"zero {zero}", now)
        elif angle is not None:
            self.link.ask(f"spin {angle}", now)
            return True
        else:
            self._refresh(face, now)
        return False

    def _refresh(self, face: DialFace, now: float) -> None:
        age = now - self._face_at
        shown = later(self._face, age)
        if not alike(face, shown) or (shown != self._face and age >= _CORRECTION_SECONDS):
            self._face, self._face_at = face, now
            self.link.ask(face_request(face), now)
        elif now - self.link.asked_at >= _HEARTBEAT_SECONDS:
            self.link.ask("ping", now)
