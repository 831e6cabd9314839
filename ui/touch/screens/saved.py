"""The saved games, finished or not."""

from collections.abc import Iterator
from functools import partial

from companion.i18n import say
from companion.store.game_rows import SavedGame
from companion.store.games import SavedGames
from companion.store.history import History
from ui.touch import theme
from ui.touch.games import COVERS
from ui.touch.kit.art import Art
from ui.touch.kit.controls import Button, Control, choice
from ui.touch.kit.dialog import Pager
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.screen import Screen
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator
from ui.touch.screens.describing import describe, length, when
from ui.touch.screens.tabs import GameTabs, PlayedGame


class SavedScreen(Screen):
    def __init__(self, go: Navigator, games: SavedGames, history: History) -> None:
        super().__init__()
        self._go, self._games, self._history = go, games, history
        self._tabs = GameTabs(None, self._played, self._turned)
        self._pager = Pager(self._unfinished_first, 4, self.refresh)

    def build(self) -> Element:
        rows = [self._row(game) for game in self._pager.items()]
        nothing = Label(say("No game has been saved yet."), CAPTION.font_size(theme.LARGE))
        scores = Button(say("Scores"), self._open_scores).fitted()
        evening = Button(say("Evening"), self._go.open_evening).fitted()
        bar = title_bar(say("Games"), self._go.go_back, *self._pager.arrows(), evening, scores)
        everything = choice(
            say("All"), partial(self._tabs.turn_to, None), chosen=self._tabs.is_on(None)
        )
        tabs = Row(everything, *self._tabs.tabs()).sized(theme.TARGET)
        choices = self._tabs.choices()
        return Column(bar, tabs, *([choices] if choices else rows or [nothing]))

    def _played(self) -> Iterator[PlayedGame]:
        return ((game.game, game.file) for game in self._games.recent())

    def _turned(self) -> None:
        self._pager.page = 0
        self.refresh()

    def _unfinished_first(self, count: int) -> list[SavedGame]:
        recent = partial(self._games.recent, game=self._tabs.game)
        unfinished = list(recent(count, over=False))
        return [*unfinished, *recent(count - len(unfinished), over=True)]

    def _row(self, game: SavedGame) -> Element:
        title, summary, colour, emblem = describe(self._games, game)
        seconds = self._history.duration(game.id)
        status = say("Finished") if game.over else say("In progress")
        words = Column(
            Heading(title, when(game), BOLD.inked(colour).left),
            Row(
                Label(summary, CAPTION.font_size(theme.COMPACT).left),
                Label(
                    f"{status} · {length(seconds)}" if seconds else status, CAPTION.right
                ).fitted(),
            ),
            gap=0,
        )
        picture = Art(emblem, colour).sized(theme.BAR) if emblem else None
        card = Panel(Row(picture, words), outline=None if game.over else colour, padding=8)
        report = partial(self._go.open_report, game)
        details = Button(say("Details"), report, name=f"details of {game.id}").fitted()
        return Row(Control(game.id, partial(self._go.resume, game.id), card), details).sized(80)

    def _open_scores(self) -> None:
        last = next(self._games.recent(1, over=True), None)
        self._go.open_scores(self._tabs.game or (last.game if last else next(iter(COVERS))))
