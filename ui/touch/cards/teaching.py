"""An unknown card asks what it is: from the game's list, from the library, or by a short form."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from msgspec import inspect

from companion.cards.deck import Deck
from companion.cards.pictures import from_jpeg
from companion.cards.watch import Shown
from companion.engine.cards import Card, fields_of, tag_of
from companion.engine.cues import Cue
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.cards.form import CardForm
from ui.touch.cards.pictures import Photo
from ui.touch.cards.station import CardStation
from ui.touch.kit.controls import Button, Do, icon_button, primary
from ui.touch.kit.dialog import Dialog, Pager
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.layout import Child, Column, Row, grid
from ui.touch.theme import Colour, Icon

LONGEST_TYPED_NAME = 28

Answer: TypeAlias = tuple[str, Text, Do]
"""A button's name, its text, and what it does."""


class WhatIsIt(Dialog):
    breadth = 784

    def __init__(self, station: CardStation, deck: Deck, card: Shown, colour: Colour) -> None:
        is_wrong = card.name is not None and (deck.meaning(card.name) or not deck.catalogue.kinds)
        self._taken_for = card.name if is_wrong else None
        super().__init__(say("What is this card?"))
        if self._taken_for:
            self.title = say("If not “{name}”, what is it?", name=deck.label(self._taken_for))
        self._station, self._deck, self._card, self._colour = station, deck, card, colour
        kinds = deck.catalogue.kinds
        self._first = self._of_kind(kinds[0]) if len(kinds) == 1 else self._ways()
        self._show(self._first)

    def title_row(self) -> Sequence[Child]:
        back = icon_button("back", Icon.BACK, partial(self._turn_to, self._first))
        return [
            None if self._answers is self._first else back,
            *super().title_row(),
            *self._pager.arrows(),
        ]

    def rows(self) -> Sequence[Child]:
        buttons = [Button(text, do, name=name) for name, text, do in self._pager.items()]
        answers = Column(*grid(buttons, 3, 64 if len(buttons) > 12 else 76))
        return [Row(Photo(self._card.picture).sized(190), answers, gap=14).sized(352)]

    def _show(self, answers: Sequence[Answer]) -> None:
        self._answers = answers
        self._pager = Pager(lambda _: answers, 15, self.refresh)

    def _turn_to(self, answers: Sequence[Answer]) -> None:
        self._show(answers)
        self.refresh()

    def _ways(self) -> list[Answer]:
        deck = self._deck
        ways: list[Answer] = [
            (tag_of(kind), kind.title, partial(self._choose, kind)) for kind in deck.catalogue.kinds
        ]
        own = [name for name in deck.names() if name not in deck.catalogue.listed]
        own.sort(key=lambda name: (name not in self._card.resembles, bool(deck.pictures_of(name))))
        if own:
            ways.append(
                ("library", say("One from the library…"), partial(self._turn_to, self._named(own)))
            )
        if not deck.catalogue.kinds:
            ways.append(("name", say("A new card…"), partial(self._ask_name, None)))
        return ways

    def _of_kind(self, kind: type[Card]) -> list[Answer]:
        listed = self._deck.catalogue.listed
        return self._named([name for name, card in listed.items() if isinstance(card, kind)])

    def _named(self, names: Sequence[str]) -> list[Answer]:
        return [(name, self._deck.label(name), partial(self._teach, name, None)) for name in names]

    def _choose(self, kind: type[Card]) -> None:
        answers = self._of_kind(kind)
        form = partial(
            self._open, CardForm(self._station.stage, kind.title, kind, self._filled, self._colour)
        )
        if not answers:
            form()
        elif any(isinstance(field.kind, inspect.IntType) for field in fields_of(kind)):
            self._turn_to([*answers, ("other", say("Other…"), form)])
        else:
            self._turn_to(answers)

    def _filled(self, card: Card) -> None:
        if card.needs_a_name and self._card.name in (None, self._taken_for):
            self._ask_name(card)
        else:
            self._teach(self._deck.name_for(card), card)

    def _ask_name(self, card: Card | None) -> None:
        def named(name: str) -> None:
            self._teach(name or (self._deck.name_for(card) if card else ""), card)

        self._open(
            Keyboard(say("Name of the card"), "", named, self._colour, longest=LONGEST_TYPED_NAME)
        )

    def _teach(self, name: str, card: Card | None) -> None:
        deck, shown, wrong = self._deck, self._card, self._taken_for
        if shown.name and not wrong:  # It was taught at a desk, with a name but no values.
            deck.add({shown.name: card or deck.meaning(name)})
        elif name != wrong:
            deck.teach(name, shown.picture, card)
        self.close()
        self._station.signals.play([Cue.SUCCESS])
        self._station.stage.refresh()
        if wrong and name != wrong and deck.pictures_of(wrong):
            self._ask_if_mistaught(wrong)

    def _ask_if_mistaught(self, wrong: str) -> None:
        deck, shown = self._deck, self._card.picture

        def rows() -> list[Child]:
            unteach = dialog.then_close(partial(deck.unteach, wrong, shown))
            answers = Row(
                Button(say("The same: forget the old"), unteach),
                primary(say("Two different cards"), dialog.close, self._colour),
            )
            taught = from_jpeg(deck.pictures_of(wrong)[0].jpeg)
            return [Row(Photo(taught), Photo(shown)).sized(300), answers.sized(theme.BAR)]

        dialog = Dialog(
            say("On the left, the “{name}” that was taught", name=deck.label(wrong)),
            rows,
            breadth=700,
        )
        self._open(dialog)

    def _open(self, dialog: Dialog) -> None:
        dialog.far = self.far
        self._station.stage.open(dialog)
