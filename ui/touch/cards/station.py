"""The camera and the decks, as the dialogs about cards use them. Both are opened when needed."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from companion.store.store import Store
from companion.threads import Post
from hardware.signals import Signals
from ui.touch.kit.stage import Stage

if TYPE_CHECKING:
    from companion.cards.deck import Deck
    from hardware.camera.camera import Camera
    from ui.touch.cards.scanner import Scanner


class CardStation:
    def __init__(
        self,
        stage: Stage,
        signals: Signals,
        store: Store,
        camera: Callable[[], "Camera"],
        post: Post,
        clock: Callable[[], float],
    ) -> None:
        self.stage, self.signals = stage, signals
        self._store, self._camera, self._post, self._clock = store, camera, post, clock
        self._scanner: Scanner | None = None
        self._deck: Deck | None = None

    @property
    def scanner(self) -> "Scanner":
        if self._scanner is None:
            from ui.touch.cards.scanner import Scanner

            self._scanner = Scanner(self._camera, self._post, self._clock)
            self.stage.every(5, self._scanner.rest)
        return self._scanner

    def deck(self, name: str) -> "Deck":
        """The last one stays open, with its reader."""
        from companion.cards.deck import Deck

        if self._deck is None or self._deck.name != name:
            self._deck = Deck(self._store, name)
        self._deck.reload()
        return self._deck

    def forget_deck(self) -> None:
        self._deck = None

    def decks(self) -> dict[str, int]:
        """How many cards each has."""
        from companion.cards.deck import Deck

        self._store.library.reload()
        return {name: self._store.cards.count(name) for name in Deck.all_names(self._store)}

    def flush(self) -> None:
        if self._scanner:
            self._scanner.flush()

    def close(self) -> None:
        if self._scanner:
            self._scanner.close()
