"""The game menu and what it leads to: the log, corrections, the rules, the checklist."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any

from companion.engine.step import Setup
from companion.i18n import Message, Text, say
from companion.table import Table
from ui.touch import theme
from ui.touch.frame.board import Board
from ui.touch.frame.game_ui import GameUi
from ui.touch.kit.controls import Button, Check, Do
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import BOLD, PLAIN
from ui.touch.screens.power import power_button
from ui.touch.theme import Icon


class Menu(Dialog):
    breadth = 640

    def __init__(self, game_ui: GameUi[Any], board: Board[Any], open_settings: Do) -> None:
        super().__init__(game_ui.rules.title)
        self._game_ui, self._board, self._open_settings = game_ui, board, open_settings

    def rows(self) -> Sequence[Child]:
        board, game_ui, setup = self._board, self._game_ui, self._board.table.setup
        playing = not board.moment.view.over
        sound = board.shell.settings.current.sound
        entries = [
            self._opens(say("Log"), log(board.table)),
            self._opens(say("Rules"), reminder(game_ui)),
            *(
                [self._opens(say("Corrections"), corrections(board))]
                if playing and board.tracks()
                else []
            ),
            *(
                [self._opens(say("Set-up checklist"), checklist(game_ui, setup))]
                if game_ui.checklist(setup)
                else []
            ),
            *(board.menu() if playing else ()),
            Check(
                say("Sound"),
                lambda: board.shell.change_settings(sound=not sound),
                on=sound,
                colour=game_ui.colour,
            ),
            Button(say("Settings"), self._open_settings),
        ]
        leave = Button(say("Leave the table"), board.shell.go_home, note=say("The game is kept"))
        return [
            self._redo(),
            *grid(entries, 2, theme.TARGET + 4),
            Row(leave, power_button(board.shell)).sized(theme.BAR),
        ]

    def _redo(self) -> Element:
        redo = self._board.moment.redo
        text: Text = say("Nothing to redo")
        if redo and redo.log:
            text = self._board.spell(say("Redo: {what}", what=redo.log[0]))
        do = self.then_close(self._board.table.redo)
        button = Button(text, do, name="redo", icon=Icon.REDO, style=PLAIN.left, idle=not redo)
        return button.sized(theme.TARGET + 4)

    def _opens(self, text: Text, dialog: Dialog) -> Element:
        return Button(text, self.then_close(partial(self._board.open, dialog)))


def log(table: Table[Any]) -> Dialog:
    return ListDialog(
        say("Log, latest first"),
        lambda count: list(islice(table.log(), count)),
        lambda line: Label(line.render(table.setup.players), PLAIN.left).sized(30),
        per_page=10,
        empty=say("Nothing has happened yet."),
    )


def corrections(board: Board[Any]) -> Dialog:
    return ListDialog(
        say("Corrections"),
        lambda _: sorted(board.tracks(), key=lambda track: track.minor),
        partial(board.corrector, named=len(board.names) > 1),
        per_page=6,
    )


def reminder(game_ui: GameUi[Any]) -> Dialog:
    def row(topic: tuple[Message, Message]) -> Element:
        heading = Label(topic[0], BOLD.inked(game_ui.colour).left).sized(120)
        return Row(heading, Label(topic[1], PLAIN.font_size(17).left), gap=16).sized(86)

    return ListDialog(say("The rules at a glance"), lambda _: game_ui.reminder, row, per_page=4)


def checklist(game_ui: GameUi[Any], setup: Setup[Any]) -> Dialog:
    ticked: set[str] = set()

    def tick(item: Text) -> None:
        ticked.symmetric_difference_update({str(item)})
        dialog.refresh()

    def row(item: Text) -> Element:
        check = Check(item, partial(tick, item), on=str(item) in ticked, colour=game_ui.colour)
        return check.sized(theme.TARGET)

    items = game_ui.checklist(setup)
    dialog = ListDialog(say("Set-up checklist"), lambda _: items, row, per_page=7)
    return dialog
