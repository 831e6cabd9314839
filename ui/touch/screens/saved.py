"""The saved games, finished or not."""

from functools import partial
from typing import Any

from companion.engine.step import Setup
from companion.store.games import SavedGame, SavedGames
from companion.words import Refusal, Text, say, say_n
from ui.touch import theme
from ui.touch.games import LOOKS
from ui.touch.kit.controls import Control
from ui.touch.kit.dialog import Pager
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Column, Element, Panel
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.screens.game import resume
from ui.touch.screens.parts import title_bar
from ui.touch.shell import Screen, Shell
from ui.touch.theme import Colour

_LONGEST_TITLE = 52


class SavedScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._pager = Pager(self._unfinished_first, 5, self.refresh)

    def build(self) -> Element:
        rows = [self._row(game) for game in self._pager.items()]
        nothing = Label(say("No game has been saved yet."), CAPTION.sized(theme.LARGE))
        bar = title_bar(say("Games"), self.shell.go_home, *self._pager.arrows())
        return Column(bar, *(rows or [nothing]))

    def _unfinished_first(self, count: int) -> list[SavedGame]:
        games = self.shell.store.games
        unfinished = list(games.recent(count, over=False))
        return [*unfinished, *games.recent(count - len(unfinished), over=True)]

    def _row(self, game: SavedGame) -> Element:
        title, summary, colour = describe(self.shell.store.games, game)
        day = game.started.astimezone()
        remark = say(
            "{status} · {year}-{month}-{day} {time}",
            status=say("Finished") if game.over else say("In progress"),
            year=day.year,
            month=f"{day.month:02}",
            day=f"{day.day:02}",
            time=f"{day:%H:%M}",
        )
        card = Panel(
            Heading(title, remark, BOLD.inked(colour).left).sized(24),
            Label(summary, CAPTION.sized(16).left),
            outline=None if game.over else colour,
            gap=2,
            padding=12,
        )
        return Control(game.id, partial(resume, self.shell, game.id), card).sized(74)


def describe(games: SavedGames, game: SavedGame) -> tuple[str, Text, Colour]:
    """A title, a line on where it stands or how it is damaged, and a colour."""
    try:
        setup = game.setup()
        state = games.step(game.id, setup, game.cursor).state
    except Refusal as refusal:
        return game.id, refusal.reason, theme.RED
    return present(setup, state)


def present(setup: Setup[Any], state: Any) -> tuple[str, Text, Colour]:
    look = LOOKS[setup.rules.id]
    players: Text = ", ".join(setup.players)
    if len(f"{look.rules.title}{players}") > _LONGEST_TITLE:
        players = say_n("{n} player", "{n} players", len(setup.players))
    return f"{look.rules.title} · {players}", look.summary(setup, state), look.colour
