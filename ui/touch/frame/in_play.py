"""The cards in view that have not counted yet, and what is done with an offer that they make."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from companion.engine.cards import Unread, holding
from companion.engine.offers import Choice, Offer, Reading
from ui.touch.frame.choices import take
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.dialog import Dialog

if TYPE_CHECKING:  # It would load OpenCV.
    from companion.cards.follow.events import Shown


class InPlay:
    """As the cards lie now. Those that are not known are among them, as `Unread`."""

    def __init__(self, game: LiveGame[Any]) -> None:
        station, step = game.equipment.station, game.moment.step.number
        mat = station.mat_for(game.table.setup.rules.id)
        self._game = game
        self.shown = [card for card in mat.cards if not station.played.holds(card.identity, step)]
        self.named = [mat.named(card) for card in self.shown]
        self.known = [each for each in self.named if not isinstance(each.card, Unread)]

    def reading(self) -> Reading | None:
        rules = self._game.table.setup.rules
        return rules.read_cards(self._game.state, self.named) if self.known else None

    def used(self, reading: Reading, choice: Choice | None = None) -> list["Shown"]:
        """The cards that this choice uses up, the chief one first."""
        cards = reading.about or self.known
        if isinstance(choice, Offer) and choice.card:
            cards = holding(cards, choice.card)
        return [self.shown[self.named.index(each)] for each in cards]

    def choose(self, choice: Choice) -> Dialog | None:
        """Plays it, asks its question, or opens the form for its blanks and returns that."""
        game = self._game
        if isinstance(choice, Offer) and choice.blanks and game.form:
            game.open(form := game.form(game, choice, self.known), choice.action.seat)
            return form
        take(game, choice)
        return None


def identities(cards: Sequence["Shown"]) -> list[int]:
    return [card.identity for card in cards]
