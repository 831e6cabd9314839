"""The frame that every game is played in: name and phase above; menu, undo and one action below."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.cues import Cue
from companion.engine.step import Setup
from companion.i18n import Text, say
from companion.table import Moment, Table
from hardware.dial.faces import DialFace
from hardware.signals import steady
from ui.touch import theme
from ui.touch.games import GAME_UIS
from ui.touch.kit.controls import Button, Do, icon_button, primary
from ui.touch.kit.dialog import Question
from ui.touch.kit.labels import Heading
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.screens.course import Course
from ui.touch.screens.menu import Menu
from ui.touch.screens.settings import SettingsScreen
from ui.touch.shell import Screen, Shell
from ui.touch.theme import Icon

_ASKS_FOR_A_TURN = ("next", "turn", "pass", "first", "begin")


def start(shell: Shell, setup: Setup[Any]) -> None:
    options = GAME_UIS[setup.rules.id].complete(shell, setup.options)
    shell.show(GameScreen(shell, shell.room.start(replace(setup, options=options))))


def resume(shell: Shell, game_id: str) -> None:
    shell.show(GameScreen(shell, shell.room.resume(game_id)))


class GameScreen(Screen):
    keeps_awake = True

    def __init__(self, shell: Shell, table: Table[Any]) -> None:
        super().__init__(shell)
        self.table = table
        self.names = table.setup.players
        self.game_ui = GAME_UIS[table.setup.rules.id]
        self.board = self.game_ui.board(shell, table, self.game_ui.colour)

    def enter(self) -> None:
        self.table.on_moment = self._arrive
        self._show(self.table.moment, cues=())
        self.watch(lambda: self.table.timer)

    def leave(self) -> None:
        self.table.on_moment = lambda moment: None
        self.table.timer.pause()

    def press_pause(self) -> None:
        self.board.toggle_timer()

    def press_scan(self) -> None:
        if self.board.can_scan and not self.shell.stage.uncover():
            self.board.scan()

    def face(self) -> DialFace:
        return None if self.board.moment.view.over else self.board.face()

    def build(self) -> Element:
        over = self.board.moment.view.over
        middle = self._result() if over else self.board.build()
        return Column(self._header(), middle, self._footer(), gap=6)

    def _result(self) -> Element:
        table = self.table
        course = self.shell.store.history.course(
            table.id, table.setup, self.board.moment.step.number
        )
        return Column(
            self.board.result(), Course(course).sized(100) if any(course) else None, gap=6
        )

    def _header(self) -> Element:
        board = self.board
        if warning := self.shell.store.writer.warning:
            return Heading(warning, style=BOLD.inked(theme.AMBER).left).sized(26)
        phase = say("Finished") if board.moment.view.over else board.phase()
        heading = Heading(self.game_ui.rules.title, phase, BOLD.inked(self.game_ui.colour).left)
        if board.is_urgent() and not board.moment.view.over:
            heading.remark_style = BOLD.inked(theme.RED)
        return heading.sized(26)

    def _footer(self) -> Element:
        board = self.board
        over = board.moment.view.over
        second = (say("Home"), self.shell.go_home) if over else board.secondary()
        text, do = (say("Rematch"), self._rematch) if over else board.primary()
        buttons = [
            icon_button("menu", Icon.MENU, self._open_menu),
            self._undo_button(),
            board.scan_button(),
            self._second_button(*second) if second else None,
            primary(text, partial(self._unless_stale, do), self.game_ui.colour).sized(
                180 if second and board.can_scan else 240
            ),
        ]
        facing = (board.facing(board.moment.view.turn, each) for each in buttons if each)
        return Row(*facing).sized(theme.BAR)

    def _second_button(self, text: Text, do: Do) -> Element:
        button = Button(text, partial(self._unless_stale, do))
        button.meaning = button.name, self.board.moment.view.turn
        return button.sized(120)

    def _unless_stale(self, do: Do) -> None:
        if not self.board.is_stale:
            do()

    def _rematch(self) -> None:
        start(self.shell, self.table.setup)

    def _undo_button(self) -> Element:
        log = self.board.moment.step.log
        text: Text = self.board.spell(log[0]) if log else say("Nothing to undo")
        style = CAPTION.font_size(16).left
        return Button(
            text, self._undo, name="undo", icon=Icon.UNDO, style=style, ground=theme.PANEL
        )

    def _undo(self) -> None:
        step = self.table.latest
        if not (step.reveals and step.log):
            self.table.undo()
            return
        text = say("The log will say that “{what}” was undone.", what=step.log[0])
        title, spelt = say("Take this back?"), self.board.spell(text)
        self.board.open(
            Question(title, spelt, say("Yes, undo"), self.table.undo, self.game_ui.colour)
        )

    def _open_menu(self) -> None:
        settings = SettingsScreen(self.shell, partial(self.shell.show, self))
        self.board.open(Menu(self.game_ui, self.board, partial(self.shell.show, settings)))

    def _arrive(self, moment: Moment[Any]) -> None:
        self.shell.stage.uncover()
        if moment.played and moment.view.over:
            self.shell.back_up()
        show = partial(self._show, moment, moment.cues)
        if moment.played and (animation := self.board.animation(moment)):
            self.shell.signals.play([Cue.ROLL])
            self.shell.stage.cover(*animation, then=show)
        else:
            show()

    def _show(self, moment: Moment[Any], cues: tuple[Cue, ...]) -> None:
        board, stage = self.board, self.shell.stage
        if moment is not board.moment:
            if moment.view.over or not moment.played:
                stage.close_dialogs()
            by_itself = moment.played and moment.step.action["do"] not in _ASKS_FOR_A_TURN
            board.has_handed_on = by_itself and moment.view.turn != board.moment.view.turn
            board.before, board.moment = board.state, moment
            board.moved()
            stage.refresh()
            board.before = None
        self.shell.signals.show(steady(moment.view, self.game_ui.rules.gauge))
        self.shell.signals.play(cues)
