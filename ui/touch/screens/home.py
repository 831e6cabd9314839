"""The first screen: resume the last game, or choose one."""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion.i18n import Message, Text, say
from companion.store.games import SavedGames
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi
from ui.touch.games import GAME_UIS
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import Art
from ui.touch.kit.controls import Button, Control, icon_button, primary
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, TITLE
from ui.touch.kit.screen import Screen
from ui.touch.navigator import Navigator
from ui.touch.screens.describing import describe
from ui.touch.theme import Icon

_COLUMNS = 3


class HomeScreen(Screen):
    def __init__(
        self, go: Navigator, games: SavedGames, trouble: Callable[[], Message | None]
    ) -> None:
        super().__init__()
        self._go, self._games, self._trouble = go, games, trouble

    def build(self) -> Element:
        tiles = [self._tile(game_ui) for game_ui in GAME_UIS.values()]
        rows = grid(tiles, _COLUMNS)
        last = self._last_game()
        return Column(self._title(), last, *rows, self._warning(), gap=10)

    def _title(self) -> Element:
        return Row(
            Label(say("What shall we play?"), TITLE),
            Button(say("Tools"), self._go.open_tools).fitted(),
            Button(say("Games"), self._go.open_saved_games).fitted(),
            Button(say("Cards"), self._go.open_decks).fitted(),
            icon_button("settings", Icon.SETTINGS, self._go.open_settings),
        ).sized(theme.TARGET + 4)

    def _last_game(self) -> Element | None:
        game = next(self._games.recent(1, over=False), None)
        if game is None:
            return None
        title, summary, colour = describe(self._games, game)
        go = partial(self._go.resume, game.id)
        words = Column(
            Label(title, BOLD.font_size(theme.READABLE).left),
            Label(summary, CAPTION.font_size(theme.COMPACT).left),
            gap=0,
        )
        card = Panel(
            Row(words, primary(say("Resume"), go, colour).fitted()), outline=colour, padding=12
        )
        return Control("last game", go, card).sized(80)

    def _tile(self, game_ui: GameUi[Any]) -> Element:
        seats = game_ui.rules.players
        players = say("{least}–{most} players", least=seats[0], most=seats[-1])
        words = _Caption(game_ui.title, game_ui.caption or players)
        tile = Element(Art(game_ui.cover, fills=True), Column(Element(), words))
        return Control(game_ui.rules.id, partial(self._go.set_up, game_ui.rules.id), tile)

    def _warning(self) -> Element | None:
        if not (text := self._trouble()):
            return None
        style = BOLD.inked(theme.AMBER).left
        warning = Button(text, self._go.open_settings, icon=Icon.WARNING, style=style)
        return warning.sized(theme.TARGET)


class _Caption(Element):
    """A cover's title, on a dark band."""

    def __init__(self, title: Text, remark: Text) -> None:
        super().__init__()
        self._title, self._remark = title, remark
        self.sized(46)

    def draw(self, area: Area) -> None:
        paint.box(area, theme.faded(theme.DARK_INK, 0.82), radius=0)
        paint.round_off(area.cut(top=-40))
        area = area.inset(12, 2)
        self.write(area.cut(bottom=17), self._title, BOLD.font_size(theme.READABLE).left)
        self.write(area.bottom(19), self._remark, CAPTION.left)
