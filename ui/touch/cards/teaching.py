"""An unknown card asks what it is: from the game's list, from the library, or by a short form."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from msgspec import inspect

from companion.cards.deck import Deck
from companion.cards.follow.events import Shown
from companion.cards.pictures import from_jpeg
from companion.engine.cards import Card, fields_of, tag_of
from companion.engine.cues import Cue
from companion.i18n import Text, dotted, say
from ui.touch import theme
from ui.touch.cards.form import CardForm
from ui.touch.cards.mat import Mat
from ui.touch.cards.pictures import Photo
from ui.touch.cards.station import CardStation
from ui.touch.kit.controls import Button, Do, icon_button, primary
from ui.touch.kit.dialog import Dialog, Pager
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row, grid
from ui.touch.kit.lettering import BOLD
from ui.touch.theme import Colour, Icon

LONGEST_TYPED_NAME = 28

Answer: TypeAlias = tuple[str, Text, Do]
"""A button's name, its text, and what it does."""


def teach(
    station: CardStation,
    mat: Mat,
    cards: Sequence[Shown],
    colour: Colour,
    show: Callable[[Dialog], None],
) -> None:
    """One pass: each of these cards asks in turn, and nobody has to move them."""
    answers: list[str] = []

    def ask(place: int) -> None:
        card, rest = cards[place], len(cards) - place - 1

        def go_on(name: str | None = None) -> None:
            if name:
                mat.tell(card, name)
                answers.append(name)
            question.close()
            station.stage.refresh()
            if rest:
                ask(place + 1)

        def ignore() -> None:
            mat.ignore(card)
            go_on()

        question = WhatIsIt(station, mat.deck, card, colour, go_on)
        if len(cards) > 1:
            question.title = dotted(
                question.title, say("{n} of {all}", n=place + 1, all=len(cards))
            )
        question.ways_out = [
            *([("skip", say("Skip"), go_on)] if rest else []),
            *([] if mat.knows(card) else [("ignore", say("Ignore it"), ignore)]),
        ]
        just_taught = [each for each in mat.deck.pictures if each.name in answers]
        question.twin = mat.deck.taken_for(card.picture, just_taught) if just_taught else None
        show(question)

    ask(0)


class WhatIsIt(Dialog):
    breadth = 784

    def __init__(
        self,
        station: CardStation,
        deck: Deck,
        card: Shown,
        colour: Colour,
        answered: Callable[[str], None],
    ) -> None:
        is_wrong = card.name is not None and not deck.lacks_values(card.name)
        self._taken_for = card.name if is_wrong else None
        super().__init__(say("What is this card?"))
        if self._taken_for:
            self.title = say("If not “{name}”, what is it?", name=deck.label(self._taken_for))
        elif card.flaw and not card.name:
            self.title = say("This card cannot be taught yet")
        self.ways_out: Sequence[Answer] = ()
        self.twin: str | None = None
        """A card that has just been taught, and of which this one seems to be a copy."""
        self._station, self._deck, self._card, self._colour = station, deck, card, colour
        self._answered = answered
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
        ways_out = [Button(text, do, name=name) for name, text, do in self.ways_out]
        below = Row(*ways_out).sized(theme.TARGET) if ways_out else None
        photo = Column(Photo(self._card.picture), below)
        return [Row(photo.sized(190), self._choices(), gap=14).sized(352)]

    def _choices(self) -> Element:
        if self._card.flaw and not self._card.name:
            return Label(self._card.flaw, BOLD.font_size(theme.LARGE).inked(theme.AMBER))
        buttons = [Button(text, do, name=name) for name, text, do in self._pager.items()]
        same = None
        if self.twin and self._answers is self._first:
            text = say("Another “{name}”", name=self._deck.label(self.twin))
            same = primary(text, partial(self._teach, self.twin, None), self._colour).sized(76)
        return Column(same, *grid(buttons, 3, 64 if len(buttons) > 12 else 76))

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
        blank = CardForm(kind.title, kind, self._filled, self._colour, self._card.picture)
        form = partial(self._open, blank)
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
            name = shown.name
        elif name != wrong:
            name = deck.teach(name, shown.picture, card)
        self.close()
        self._station.signals.play([Cue.SUCCESS])
        self._answered(name)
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
