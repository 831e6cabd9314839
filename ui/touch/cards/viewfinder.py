"""The camera's live view, with what is wrong below it. Subclasses fill the column beside it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from companion.cards.follow.events import Shown
from companion.cards.vision.quality import darkness
from companion.engine.cards import not_known
from companion.engine.cues import Cue
from companion.i18n import Refusal, Text, say, say_n
from hardware.gpio import Status
from ui.touch import theme
from ui.touch.cards.mat import Mat
from ui.touch.cards.pictures import Mark, Marks, Photo
from ui.touch.cards.station import CardStation
from ui.touch.cards.teaching import teach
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
    stays_on = 0
    """For how many seconds the camera stays on afterwards."""

    def __init__(self, station: CardStation, mat: Mat, title: Text, colour: Colour) -> None:
        super().__init__(title)
        self.station, self.mat, self.deck, self.colour = station, mat, mat.deck, colour
        self._photo = Photo(None)
        self._asked: set[int] = set()
        self._changes, self._state = mat.changes, (False, False)
        self.every(_FRAME_SECONDS, self._look)

    @property
    def cards(self) -> list[Shown]:
        return self.mat.cards

    @property
    def teachable(self) -> list[Shown]:
        return [card for card in self.mat.strangers if not card.flaw]

    @property
    def is_private(self) -> bool:
        """The picture would give a secret away."""
        return False

    def beside(self) -> Sequence[Child]:
        names = Counter(str(self.deck.label(card.name)) for card in self.cards if card.name)
        lines = [name if n == 1 else f"{n} × {name}" for name, n in names.items()]
        return [Label("\n".join(lines[:8]) or self.hint(), BOLD.font_size(theme.LARGE))]

    def hint(self) -> Text:
        if strangers := self.mat.strangers:
            return not_known(len(strangers))
        return say("Lay cards face up on the mat, a little apart.")

    def settled(self) -> None:
        """Nothing moves any more. Unknown cards ask once what they are."""
        if new := [card for card in self.teachable if card.identity not in self._asked]:
            self.ask(*new)

    def ask(self, *cards: Shown) -> None:
        if cards[0].flaw and self.mat.knows(cards[0]):
            raise Refusal(cards[0].flaw)
        self._asked.update(card.identity for card in cards)
        teach(self.station, self.mat, cards, self.colour, self.open_over)

    def mark(self, card: Shown) -> tuple[Text, Colour]:
        if card.name is None:
            return "?", theme.AMBER
        return self.deck.label(card.name), theme.GREEN if self.mat.knows(card) else theme.AMBER

    def title_row(self) -> Sequence[Child]:
        label = None
        if self.mat.sight.status is Status.SIMULATED:
            label = Label(say("Simulated camera"), BOLD.inked(theme.AMBER)).sized(110)
        return [*super().title_row(), lay_button(self.mat) or label]

    def rows(self) -> Sequence[Child]:
        self._photo = Photo(self.mat.sight.preview)
        view = Element(self._photo, Marks(self._photo, [self._mark(card) for card in self.cards]))
        if self.is_private:
            view = Label(say("These cards are not shown."), CAPTION.font_size(theme.READABLE))
        left = Column(view.sized(252), self._advice(), self._buttons().sized(theme.TARGET), gap=6)
        return [Row(left.sized(448), Column(*self.beside(), gap=6), gap=14).sized(380)]

    def _mark(self, card: Shown) -> Mark:
        return Mark(self.mat.share_of(card), *self.mark(card), partial(self.ask, card))

    def _advice(self) -> Element:
        trouble = self.mat.sight.trouble
        flaw = next((card.flaw for card in self.mat.strangers if card.flaw), None)
        if trouble:
            return Label(f"{trouble.cause}\n{trouble.remedy}", PLAIN.inked(theme.AMBER))
        if self.mat.sight.is_settled and not self.cards and self.mat.sight.preview is not None:
            flaw = darkness(self.mat.sight.preview)
        if not flaw and any(
            self.deck.may_have_untaught_twins(card.name) for card in self.cards if card.name
        ):
            flaw = say("Check the number: not all cards of this kind are taught.")
        if flaw:
            return Label(flaw, BOLD.font_size(theme.READABLE).inked(theme.AMBER))
        if not self.mat.sight.is_settled:
            waiting = (
                say("Starting the camera…")
                if self.mat.sight.preview is None
                else say("Hold still…")
            )
            return Label(waiting, CAPTION.font_size(theme.READABLE))
        return Label(
            say_n("{n} card in view", "{n} cards in view", len(self.cards)),
            CAPTION.font_size(theme.READABLE),
        )

    def _buttons(self) -> Element:
        named = [card for card in self.cards if card.name]
        text = say_n("Teach the unknown card", "Teach the {n} unknown cards", len(self.teachable))
        lesson = primary(text, partial(self.ask, *self.teachable), theme.AMBER).weighted(1.6)
        return Row(
            Button(say("Not that card"), partial(self._correct, named)) if named else None,
            lesson if self.teachable else None,
        )

    def _correct(self, named: Sequence[Shown]) -> None:
        if len(named) > 1:
            raise Refusal(say("Tap the wrong card in the picture."))
        self.ask(named[0])

    def _look(self) -> None:
        if self.station.stage.dialog is self:
            self.mat.look(self._see, preview=True, stays_on=self.stays_on)

    def _see(self) -> None:
        if not self.on_screen:
            return
        sight, before = self.mat.sight, self._state
        is_news, self._changes = self.mat.changes != self._changes, self.mat.changes
        self._state = sight.is_settled, sight.preview is not None
        if not is_news and self._state == before:
            self._photo.show(sight.preview)
            return
        self.refresh()
        if is_news and sight.cards:
            self.station.signals.play([Cue.TICK])
        if sight.is_settled and self.station.stage.dialog is self:
            self.settled()


def lay_button(mat: Mat) -> Child:
    """With a simulated camera, it stands for the players' hands."""
    if (camera := mat.simulated) is None:
        return None
    lay, style = partial(camera.lay_next, mat.deck.name), BOLD.inked(theme.AMBER)
    return Button(say("Lay cards"), lay, note=say("simulated"), style=style).fitted()
