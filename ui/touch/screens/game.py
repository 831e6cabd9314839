"""The frame that every game is played in: name and phase above; menu, undo and one action below."""

from functools import partial
from typing import Any

from companion.engine.cues import Cue
from companion.engine.step import Setup
from companion.table import Moment, Table
from companion.words import Text, say
from hardware.signals import steady
from ui.touch import theme
from ui.touch.games import LOOKS
from ui.touch.kit.controls import Button, icon_button, primary
from ui.touch.kit.dialog import Question
from ui.touch.kit.labels import Heading
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.screens.menu import Menu
from ui.touch.screens.settings import SettingsScreen
from ui.touch.shell import Screen, Shell
from ui.touch.theme import Icon


def start(shell: Shell, setup: Setup[Any]) -> None:
    shell.show(GameScreen(shell, Table.start(shell.store.games, shell.post, setup)))


def resume(shell: Shell, game_id: str) -> None:
    shell.store.writer.flush()
    shell.show(GameScreen(shell, Table.resume(shell.store.games, shell.post, game_id)))


class GameScreen(Screen):
    keeps_awake = True

    def __init__(self, shell: Shell, table: Table[Any]) -> None:
        super().__init__(shell)
        self.table = table
        self.names = table.setup.players
        self.look = LOOKS[table.setup.rules.id]
        self.board = self.look.board(shell, table, self.look.colour)

    def enter(self) -> None:
        self.table.on_moment = self._arrive
        self._show(self.table.moment, cues=())

    def leave(self) -> None:
        self.table.on_moment = lambda moment: None

    def build(self) -> Element:
        over = self.board.moment.view.over
        middle = self.board.result() if over else self.board.build()
        return Column(self._header(), middle, self._footer(), gap=6)

    def _header(self) -> Element:
        board = self.board
        if not board.moment.saved:
            warning = say("Not saved: the disk is full or read-only. The game goes on.")
            return Heading(warning, style=BOLD.inked(theme.AMBER).left).sized(26)
        phase = say("Finished") if board.moment.view.over else board.phase()
        return Heading(self.look.rules.title, phase, BOLD.inked(self.look.colour).left).sized(26)

    def _footer(self) -> Element:
        over = self.board.moment.view.over
        rematch = say("Rematch"), partial(start, self.shell, self.table.setup)
        return Row(
            icon_button("menu", Icon.MENU, self._open_menu),
            self._undo_button(),
            Button(say("Home"), self.shell.go_home).sized(120) if over else None,
            primary(*(rematch if over else self.board.primary()), self.look.colour).sized(250),
        ).sized(theme.BAR)

    def _undo_button(self) -> Element:
        log = self.board.moment.step.log
        text: Text = self.board.spell(log[0]) if log else say("Nothing to undo")
        style = CAPTION.sized(16).left
        return Button(
            text, self._undo, name="undo", icon=Icon.UNDO, style=style, ground=theme.PANEL
        )

    def _undo(self) -> None:
        step = self.table.latest
        if not (step.reveals and step.log):
            self.table.undo()
            return
        text = say("“{what}” has been seen. Undoing it leaves a line in the log.", what=step.log[0])
        title, spelt = say("Take this back?"), self.board.spell(text)
        self.board.open(Question(title, spelt, say("Yes, undo"), self.table.undo, self.look.colour))

    def _open_menu(self) -> None:
        settings = SettingsScreen(self.shell, partial(self.shell.show, self))
        self.board.open(Menu(self.look, self.board, partial(self.shell.show, settings)))

    def _arrive(self, moment: Moment[Any]) -> None:
        self.shell.stage.uncover()
        show = partial(self._show, moment, moment.cues)
        if moment.played and (suspense := self.board.suspense(moment)):
            self.shell.signals.play([Cue.ROLL])
            self.shell.stage.cover(*suspense, then=show)
        else:
            show()

    def _show(self, moment: Moment[Any], cues: tuple[Cue, ...]) -> None:
        board, stage = self.board, self.shell.stage
        if moment is not board.moment:
            if moment.view.over or not moment.played:
                stage.close_dialogs()
            board.before, board.moment = board.state, moment
            board.moved()
            stage.refresh()
            board.before = None
        self.shell.signals.show(steady(moment.view, self.look.rules.gauge))
        self.shell.signals.play(cues)
