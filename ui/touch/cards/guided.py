"""A guided pass through the cards that have a name but no picture yet."""

from collections.abc import Sequence
from functools import partial

from companion.cards.deck import Deck
from companion.cards.follow.events import Shown
from companion.engine.cues import Cue
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.cards.station import CardStation
from ui.touch.cards.viewfinder import Viewfinder
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.labels import Gauge, Label
from ui.touch.kit.layout import Child
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.theme import Colour


def to_teach(deck: Deck) -> dict[str, bool]:
    """The game's list and the library's cards, and whether each has a picture."""
    pictured = {each.name for each in deck.pictures}
    return {name: name in pictured for name in (*deck.catalogue.listed, *deck.values())}


class GuidedPass(Viewfinder):
    def __init__(self, station: CardStation, deck: Deck, colour: Colour) -> None:
        super().__init__(station, station.new_mat(deck), say("Teach the list"), colour)
        self._skipped: set[str] = set()

    @property
    def teachable(self) -> list[Shown]:
        """Here the question goes the other way: the companion names the card."""
        return []

    def beside(self) -> Sequence[Child]:
        cards = to_teach(self.deck)
        done = sum(cards.values())
        progress = [
            Label(
                say("Taught: {n} of {all}", n=done, all=len(cards)), CAPTION.font_size(theme.BODY)
            ).fitted(),
            Gauge(round(20 * done / len(cards)), 20, self.colour),
        ]
        name = next(
            (name for name, seen in cards.items() if not seen and name not in self._skipped), None
        )
        if name is None:
            last = primary(say("Done"), self.close, self.colour).sized(theme.BAR)
            return [
                *progress,
                Label(say("That was the last one."), BOLD.font_size(theme.LARGE)),
                last,
            ]
        card = self.deck.meaning(name)
        return [
            *progress,
            Label(card.title if card else "", CAPTION.font_size(theme.READABLE)).fitted(),
            Label(self.deck.label(name), BOLD.font_size(theme.BANNER)),
            Label(self._hint(), CAPTION.font_size(theme.BODY)).fitted(),
            Button(say("Skip"), partial(self._skip, name)).sized(theme.TARGET),
            self._confirm(name).sized(theme.BAR),
        ]

    def _hint(self) -> Text:
        if len(self.cards) != 1:
            return say("Show this card, by itself.")
        known = self.cards[0].name
        return (
            say("That is “{name}”, which is taught.", name=self.deck.label(known)) if known else ""
        )

    def _confirm(self, name: str) -> Button:
        if len(self.cards) != 1 or self.cards[0].flaw:
            return Button(say("This is it"), lambda: None, idle=True)
        card = self.cards[0]
        teach = partial(self._teach, name, card)
        if card.name:  # Never the primary: it is most likely the last card, still lying there.
            return Button(say("No, it is a look-alike"), teach)
        return primary(say("This is it"), teach, self.colour)

    def _teach(self, name: str, card: Shown) -> None:
        self.mat.tell(card, self.deck.teach(name, card.picture))
        self.station.signals.play([Cue.SUCCESS])
        self.station.stage.refresh()

    def _skip(self, name: str) -> None:
        self._skipped.add(name)
        self.refresh()
