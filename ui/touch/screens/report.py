"""One saved game: how it ended or stands, its course, the time that each player took, its log."""

from functools import partial

from companion.i18n import Refusal, say
from companion.store.games import SavedGame
from ui.touch import theme
from ui.touch.kit.controls import Button, Do, primary
from ui.touch.kit.dialog import Question
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.seats import seat_heading
from ui.touch.kit.title_bar import title_bar
from ui.touch.screens.course import Course
from ui.touch.screens.describing import describe, length, when
from ui.touch.screens.game import resume
from ui.touch.screens.menu import log
from ui.touch.shell import Screen, Shell


class ReportScreen(Screen):
    def __init__(self, shell: Shell, game: SavedGame, back: Do) -> None:
        super().__init__(shell)
        self._game, self._back = game, back
        self.names = game.players

    def build(self) -> Element:
        game = self._game
        title, summary, colour = describe(self.shell.store.games, game)
        delete = Button(say("Delete"), self._ask_to_delete, style=BOLD.inked(theme.RED))
        try:
            setup = game.setup()
        except Refusal:
            return Column(title_bar(title, self._back), Label(summary), delete.sized(theme.BAR))
        bar = title_bar(
            setup.rules.title,
            self._back,
            Label(when(game), CAPTION.font_size(theme.BODY).right).sized(170),
            colour=colour,
        )
        go = primary(
            say("See the result") if game.over else say("Resume"),
            partial(resume, self.shell, game.id),
            colour,
        )
        return Column(
            bar,
            Label(summary, BOLD.font_size(20).left).sized(30),
            Course(self.shell.store.history.course(game.id, setup, game.cursor)),
            self._times(),
            Row(delete, Button(say("Log"), self._open_log), go).sized(theme.BAR),
        )

    def _times(self) -> Element:
        seconds = self.shell.store.history.seconds(self._game.id)
        players = [
            seat_heading(seat, name, length(seconds.get(seat, 0)) if seconds else "")
            for seat, name in enumerate(self.names)
        ]
        rows = grid([Element(each) for each in players], 3, 24, gap=20)
        total = length(sum(seconds.values())) if seconds else say("not timed")
        return Panel(Heading(caps(say("Time taken")), total), *rows, gap=4).sized(
            40 + 28 * len(rows)
        )

    def _open_log(self) -> None:
        self.shell.stage.open(log(self.shell.room.resume(self._game.id)))

    def _ask_to_delete(self) -> None:
        text = say("It leaves the list and the scores, and cannot be brought back.")
        self.shell.stage.open(
            Question(say("Delete this game?"), text, say("Yes, delete it"), self._delete, theme.RED)
        )

    def _delete(self) -> None:
        self.shell.store.games.delete(self._game.id)
        self.shell.store.writer.flush()
        self._back()
