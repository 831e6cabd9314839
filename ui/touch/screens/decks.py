"""The card library: its decks, the cards of each, and one card to edit or forget."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from companion.cards import practice
from companion.cards.deck import Deck
from companion.cards.follow.events import Shown
from companion.cards.pictures import from_jpeg
from companion.cards.vision.geometry import rectangle, shrunk, size_of
from companion.engine.cards import Card
from companion.i18n import Refusal, Text, say, say_n
from companion.store.cards import Picture
from ui.touch import theme
from ui.touch.cards.form import CardForm
from ui.touch.cards.guided import GuidedPass, to_teach
from ui.touch.cards.pictures import Photo
from ui.touch.cards.station import CardStation
from ui.touch.cards.teaching import LONGEST_TYPED_NAME, WhatIsIt
from ui.touch.cards.viewfinder import Viewfinder
from ui.touch.games import COVERS, game_ui_of
from ui.touch.kit.controls import Button, Control, primary, remove_button
from ui.touch.kit.dialog import Dialog, Pager, Question
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.screen import Screen
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator
from ui.touch.theme import Colour


class DecksScreen(Screen):
    def __init__(self, go: Navigator, station: CardStation) -> None:
        super().__init__()
        self._go, self._station = go, station
        self._counts: dict[str, int] = {}
        self._pager = Pager(lambda _: list(self._counts), 6, self.refresh)

    def build(self) -> Element:
        self._counts = self._station.decks()
        bar = title_bar(say("Cards"), self._go.go_back, *self._pager.arrows())
        hint = say(
            "The camera learns each card from one showing. Cards can also be taught as they come "
            "up in a game."
        )
        rows = grid([self._deck(name) for name in self._pager.items()], 2, 104)
        return Column(bar, *rows, Label(hint, CAPTION.font_size(theme.BODY)))

    def _deck(self, name: str) -> Element:
        title, colour = _appearance(name)
        count: Text = say_n("{n} card", "{n} cards", self._counts[name])
        if name == practice.DECK:
            count = say("Print them with “companion cards print”")
        tile = Panel(
            Label(title, BOLD.font_size(theme.LARGE).inked(colour).left),
            Label(count, CAPTION.font_size(theme.COMPACT).left),
            padding=14,
        )
        return Control(name, partial(self._go.open_deck, name), tile)


class DeckScreen(Screen):
    def __init__(self, go: Navigator, station: CardStation, deck: Deck) -> None:
        super().__init__()
        self._go, self._station, self._deck = go, station, deck
        self._title, self._colour = _appearance(deck.name)
        self._pager = Pager(lambda _: deck.names(), 10, self.refresh)

    def press_scan(self) -> None:
        if not self._station.stage.dialog:
            station, mat = self._station, self._station.new_mat(self._deck)
            station.stage.open(Viewfinder(station, mat, say("Show the cards"), self._colour))

    def build(self) -> Element:
        tiles = [self._tile(name) for name in self._pager.items()]
        nothing = Label(say("No card has been taught yet."), CAPTION.font_size(theme.LARGE))
        cards = Column(*grid(tiles, 5, 166)) if tiles else nothing
        bar = title_bar(self._title, self._go.go_back, *self._pager.arrows(), colour=self._colour)
        show = primary(say("Show the cards"), self.press_scan, self._colour)
        return Column(bar, cards, Row(self._guided(), show).sized(theme.BAR))

    def _guided(self) -> Child:
        cards = to_teach(self._deck)
        if all(cards.values()):
            return None
        note = say("Taught: {n} of {all}", n=sum(cards.values()), all=len(cards))
        return Button(
            say("Teach the list"),
            lambda: self._station.stage.open(GuidedPass(self._station, self._deck, self._colour)),
            note=note,
        )

    def _tile(self, name: str) -> Element:
        pictures = self._deck.pictures_of(name)
        face = _photo(pictures[0]) if pictures else Label(say("No picture yet"), CAPTION)
        lacks_values = self._deck.lacks_values(name)
        label = Label(self._deck.label(name), BOLD.font_size(theme.COMPACT)).sized(38)
        tile = Panel(face, label, outline=theme.AMBER if lacks_values else None, padding=6, gap=2)
        sheet = _CardSheet(self._station, self._deck, name, self._colour)
        return Control(name, partial(self._station.stage.open, sheet), tile)


class _CardSheet(Dialog):
    breadth = 740

    def __init__(self, station: CardStation, deck: Deck, name: str, colour: Colour) -> None:
        super().__init__(deck.label(name))
        self._stage, self._deck, self._name, self._colour = station.stage, deck, name, colour
        self._station = station
        self._pager = Pager(lambda _: deck.pictures_of(name), 4, self.refresh)

    def title_row(self) -> Sequence[Child]:
        return [*super().title_row(), *self._pager.arrows()]

    def rows(self) -> Sequence[Child]:
        card = self._deck.meaning(self._name)
        is_listed = self._name in self._deck.catalogue.listed
        pictures = [self._picture(each) for each in self._pager.items()]
        buttons = Row(
            Button(say("Values"), partial(self._edit, card)) if card and not is_listed else None,
            Button(say("Give its values"), self._give_values, fill=self._colour)
            if self._deck.lacks_values(self._name)
            else None,
            None if is_listed else Button(say("Rename"), self._rename),
            Button(say("Forget"), self._forget, style=BOLD.inked(theme.RED)),
        )
        return [
            Label(self._deck.describe(self._name), CAPTION.font_size(theme.BODY).left),
            Row(*pictures).sized(250) if pictures else None,
            buttons.sized(theme.BAR),
        ]

    def _picture(self, picture: Picture) -> Element:
        if len(self._deck.pictures_of(self._name)) == 1:
            return _photo(picture)
        remove = remove_button(
            f"drop {picture.digest[:8]}", self._then(partial(self._deck.drop, picture))
        )
        return Column(_photo(picture), remove.sized(theme.TARGET))

    def _give_values(self) -> None:
        picture = from_jpeg(self._deck.pictures_of(self._name)[0].jpeg)
        card = Shown(0, self._name, rectangle(size_of(picture)), (), picture, None)
        stage = self._stage
        stage.open(
            WhatIsIt(self._station, self._deck, card, self._colour, lambda _: stage.refresh())
        )

    def _edit(self, card: Card) -> None:
        save = self._then(lambda edited: self._deck.add({self._name: edited}))
        picture = None
        with suppress(IndexError, Refusal):  # It has no picture, or a damaged one.
            picture = from_jpeg(self._deck.pictures_of(self._name)[0].jpeg)
        self._stage.open(CardForm(self.title, card, save, self._colour, picture))

    def _rename(self) -> None:
        rename = self._then(partial(self._deck.rename, self._name))
        self._stage.open(
            Keyboard(
                say("Name of the card"),
                self._name[:LONGEST_TYPED_NAME],
                rename,
                self._colour,
                longest=LONGEST_TYPED_NAME,
            )
        )

    def _forget(self) -> None:
        title, text = (
            say("Forget this card?"),
            say("Its pictures and its values go. Saved games stay as they are."),
        )
        forget = self._then(partial(self._deck.forget, self._name))
        self._stage.open(Question(title, text, say("Yes, forget it"), forget, theme.RED))

    def _then(self, change: Callable[..., object]) -> Callable[..., None]:
        def do(*values: object) -> None:
            change(*values)
            self.close()
            self._stage.refresh()

        return do


def _photo(picture: Picture) -> Element:
    try:
        return Photo(shrunk(from_jpeg(picture.jpeg), 400)[0])
    except Refusal:
        return Label(say("Damaged picture"), CAPTION.inked(theme.RED))


def _appearance(deck: str) -> tuple[Text, Colour]:
    if deck in COVERS:
        return game_ui_of(deck).title, game_ui_of(deck).colour
    return say("Practice cards") if deck == practice.DECK else deck, theme.INK
