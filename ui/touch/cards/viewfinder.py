"""The camera's live view, with what is wrong below it. Subclasses fill the column beside it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from companion.cards.deck import Deck
from companion.cards.vision.quality import darkness
from companion.cards.watch import Shown, Watch
from companion.engine.cues import Cue
from companion.i18n import Refusal, Text, say, say_n
from hardware.camera.simulated import SimulatedCamera
from hardware.gpio import Status
from ui.touch import theme
from ui.touch.cards.pictures import Mark, Marks, Photo
from ui.touch.cards.scanner import Sight
from ui.touch.cards.station import CardStation
from ui.touch.cards.teaching import WhatIsIt
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.theme import Colour

_FRAME_SECONDS = 1 / 15


class Viewfinder(Dialog):
    """By itself, it names what it is shown, and asks about what it does not know."""

    breadth = 784
    hides_screen = True

    def __init__(self, station: CardStation, deck: Deck, title: Text, colour: Colour) -> None:
        super().__init__(title)
        self.station, self.deck, self.colour = station, deck, colour
        self.sight = Sight()
        self._watch = Watch(deck.reader)
        self._photo = Photo(None)
        self._asked: list[Shown] = []
        if isinstance(camera := station.scanner.lens.camera, SimulatedCamera):
            camera.clear_for(deck.name)
        self.every(_FRAME_SECONDS, self._look)

    @property
    def cards(self) -> tuple[Shown, ...]:
        return self.sight.cards or ()

    @property
    def strangers(self) -> list[Shown]:
        return [card for card in self.cards if not self.knows(card)]

    @property
    def teachable(self) -> list[Shown]:
        return [card for card in self.strangers if not card.flaw]

    def knows(self, card: Shown) -> bool:
        needs_values = bool(self.deck.catalogue.kinds)
        return card.name is not None and not (needs_values and self.deck.meaning(card.name) is None)

    def beside(self) -> Sequence[Child]:
        names = Counter(str(self.deck.label(card.name)) for card in self.cards if card.name)
        lines = [name if n == 1 else f"{n} × {name}" for name, n in names.items()]
        return [Label("\n".join(lines[:8]) or self.hint(), BOLD.font_size(theme.LARGE))]

    def hint(self) -> Text:
        if self.strangers:
            return say_n("{n} card is not known.", "{n} cards are not known.", len(self.strangers))
        return say("Lay cards face up on the mat, a little apart.")

    def settled(self) -> None:
        """The cards in view have just become sure. An unknown one asks once what it is."""
        self._asked = [card for card in self._asked if any(map(card.is_still, self.cards))]
        if new := [card for card in self.teachable if not any(map(card.is_still, self._asked))]:
            self.ask(new[0])

    def ask(self, card: Shown) -> None:
        if card.flaw and (card.name is None or self.knows(card)):
            raise Refusal(card.flaw)
        self._asked.append(card)
        question = WhatIsIt(self.station, self.deck, card, self.colour)
        question.far = self.far
        self.station.stage.open(question)
        self.look_afresh()

    def look_afresh(self) -> None:
        """What has been read is out of date."""
        self._watch = Watch(self.deck.reader)
        self.sight = self.sight._replace(cards=None)
        self.refresh()

    def mark(self, card: Shown) -> tuple[Text, Colour]:
        if card.name is None:
            return "?", theme.AMBER
        return self.deck.label(card.name), theme.GREEN if self.knows(card) else theme.AMBER

    def title_row(self) -> Sequence[Child]:
        camera = self.station.scanner.lens.camera
        label = Label(say("Simulated camera"), BOLD.inked(theme.AMBER).right)
        lay = None
        if isinstance(camera, SimulatedCamera):
            lay = Button(say("Lay other cards"), partial(camera.lay_next, self.deck.name)).fitted()
        return [*super().title_row(), label if self.sight.status is Status.SIMULATED else None, lay]

    def rows(self) -> Sequence[Child]:
        self._photo = Photo(self.sight.preview)
        view = Element(self._photo, Marks(self._photo, [self._mark(card) for card in self.cards]))
        left = Column(view.sized(252), self._advice(), self._buttons().sized(theme.TARGET), gap=6)
        return [Row(left.sized(448), Column(*self.beside(), gap=6), gap=14).sized(380)]

    def _mark(self, card: Shown) -> Mark:
        assert self.sight.preview is not None
        corners = card.corners * self.sight.scale / self.sight.preview.shape[1::-1]
        return Mark(corners, *self.mark(card), partial(self.ask, card))

    def _advice(self) -> Element:
        trouble = self.sight.trouble
        flaw = next((card.flaw for card in self.strangers if card.flaw), None)
        if trouble:
            return Label(f"{trouble.cause}\n{trouble.remedy}", PLAIN.inked(theme.AMBER))
        if self.sight.cards == () and self.sight.preview is not None:
            flaw = darkness(self.sight.preview)
        if not flaw and any(
            self.deck.may_have_untaught_twins(card.name) for card in self.cards if card.name
        ):
            flaw = say("Check the number: not all cards of this kind are taught.")
        if flaw:
            return Label(flaw, BOLD.font_size(theme.READABLE).inked(theme.AMBER))
        if self.sight.cards is None:
            waiting = (
                say("Starting the camera…") if self.sight.preview is None else say("Hold still…")
            )
            return Label(waiting, CAPTION.font_size(theme.READABLE))
        return Label(
            say_n("{n} card in view", "{n} cards in view", len(self.cards)),
            CAPTION.font_size(theme.READABLE),
        )

    def _buttons(self) -> Element:
        named = [card for card in self.cards if card.name]
        teach = (
            None
            if not self.teachable
            else primary(
                say("Teach the unknown card"), partial(self.ask, self.teachable[0]), theme.AMBER
            )
        )
        return Row(
            Button(say("Not that card"), partial(self._correct, named)) if named else None,
            teach.weighted(1.6) if teach else None,
        )

    def _correct(self, named: Sequence[Shown]) -> None:
        if len(named) > 1:
            raise Refusal(say("Tap the wrong card in the picture."))
        self.ask(named[0])

    def _look(self) -> None:
        if self.station.stage.dialog is self:
            self.station.scanner.look(self._watch, partial(self._see, self._watch))

    def _see(self, watch: Watch, sight: Sight) -> None:
        if not self.on_screen or watch is not self._watch:
            return
        before, self.sight = self.sight, sight
        if _gist(sight) == _gist(before):
            self._photo.show(sight.preview)
            return
        self.refresh()
        if sight.cards is not None and self.station.stage.dialog is self:
            self.station.signals.play([Cue.TICK] if sight.cards else [])
            self.settled()


def _gist(sight: Sight) -> object:
    """What the words on screen depend on."""
    return id(sight.cards), sight.preview is None, sight.trouble and sight.trouble.cause
