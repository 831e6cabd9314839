"""Who plays, and with which options. It opens ready, so a usual game is one more tap."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import fields

from companion.engine.step import Setup
from companion.i18n import Message, Refusal, say, say_n
from companion.people import COMPANION_NAME, Person
from companion.store.library import Library
from companion.store.people import People
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi, SetupForm
from ui.touch.frame.menu import checklist, reminder
from ui.touch.kit.badge import Badge, badges_of
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.screen import Screen
from ui.touch.kit.seats import SeatButton
from ui.touch.kit.stage import Stage
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator
from ui.touch.screens.seating import Seating

_SETUPS = "setups"
_ROWS = 5


class _LastSetup(Struct):
    names: list[str]
    """An empty one is a seat that nobody named."""
    options: dict[str, Any]
    group: list[str] = []
    bench: list[str] = []
    """Who sat out. It holds for as long as the group stays the same."""


class SetupScreen(Screen):
    def __init__(
        self, go: Navigator, stage: Stage, library: Library, people: People, game_ui: GameUi[Any]
    ) -> None:
        super().__init__()
        self._go, self._stage, self._library, self._people = go, stage, library, people
        self._game_ui, self._rules, self.palette = game_ui, game_ui.rules, game_ui.palette
        last = library.drawer(_SETUPS, _LastSetup).get(self._rules.id, _LastSetup([], {}))
        fresh = msgspec.to_builtins(game_ui.fresh()) if game_ui.fresh else {}
        try:
            self._options = msgspec.convert(fresh | last.options, self._rules.options)
        except msgspec.ValidationError:  # Its game file has changed since.
            self._options = msgspec.convert(fresh, self._rules.options)
        self._seating = self._first_seating(last)

    def _first_seating(self, last: _LastSetup) -> Seating:
        group = self._people.group
        if not group and not last.group:
            named = iter(self._people.named([name for name in last.names if name]))
            seats = [next(named) if name else None for name in last.names]
            return Seating(self._people, self._allowed, seats, [])
        is_the_same = last.group == [person.id for person in group]
        bench = [person for person in group if is_the_same and person.id in last.bench]
        playing = [person for person in group if person not in bench]
        guests = [None] * (len(last.names) - len(playing)) if is_the_same else []
        return Seating(self._people, self._allowed, [*playing, *guests], bench)

    @property
    def _allowed(self) -> range:
        """How many people may play: the companion, as an opponent, takes a seat."""
        seats, taken = self._rules.players, self._rules.opponent(self._options) is not None
        return range(seats.start - taken, seats.stop - taken)

    @property
    def _players(self) -> list[Person]:
        players = self._seating.players()[: self._allowed[-1]]
        if opponent := self._rules.opponent(self._options):
            players.insert(opponent.seat, Person("", str(COMPANION_NAME)))
        return players

    @property
    def setup(self) -> Setup[Any]:
        return Setup(self._rules, tuple(person.name for person in self._players), self._options)

    def build(self) -> Element:
        game_ui, stage, setup = self._game_ui, self._stage, self.setup
        rules = Button(say("Rules"), lambda: stage.open(reminder(game_ui, setup)))
        listed = Button(say("Set-up checklist"), lambda: stage.open(checklist(game_ui, setup)))
        form = SetupForm(setup, self._set_options, badges_of(self._players), stage, self._library)
        footer = Row(
            listed if game_ui.checklist(setup) else Element(),
            primary(say("Start"), self.start, game_ui.colour),
        )
        return Column(
            title_bar(self._rules.title, self._go.go_back, rules.fitted(), colour=game_ui.colour),
            Row(
                self._who_sits_out() if self._seating.too_many else self._seats(),
                game_ui.options(form),
            ),
            footer.sized(theme.BAR),
        )

    def _who_sits_out(self) -> Element:
        """Nobody moves as the others are tapped, so that quick taps land where they aim."""
        seating = self._seating

        def button(person: Person, badge: Badge) -> Element:
            if person in seating.bench:
                back = self._then_refresh(partial(seating.come_back, person))
                return Button(person.name, back, note=say("sits out"), idle=True)
            out = partial(seating.sit_out, seating.seats.index(person))
            return SeatButton(badge, self._then_refresh(out))

        group = seating.group()
        seats = list(map(button, group, badges_of(group)))
        question = Label(self._question(), BOLD.font_size(theme.READABLE).inked(theme.AMBER).left)
        return Panel(
            question.fitted(), *grid(seats, 2, theme.TARGET), Element(), gap=5, outline=theme.AMBER
        )

    def _question(self) -> Message:
        return say_n(
            "Who sits out? Tap {n} player.",
            "Who sits out? Tap {n} players.",
            self._seating.too_many,
        )

    def _seats(self) -> Element:
        seating, columns = self._seating, 2 if self._rules.players[-1] > 3 else 1
        seats: list[Element] = [
            SeatButton(badge, partial(self._ask_name, badge.seat))
            for badge in badges_of(self._players)[: len(seating.seats)]
        ]
        if seating.has_room:
            seats.append(
                Button(
                    say("+ Add a player"),
                    self._then_refresh(partial(seating.add, None)),
                    style=PLAIN,
                )
            )
        rows = grid(seats, columns, theme.TARGET)
        others = [
            SeatButton(
                Badge.of(person),
                self._then_refresh(partial(seating.add, person)),
                name=f"add {person.id}",
            )
            for person in seating.others()[: 2 * (_ROWS - len(rows))]
        ]
        fixed = len(self._rules.players) == 1
        hint = (
            say("Tap a player to type a name.")
            if fixed
            else say("Tap a player to rename or remove them.")
        )
        return Panel(
            Heading(caps(say("Players")), say("clockwise") if len(seating.seats) > 2 else ""),
            *rows,
            Element(),
            Heading(caps(say("Tap to add"))) if others else Label(hint, CAPTION.left).fitted(),
            *grid(others, 2, theme.TARGET),
            gap=5,
        )

    def _ask_name(self, seat: int) -> None:
        seating, person = self._seating, self._seating.seats[seat]
        keyboard = Keyboard(
            say("Name of player {n}", n=seat + 1),
            person.name if person else "",
            partial(self._name, seat),
            self._game_ui.colour,
            list(dict.fromkeys(other.name for other in seating.others())),
        )
        if len(seating.seats) > seating.allowed[0]:
            keyboard.remove = self._then_refresh(partial(seating.sit_out, seat))
        self._stage.open(keyboard)

    def _name(self, seat: int, name: str) -> None:
        seating = self._seating
        someone_else = self._then_refresh(partial(seating.name, seat, name))
        if not seating.may_be_a_new_name(seat, name):
            someone_else()
            return

        def rows() -> list[Element]:
            rename = self._then_refresh(partial(seating.rename, seat, name))
            ways = (
                Button(say("No, someone else"), question.then_close(someone_else)),
                primary(say("Yes, rename"), question.then_close(rename), self._game_ui.colour),
            )
            return [Row(*ways).sized(theme.TILE)]

        old = seating.players()[seat].name
        question = Dialog(say("Is “{new}” a new name for {old}?", new=name, old=old), rows, 700)
        self._stage.open(question)

    def _then_refresh(self, change: Callable[..., None]) -> Callable[..., None]:
        def do(*values: object) -> None:
            change(*values)
            self.refresh()

        return do

    def _set_options(self, options: Any) -> None:
        self._options = options
        self._seating.allow(self._allowed)
        self._stage.refresh()

    @property
    def is_ready(self) -> bool:
        """Tonight's group fills the seats, so there is nothing that must be asked."""
        return not self._seating.too_many and None not in self._seating.seats

    def start(self) -> None:
        seating = self._seating
        if seating.too_many:
            raise Refusal(self._question())
        group = seating.group()
        self._people.set_group(group)
        self._go.start(self.setup, self._players)
        # Every option is kept, so that one left at the rules' default does not turn `fresh` again.
        last = _LastSetup(
            [person.name if person else "" for person in seating.seats],
            msgspec.to_builtins(
                {
                    each.encode_name: getattr(self._options, each.name)
                    for each in fields(self._options)
                }
            ),
            [person.id for person in group],
            [person.id for person in seating.bench],
        )
        self._library.remember(_SETUPS, self._rules.id, last)
