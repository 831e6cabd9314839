"""What lies under the camera: the cards, what the players have said of them, and which counted."""

from collections.abc import Callable
from functools import partial

from companion.cards.deck import Deck
from companion.cards.follow.events import WHOLE, CameraArea, Shown
from companion.cards.follow.follower import Follower
from companion.cards.vision.geometry import Quad
from companion.engine.cards import Card, Named, Unread
from companion.i18n import Message
from hardware.camera.simulated import SimulatedCamera
from hardware.gpio import Status
from ui.touch.cards.scanner import Scanner, Sight


class Mat:
    """Everything is noted by a card's identity, so it holds until that card leaves."""

    def __init__(self, scanner: Scanner, deck: Deck, edges: tuple[int, ...]) -> None:
        """`edges` are those of the area that may be read, as the settings give them."""
        self.deck, self.edges = deck, edges
        self.area = CameraArea(*(percent / 100 for percent in edges)) if edges else WHOLE
        self.sight = Sight()
        self.changes = 0
        """How many times there has been something new to say."""
        self._scanner, self._follower = scanner, Follower(deck.reader, self.area)
        self._told: dict[int, str] = {}
        self._ignored: set[int] = set()
        self._meanings: dict[str, Card | None] = {}

    def look(self, seen: Callable[[], None], *, preview: bool, stays_on: float = 0) -> None:
        area = self.area if preview else None
        self._scanner.look(self._follower, partial(self._see, seen), area, stays_on)

    @property
    def simulated(self) -> SimulatedCamera | None:
        camera = self._scanner.lens.camera
        return camera if isinstance(camera, SimulatedCamera) else None

    @property
    def cards(self) -> list[Shown]:
        """From left to right."""
        return [
            card._replace(name=self._told.get(card.identity, card.name))
            for card in self.sight.cards
            if card.identity not in self._ignored
        ]

    @property
    def strangers(self) -> list[Shown]:
        return [card for card in self.cards if not self.knows(card)]

    def knows(self, card: Shown) -> bool:
        needs_values = bool(self.deck.catalogue.kinds)
        return card.name is not None and not (needs_values and self._meaning(card.name) is None)

    def named(self, card: Shown) -> Named:
        across, down = self.share_of(card).mean(axis=0)
        meaning = card.name and self._meaning(card.name)
        if not (card.name and meaning):
            return Named("", "?", Unread(), (across, down))
        return Named(card.name, self.deck.label(card.name), meaning, (across, down))

    def share_of(self, card: Shown) -> Quad:
        """Its corners, as shares of the area's width and height."""
        left, top, right, bottom = self.area
        shares: Quad = (card.corners / self.sight.size - (left, top)) / (right - left, bottom - top)
        return shares

    def tell(self, card: Shown, name: str) -> None:
        """A player has said what it is, so there is no need to wait for the reader."""
        self._told[card.identity] = name
        self.reconsider()

    def ignore(self, card: Shown) -> None:
        self._ignored.add(card.identity)

    def reconsider(self) -> None:
        """The deck's values may have changed."""
        self._meanings.clear()

    def look_away(self) -> None:
        """Whatever was last seen may be out of date when the camera next looks."""
        self.sight = Sight()
        self._follower.forget()

    def _meaning(self, name: str) -> Card | None:
        if name not in self._meanings:
            self._meanings[name] = self.deck.meaning(name)
        return self._meanings[name]

    def _see(self, seen: Callable[[], None], sight: Sight) -> None:
        before, self.sight = self.sight, sight
        if sight.cards is not before.cards or _state(sight) != _state(before):
            self.changes += 1
            self.reconsider()
        seen()


def _state(sight: Sight) -> tuple[Status, Message | None]:
    return sight.status, sight.trouble.cause if sight.trouble else None
