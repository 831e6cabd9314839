"""Tonight's group, in seating order. Every game starts with it."""

from collections.abc import Sequence
from functools import partial

from companion.engine.rules import check_name
from companion.i18n import Refusal, say
from companion.people import MOST_SEATS, Person, is_guest
from companion.store.people import People
from ui.touch import theme
from ui.touch.kit.badge import Badge, badges_of
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog, Pager
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.screen import Screen
from ui.touch.kit.seats import SeatButton
from ui.touch.kit.stage import Stage
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator
from ui.touch.screens.person_form import PersonForm
from ui.touch.theme import Icon


class GroupScreen(Screen):
    def __init__(self, go: Navigator, stage: Stage, people: People) -> None:
        super().__init__()
        self._go, self._stage, self._people = go, stage, people
        self._pager = Pager(lambda _: self._absent(), 8, self.refresh)

    def build(self) -> Element:
        group = self._people.group
        clear = Button(say("Empty the table"), partial(self._seat, []), idle=not group).fitted()
        done = primary(say("Done"), self._go.go_back, theme.GREEN).sized(180)
        return Column(
            title_bar(say("Who is playing tonight?"), self._go.go_back),
            Row(self._present(group), self._others()),
            Row(clear, Element(), *self._pager.arrows(), done).sized(theme.BAR),
        )

    def _present(self, group: Sequence[Person]) -> Element:
        seats = [
            SeatButton(badge, partial(self._edit, person), note=say("seat {n}", n=badge.seat + 1))
            for badge, person in zip(badges_of(group), group, strict=True)
        ]
        hint = say("Add the players in the order in which they sit. Tap one to choose a colour.")
        return Panel(
            Heading(caps(say("At the table")), say("clockwise")),
            *grid(seats, 2, theme.TARGET + 4, gap=6),
            Label(hint, CAPTION.font_size(theme.BODY)) if len(seats) <= 6 else Element(),
            gap=6,
            outline=theme.GREEN,
        )

    def _others(self) -> Element:
        others = [
            SeatButton(Badge.of(person), partial(self._add, person), name=f"add {person.id}")
            for person in self._pager.items()
        ]
        new = Button(say("A new player…"), self._ask_name, ground=theme.palette.raised)
        return Panel(
            Heading(caps(say("Tap to add"))),
            new.sized(theme.TARGET + 4),
            *grid(others, 2, theme.TARGET + 4, gap=6),
            Element(),
            gap=6,
        )

    def _absent(self) -> list[Person]:
        present = {person.id for person in self._people.group}
        return [
            each for each in self._people.known() if each.id not in present and not is_guest(each)
        ]

    def _seat(self, group: Sequence[Person]) -> None:
        if len(group) > MOST_SEATS:
            raise Refusal(say("There is room for {n} players.", n=MOST_SEATS))
        self._people.set_group(group)
        self._stage.refresh()

    def _add(self, person: Person) -> None:
        self._seat([*self._people.group, person])

    def _ask_name(self) -> None:
        self._stage.open(Keyboard(say("Name of the player"), "", self._named, theme.GREEN))

    def _named(self, name: str) -> None:
        check_name(name)
        person = self._people.another(name, self._people.group)
        if person not in self._absent():
            self._add(person)
            return

        def rows() -> list[Element]:
            same = question.then_close(partial(self._add, person))
            other = question.then_close(partial(self._add, self._people.namesake(name)))
            ways = (
                Button(say("No, someone else"), other),
                primary(say("Yes, the same"), same, theme.GREEN),
            )
            return [Row(*ways).sized(theme.TILE)]

        question = Dialog(
            say("Is this the {name} who has played before?", name=person.name), rows, 700
        )
        self._stage.open(question)

    def _edit(self, person: Person) -> None:
        people = self._people
        self._stage.open(PersonForm(self._stage, people, person, lambda: people.group, self._place))

    def _place(self, form: PersonForm) -> list[Element]:
        group = self._people.group
        seat = [each.id for each in group].index(form.person.id)
        others = group[:seat] + group[seat + 1 :]

        def move(by: int) -> None:
            to = (seat + by) % len(group)
            self._seat([*others[:to], group[seat], *others[to:]])

        def leave() -> None:
            form.close()
            self._seat(others)

        return [
            Heading(caps(say("seat {n}", n=seat + 1))),
            Row(
                Button(say("Earlier"), partial(move, -1), icon=Icon.PREVIOUS),
                Button(say("Later"), partial(move, 1), icon=Icon.NEXT),
                Button(say("Leaves the table"), leave, style=BOLD.inked(theme.RED)),
            ).sized(theme.BAR),
        ]
