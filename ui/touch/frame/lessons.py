"""A first game teaches itself: each phase explains itself once, in the header."""

from companion.i18n import Message
from companion.store.library import Library

_DRAWER = "lessons"


class Lessons:
    """A lesson stays for as long as its phase does, and is then known to this device."""

    def __init__(self, library: Library, game: str) -> None:
        self._library, self._game = library, game
        self._known = set(library.drawer(_DRAWER, list[str]).get(game, ()))
        self._shown: Message | None = None

    def to_show(self, lesson: Message | None) -> Message | None:
        if self._shown and (lesson is None or lesson.text != self._shown.text):
            self._remember({*self._known, self._shown.text})
        self._shown = lesson if lesson and lesson.text not in self._known else None
        return self._shown

    @property
    def any_is_known(self) -> bool:
        return bool(self._known)

    def start_again(self) -> None:
        self._remember(set())

    def _remember(self, known: set[str]) -> None:
        self._known = known
        self._library.remember(_DRAWER, self._game, sorted(known))
