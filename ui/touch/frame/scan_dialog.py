"""Scanning during a game: the cards in view, and what one tap would make of them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.cards.follow.events import Shown
from companion.engine.cards import doubt
from companion.engine.offers import Choice, Offer, Reading
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.cards.viewfinder import Viewfinder
from ui.touch.frame.camera_switch import aim, follow_switch, is_following
from ui.touch.frame.card_forms import CardsCounter, CardsForm, CardsTally
from ui.touch.frame.in_play import InPlay, identities
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, Control, name_of
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.seats import SeatButton
from ui.touch.theme import Colour

_MOST_CHOICES = 6


class ScanDialog(Viewfinder):
    stays_on = 90  # A camera takes a second to start, so it stays on for the next player's card.

    def __init__(self, game: LiveGame[Any]) -> None:
        station, deck = game.equipment.station, game.table.setup.rules.id
        station.deck(deck)  # It takes in what has been taught at a desk meanwhile.
        super().__init__(station, station.mat_for(deck), say("Show the cards"), game.colour)
        self._game, self._over = game, game.stage.dialog
        self.mat.reconsider()
        if not is_following(game):
            self.mat.look_away()

    @property
    def is_private(self) -> bool:
        """Played or not."""
        cards = [self.mat.named(card) for card in self.cards if self.mat.knows(card)]
        rules = self._game.table.setup.rules
        return bool(cards) and rules.read_cards(self._game.state, cards).is_private

    def title_row(self) -> Sequence[Child]:
        if self._over:
            return super().title_row()
        aiming = Button(say("Aim"), partial(aim, self._game)).fitted()
        return [*super().title_row(), follow_switch(self._game).sized(184), aiming]

    def close(self) -> None:
        super().close()
        self._game.stage.refresh()

    def beside(self) -> Sequence[Child]:
        cards, over = InPlay(self._game), self._over
        if cards.known and isinstance(over, CardsCounter) and (tally := over.tally(cards.known)):
            if unknown := doubt(cards.named):
                return self._column(Reading(unknown), [])
            add = Button(tally.button, partial(self._count, cards, tally), fill=self.colour)
            add.is_primary = True
            return self._column(Reading(tally.summary), [add])
        reading = self._reading(cards)
        buttons = [self._button(cards, reading, each) for each in reading.choices[:_MOST_CHOICES]]
        return self._column(reading, buttons)

    def _column(self, reading: Reading, buttons: Sequence[Control]) -> Sequence[Child]:
        summary = self._game.spell(reading.summary)
        if self.mat.strangers and str(self.hint()) not in summary:
            summary = f"{self.hint()} {summary}"
        if not buttons and any(map(self._is_played, self.cards)):
            buttons = [Button(say("Count it again"), self._count_again)]
        style = BOLD.font_size(theme.LARGE).inked(theme.RED if reading.is_urgent else theme.INK)
        height = theme.BAR if len(buttons) <= 4 else theme.TARGET
        return [Label(summary, style), *(button.sized(height) for button in buttons)]

    def mark(self, card: Shown) -> tuple[Text, Colour]:
        return (say("Played"), theme.MUTED) if self._is_played(card) else super().mark(card)

    def settled(self) -> None:
        """While the camera follows, an unknown card waits to be tapped here too."""
        if not is_following(self._game):
            super().settled()

    def _reading(self, cards: InPlay) -> Reading:
        if self.mat.sight.trouble:
            return Reading(say("Everything can be entered by hand."))
        if cards.known and isinstance(self._over, CardsForm):
            return self._over.read_cards(cards.named)
        if reading := cards.reading():
            return reading
        if any(map(self._is_played, self.cards)):
            return Reading(say("Already played, and still lying there."))
        return Reading(self.hint())

    def _is_played(self, card: Shown) -> bool:
        return self.station.played.holds(card.identity, self._game.moment.step.number)

    def _count_again(self) -> None:
        self.station.played.clear()
        self.refresh()

    def _button(self, cards: InPlay, reading: Reading, choice: Choice) -> Control:
        game, do = self._game, partial(self._choose, cards, reading, choice)
        alone = len(reading.choices) == 1
        label, note = game.spell(choice.label), game.spell(choice.note)
        if isinstance(choice, Offer) and choice.target is not None:
            button: Control = SeatButton(
                game.badges[choice.target], do, name="pick", note=note, chosen=alone
            )
        else:
            fill = self.colour if alone else None
            button = Button(label, do, name=name_of(choice.label), note=note, fill=fill)
        button.is_primary = alone and not self.teachable
        return button

    def _choose(self, cards: InPlay, reading: Reading, choice: Choice) -> None:
        used, played = identities(cards.used(reading, choice)), self.station.played
        form = cards.choose(choice)
        played.in_the_next_step(used, form if isinstance(form, CardsCounter) else None)
        if self._over:
            self._over.close()
        self.close()

    def _count(self, cards: InPlay, tally: CardsTally) -> None:
        tally.add()
        self.station.played.in_the_next_step(identities(cards.shown), self._over)
        self.close()
