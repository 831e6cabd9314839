"""The camera and the decks, as the dialogs about cards use them. Both are opened when needed."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from companion.store.store import Store
from companion.threads import Post
from hardware.signals import Signals
from ui.touch.cards.played import PlayedCards
from ui.touch.kit.stage import Stage

if TYPE_CHECKING:
    from companion.cards.deck import Deck
    from hardware.camera.camera import Camera
    from ui.touch.cards.mat import Mat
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
        area: Callable[[], tuple[int, ...]],
    ) -> None:
        self._area = area
        self.mat: Mat | None = None
        """That of the game in progress, once the camera has been used in it."""
        self.played = PlayedCards()
        self.stage, self.signals = stage, signals
        self._store, self._camera, self._post, self._clock = store, camera, post, clock
        self._scanner: Scanner | None = None
        self._deck: Deck | None = None

    @property
    def scanner(self) -> "Scanner":
        if self._scanner is None:
            from ui.touch.cards.scanner import Scanner

            self._scanner = Scanner(self._camera, self._post, self._clock)
            self.stage.every(1, partial(self._scanner.rest, self._rested))
        return self._scanner

    @property
    def is_on(self) -> bool:
        return self._scanner is not None and self._scanner.lens.camera is not None

    def new_mat(self, deck: "Deck") -> "Mat":
        from ui.touch.cards.mat import Mat

        return Mat(self.scanner, deck, self._area())

    def mat_for(self, game: str) -> "Mat":
        """The same one all through a game, unless the camera is aimed again."""
        if self.mat is None or self.mat.edges != self._area():
            self.mat = self.new_mat(self.deck(game))
        return self.mat

    def put_away(self) -> None:
        """A game has been left: the camera goes off, and all that it saw is forgotten."""
        self.mat, self.played = None, PlayedCards()
        if self._scanner:
            self._scanner.switch_off()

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

    def _rested(self) -> None:
        """A game's Scan button says whether the camera is on."""
        if self.mat:
            self.stage.screen.refresh()

    def flush(self) -> None:
        if self._scanner:
            self._scanner.flush()

    def close(self) -> None:
        if self._scanner:
            self._scanner.close()
