"""A person's name, colour and shape."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace

from companion.engine.rules import check_name
from companion.i18n import say
from companion.people import COLOURS, SHAPES, Person, tidy, told_apart
from companion.store.people import People
from ui.touch import theme
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Button, choice
from ui.touch.kit.dialog import Dialog, Question
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Heading, caps
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import SYMBOL
from ui.touch.kit.seats import seat_heading
from ui.touch.kit.stage import Stage
from ui.touch.theme import Icon


class PersonForm(Dialog):
    """`beside` are those at the same table: taking the colour or shape of one gives them ours."""

    breadth = 720

    def __init__(
        self,
        stage: Stage,
        people: People,
        person: Person,
        beside: Callable[[], Sequence[Person]] = tuple,
        more: Callable[["PersonForm"], Sequence[Child]] = lambda form: (),
    ) -> None:
        super().__init__(person.name)
        self._stage, self._people, self._person = stage, people, person
        self._beside, self._more = beside, more

    @property
    def person(self) -> Person:
        """With the colour and the shape that they have at this table."""
        shown = (each for each in told_apart(self._beside()) if each.id == self._person.id)
        return next(shown, None) or self._people.current(self._person)

    def title_row(self) -> Sequence[Child]:
        return [
            Element(seat_heading(Badge.of(self.person), size=theme.TITLE)),
            Button(say("Rename"), self._ask_name).fitted(),
        ]

    def rows(self) -> Sequence[Child]:
        person = self.person
        colours = [
            Button(
                "",
                partial(self._take, "colour", each),
                name=each,
                fill=theme.PAWNS[each],
                icon=Icon.CHECK if each == person.colour else "",
            )
            for each in COLOURS
        ]
        shapes = [
            choice(
                theme.SHAPE_GLYPHS[each],
                partial(self._take, "shape", each),
                chosen=each == person.shape,
                colour=theme.PAWNS[person.colour],
                name=each,
                style=SYMBOL,
            )
            for each in SHAPES
        ]
        return [
            Heading(caps(say("Colour")), say("to match the pawns")),
            Row(*colours, gap=6).sized(theme.BAR),
            Heading(caps(say("Shape"))),
            Row(*shapes, gap=6).sized(theme.BAR),
            *self._more(self),
        ]

    def _take(self, what: Literal["colour", "shape"], value: str) -> None:
        person, others = self.person, told_apart(self._beside())
        holders = (each for each in others if getattr(each, what) == value and each.id != person.id)
        swapped = (replace(each, **{what: getattr(person, what)}) for each in holders)
        self._people.save(*swapped, replace(person, **{what: value}))
        self._stage.refresh()

    def _ask_name(self) -> None:
        self.open_over(Keyboard(say("New name"), self.person.name, self._confirm, theme.GREEN))

    def _confirm(self, name: str) -> None:
        check_name(name)
        person = self._people.current(self._person)

        def rename() -> None:
            self._people.save(replace(person, name=tidy(name)))
            self._stage.refresh()

        if name != person.name:
            text = say("“{old}” becomes “{new}” in every game.", old=person.name, new=name)
            self.open_over(
                Question(say("Rename this player?"), text, say("Yes, rename"), rename, theme.GREEN)
            )
