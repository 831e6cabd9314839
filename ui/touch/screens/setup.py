"""Who plays, and with which options. It opens on the last ones, so a usual game is one more tap."""

from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from companion.engine.step import Setup
from companion.i18n import say
from companion.people import Person
from companion.store.history import History
from companion.store.library import Library
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi, SetupForm
from ui.touch.frame.menu import checklist, reminder
from ui.touch.kit.badge import Badge, badges_of
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import CAPTION, PLAIN
from ui.touch.kit.screen import Screen
from ui.touch.kit.seats import SeatButton
from ui.touch.kit.stage import Stage
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator

_PLAYERS, _SETUPS = "players", "setups"


class _LastSetup(Struct):
    names: list[str]
    options: dict[str, Any]


def rename_player(history: History, library: Library, old: str, new: str) -> None:
    """In the saved games, among the recent players, and at each game's last table."""
    history.rename(old, new)
    library.change(_PLAYERS, {old: None, new: True})
    for game, last in library.shelf(_SETUPS, _LastSetup).items():
        names = [new if name == old else name for name in last.names]
        library.remember(_SETUPS, game, _LastSetup(names, last.options))
    library.reload()


class SetupScreen(Screen):
    def __init__(self, go: Navigator, stage: Stage, library: Library, game_ui: GameUi[Any]) -> None:
        super().__init__()
        self._go, self._stage, self._library, self._game_ui = go, stage, library, game_ui
        rules, self.palette = game_ui.rules, game_ui.palette
        fresh = _LastSetup(
            [""] * rules.players[0], msgspec.to_builtins(game_ui.fresh()) if game_ui.fresh else {}
        )
        last = library.shelf(_SETUPS, _LastSetup).get(rules.id, fresh)
        self._names = last.names
        """An empty one is a seat that nobody has named."""
        self._options = msgspec.convert(last.options, rules.options)

    @property
    def setup(self) -> Setup[Any]:
        names = [name or str(say("Player {n}", n=n)) for n, name in enumerate(self._names, 1)]
        if opponent := self._game_ui.rules.opponent(self._options):
            names[opponent.seat] = str(say("Companion"))
        return Setup(self._game_ui.rules, tuple(names), self._options)

    @property
    def _badges(self) -> list[Badge]:
        return badges_of([Person("", name) for name in self.setup.players])

    def build(self) -> Element:
        game_ui, stage = self._game_ui, self._stage
        rules = Button(say("Rules"), lambda: stage.open(reminder(game_ui)))
        listed = Button(say("Set-up checklist"), lambda: stage.open(checklist(game_ui, self.setup)))
        footer = Row(
            listed if game_ui.checklist(self.setup) else Element(),
            primary(say("Start"), self._start, game_ui.colour),
        )
        return Column(
            title_bar(game_ui.rules.title, self._go.go_back, rules.fitted(), colour=game_ui.colour),
            Row(
                self._players(),
                game_ui.options(
                    SetupForm(self.setup, self._set_options, self._badges, stage, self._library)
                ),
            ),
            footer.sized(theme.BAR),
        )

    def _players(self) -> Element:
        seats: list[Element] = [
            SeatButton(badge, partial(self._ask_name, badge.seat)) for badge in self._badges
        ]
        if self._has_room:
            seats.append(Button(say("+ Add a player"), partial(self._seat_player, ""), style=PLAIN))
        recent = [
            Button(name, partial(self._seat_player, name), style=PLAIN)
            for name in self._recent()[:4]
        ]
        fixed = len(self._game_ui.rules.players) == 1
        hint = (
            say("Tap a player to type a name.")
            if fixed
            else say("Tap a player to rename or remove them.")
        )
        return Panel(
            Heading(caps(say("Players")), say("clockwise") if len(self._names) > 2 else ""),
            *grid(seats, 2 if self._game_ui.rules.players[-1] > 3 else 1, theme.TARGET),
            Element(),
            Heading(caps(say("Recent players"))) if recent else Label(hint, CAPTION.left),
            *grid(recent, 2, theme.TARGET),
            gap=5,
        )

    @property
    def _has_room(self) -> bool:
        return len(self._names) < self._game_ui.rules.players[-1]

    def _recent(self) -> list[str]:
        known = self._library.shelf(_PLAYERS, bool)
        return [name for name in reversed(known) if name not in self._names]

    def _seat_player(self, name: str) -> None:
        """In the first unnamed seat, or else a new one, or else the last."""
        if name and "" in self._names:
            self._rename(self._names.index(""), name)
        elif self._has_room:
            self._names.append(name)
            self.refresh()
        else:
            self._rename(-1, name)

    def _ask_name(self, seat: int) -> None:
        prompt = say("Name of player {n}", n=seat + 1)
        done = partial(self._rename, seat)
        keyboard = Keyboard(prompt, self._names[seat], done, self._game_ui.colour, self._recent())
        if len(self._names) > self._game_ui.rules.players[0]:
            keyboard.remove = partial(self._remove, seat)
        self._stage.open(keyboard)

    def _rename(self, seat: int, name: str) -> None:
        self._names[seat] = name
        self.refresh()

    def _remove(self, seat: int) -> None:
        del self._names[seat]
        self.refresh()

    def _set_options(self, options: Any) -> None:
        self._options = options
        self._stage.refresh()

    def _start(self) -> None:
        library = self._library
        self._go.start(self.setup)
        last = _LastSetup(self._names, msgspec.to_builtins(self._options))
        library.remember(_SETUPS, self._game_ui.rules.id, last)
        for name in filter(None, self._names):
            library.remember(_PLAYERS, name, True)
