"""One saved game: how it ended or stands, its course, the time that each player took, its log."""

from functools import partial
from typing import Any

from companion.i18n import Refusal, say
from companion.people import spoken_names
from companion.store.game_rows import SavedGame
from companion.store.games import SavedGames
from companion.store.history import History
from companion.table.timeline import Timeline
from ui.touch import theme
from ui.touch.frame.course import Course
from ui.touch.frame.log import LogDialog
from ui.touch.kit.badge import badges_of
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Question
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.screen import Screen
from ui.touch.kit.seats import seat_heading
from ui.touch.kit.stage import Stage
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator
from ui.touch.screens.describing import describe, length, when
from ui.touch.theme import Icon


class ReportScreen(Screen):
    def __init__(
        self, go: Navigator, stage: Stage, games: SavedGames, history: History, game: SavedGame
    ) -> None:
        super().__init__()
        self._go, self._stage, self._games, self._history = go, stage, games, history
        self._game, self.names = game, spoken_names(game.people)
        self._badges = badges_of(game.people)

    def build(self) -> Element:
        game = self._game
        title, summary, colour, _ = describe(self._games, game)
        delete = Button(say("Delete"), self._ask_to_delete, style=BOLD.inked(theme.RED))
        try:
            setup = game.setup()
        except Refusal:
            return Column(
                title_bar(title, self._go.go_back), Label(summary), delete.sized(theme.BAR)
            )
        bar = title_bar(
            setup.rules.title,
            self._go.go_back,
            Label(when(game), CAPTION.font_size(theme.BODY).right).fitted(),
            colour=colour,
        )
        go = primary(
            say("See the result") if game.over else say("Resume"),
            partial(self._go.resume, game.id),
            colour,
        )
        log_it = Button("BG Stats", partial(self._go.show_qr_code, game.id), icon=Icon.QR_CODE)
        return Column(
            bar,
            Label(summary, BOLD.font_size(theme.READABLE).left).fitted(),
            Course(self._history.course(game.id, setup, game.cursor), self._badges),
            self._times(),
            Row(
                delete, Button(say("Log"), self._open_log), log_it if game.over else None, go
            ).sized(theme.BAR),
        )

    def _times(self) -> Element:
        seconds = self._history.seconds(self._game.id)
        players = [
            seat_heading(badge, length(seconds.get(badge.seat, 0)) if seconds else "")
            for badge in self._badges
        ]
        rows = grid([Element(each) for each in players], 3, 24, gap=20)
        total = length(sum(seconds.values())) if seconds else say("not timed")
        return Panel(Heading(caps(say("Time taken")), total), *rows, gap=4).fitted()

    def _open_log(self) -> None:
        timeline: Timeline[Any] = Timeline(self._games, self._game.id)
        entries = partial(timeline.entries, timeline.latest)
        self._stage.open(LogDialog(entries, self.names, self._badges))

    def _ask_to_delete(self) -> None:
        text = say("It leaves the list and the scores, and cannot be brought back.")
        self._stage.open(
            Question(say("Delete this game?"), text, say("Yes, delete it"), self._delete, theme.RED)
        )

    def _delete(self) -> None:
        self._games.delete(self._game.id)
        self._go.go_back()
