"""The first screen: resume the last game, or choose one."""

from functools import partial
from typing import Any

from companion.i18n import say
from hardware.gpio import Status
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi
from ui.touch.games import GAME_UIS
from ui.touch.kit.controls import Button, Control, icon_button, primary
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, SYMBOL, TITLE
from ui.touch.screens.describing import describe
from ui.touch.screens.game import resume
from ui.touch.screens.saved import SavedScreen
from ui.touch.screens.settings import SettingsScreen
from ui.touch.screens.setup import SetupScreen
from ui.touch.screens.tools import ToolsScreen
from ui.touch.shell import Screen
from ui.touch.theme import Icon

_COLUMNS = 3


class HomeScreen(Screen):
    def build(self) -> Element:
        self.shell.store.writer.flush()
        tiles = [self._tile(game_ui) for game_ui in GAME_UIS.values()]
        rows = grid(tiles, _COLUMNS)
        last = self._last_game()
        return Column(self._title(), last, *rows, self._warning(), gap=10)

    def _title(self) -> Element:
        return Row(
            Label(say("What shall we play?"), TITLE),
            Button(say("Tools"), lambda: self.shell.show(ToolsScreen(self.shell))).sized(104),
            Button(say("Games"), lambda: self.shell.show(SavedScreen(self.shell))).sized(104),
            Button(say("Cards"), self._open_cards).sized(104),
            icon_button("settings", Icon.SETTINGS, self._open_settings),
        ).sized(theme.TARGET + 4)

    def _last_game(self) -> Element | None:
        games = self.shell.store.games
        game = next(games.recent(1, over=False), None)
        if game is None:
            return None
        title, summary, colour = describe(games, game)
        go = partial(resume, self.shell, game.id)
        words = Column(
            Label(title, BOLD.font_size(20).left), Label(summary, CAPTION.font_size(16).left), gap=0
        )
        card = Panel(
            Row(words, primary(say("Resume"), go, colour).sized(180)), outline=colour, padding=12
        )
        return Control("last game", go, card).sized(80)

    def _tile(self, game_ui: GameUi[Any]) -> Element:
        seats = game_ui.rules.players
        players = say("{least}–{most} players", least=seats[0], most=seats[-1])
        tile = Panel(
            Label(game_ui.icon, SYMBOL.font_size(64).inked(game_ui.colour).left),
            Label(game_ui.title, BOLD.font_size(theme.LARGE).left).sized(30),
            Label(game_ui.caption or players, CAPTION.font_size(16).left).sized(20),
            gap=0,
            padding=14,
        )
        return Control(
            game_ui.rules.id, lambda: self.shell.show(SetupScreen(self.shell, game_ui)), tile
        )

    def _warning(self) -> Element | None:
        parts = self.shell.parts
        if unsaved := self.shell.store.writer.warning:
            text = unsaved
        elif self.shell.settings.problems:
            text = say("The settings file has a mistake")
        elif any(part.status is Status.FAULTY for part in parts.all):
            text = say("A part is not working")
        else:
            return None
        style = BOLD.inked(theme.AMBER).left
        warning = Button(text, self._open_settings, icon=Icon.WARNING, style=style)
        return warning.sized(theme.TARGET)

    def _open_settings(self) -> None:
        self.shell.show(SettingsScreen(self.shell, self.shell.go_home))

    def _open_cards(self) -> None:
        from ui.touch.screens.decks import DecksScreen

        self.shell.show(DecksScreen(self.shell))
