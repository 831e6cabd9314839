"""Scanning during a game: the cards in view, and what one tap would make of them."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from companion.cards.watch import Shown
from companion.engine.cards import Named
from companion.engine.offers import Choice, Offer, Reading
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.cards.viewfinder import Viewfinder
from ui.touch.frame.card_forms import CardsCounter, CardsForm, Tally
from ui.touch.frame.choices import take
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, Control, name_of
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.seats import SeatButton
from ui.touch.theme import Colour

_MOST_CHOICES = 6


class ScanDialog(Viewfinder):
    def __init__(self, game: LiveGame[Any]) -> None:
        station = game.equipment.station
        deck = station.deck(game.table.setup.rules.id)
        super().__init__(station, deck, say("Show the cards"), game.colour)
        self._game, self._over = game, game.stage.dialog

    def beside(self) -> Sequence[Child]:
        cards = [] if self.sight.trouble else [self._named(card) for card in self._in_play()]
        if cards and isinstance(self._over, CardsCounter) and (tally := self._over.tally(cards)):
            add = Button(tally.button, partial(self._count, tally), fill=self.colour)
            add.is_primary = not self.teachable
            return self._column(Reading(tally.summary), [add])
        reading = self._reading(cards)
        alone = len(reading.choices) == 1
        buttons = [self._button(each, alone=alone) for each in reading.choices[:_MOST_CHOICES]]
        return self._column(reading, buttons)

    def _column(self, reading: Reading, buttons: Sequence[Control]) -> Sequence[Child]:
        summary = self._game.spell(reading.summary)
        if buttons and self.strangers:
            summary = f"{self.hint()} {summary}"
        if not buttons and any(map(self._is_played, self.cards)):
            buttons = [Button(say("Count it again"), self._count_again)]
        style = BOLD.font_size(theme.LARGE).inked(theme.RED if reading.is_urgent else theme.INK)
        height = theme.BAR if len(buttons) <= 4 else theme.TARGET
        return [Label(summary, style), *(button.sized(height) for button in buttons)]

    def mark(self, card: Shown) -> tuple[Text, Colour]:
        return (say("Played"), theme.MUTED) if self._is_played(card) else super().mark(card)

    def settled(self) -> None:
        scanner = self.station.scanner
        scanner.played = [each for each in scanner.played if any(map(each[0].is_still, self.cards))]
        super().settled()

    def _reading(self, cards: Sequence[Named]) -> Reading:
        if self.sight.trouble:
            return Reading(say("Everything can be entered by hand."))
        if cards and isinstance(self._over, CardsForm):
            return self._over.read_cards(cards)
        if cards:
            return self._game.table.setup.rules.read_cards(self._game.state, cards)
        if any(map(self._is_played, self.cards)):
            return Reading(say("Already played, and still lying there."))
        return Reading(self.hint())

    def _in_play(self) -> list[Shown]:
        return [card for card in self.cards if self.knows(card) and not self._is_played(card)]

    def _named(self, card: Shown) -> Named:
        name = card.name or ""
        meaning = self.deck.meaning(name)
        assert meaning is not None
        return Named(name, self.deck.label(name), meaning)

    def _is_played(self, card: Shown) -> bool:
        marks = self.station.scanner.played
        return any(card.is_still(played) and stands() for played, stands in marks)

    def _count_again(self) -> None:
        self.station.scanner.played.clear()
        self.refresh()

    def _button(self, choice: Choice, *, alone: bool) -> Control:
        game, do = self._game, partial(self._choose, choice)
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

    def _choose(self, choice: Choice) -> None:
        game, used, form = self._game, self._in_play(), None
        if isinstance(choice, Offer) and choice.card:
            used = [card for card in used if self._named(card).card == choice.card][:1]
        if isinstance(choice, Offer) and choice.blanks and game.form:
            form = game.form(game, choice, [self._named(card) for card in used])
        before = game.table.latest.number
        game.open(form) if form else take(game, choice)
        if self._over:
            self._over.close()
        self._finish(used, before, form if isinstance(form, CardsCounter) else None)

    def _count(self, tally: Tally) -> None:
        tally.add()
        self._finish(self._in_play(), self._game.table.latest.number, self._over)

    def _finish(self, used: Sequence[Shown], before: int, counted_in: Dialog | None) -> None:
        """These cards do not count again while what they did stands."""
        table = self._game.table

        def stands() -> bool:
            return table.latest.number > before or bool(counted_in and counted_in.on_screen)

        self.station.scanner.played += [(card, stands) for card in used]
        self.close()
