"""The game menu, and two pages that it leads to: the rules and the checklist."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from companion.engine.step import Setup
from companion.i18n import Message, Text, say
from ui.touch import theme
from ui.touch.frame.board import Board
from ui.touch.frame.camera_switch import can_scan, follow_switch
from ui.touch.frame.corrections import Corrections
from ui.touch.frame.game_ui import GameUi
from ui.touch.frame.lessons import Lessons
from ui.touch.frame.log import game_log
from ui.touch.frame.power import power_button
from ui.touch.kit.controls import Button, Check
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import BOLD, PLAIN
from ui.touch.navigator import Navigator
from ui.touch.theme import Icon


class GameMenu(Dialog):
    breadth = 740

    def __init__(
        self, go: Navigator, game_ui: GameUi[Any], board: Board[Any], lessons: Lessons
    ) -> None:
        super().__init__(game_ui.rules.title)
        self._go, self._game_ui, self._board, self._game = go, game_ui, board, board.game
        self._lessons = lessons

    def rows(self) -> Sequence[Child]:
        leave = Button(say("Leave the table"), self._go.go_home, note=say("The game is kept"))
        phones = Button(say("Phones"), self.then_close(self._go.open_phones), icon=Icon.PHONE)
        return [
            self._redo(),
            *grid(list(self._entries()), 3, theme.BAR),
            Row(leave, phones, power_button(self._go)).sized(theme.BAR),
        ]

    def _entries(self) -> Iterator[Element]:
        game, game_ui, setup = self._game, self._game_ui, self._game.table.setup
        playing, preferences = not game.moment.view.over, game.equipment.preferences
        yield self._opens(say("Log"), game_log(game))
        yield self._opens(say("Rules"), reminder(game_ui, setup))
        if playing and game.tracks():
            yield self._opens(say("Corrections"), Corrections(game))
        if game_ui.checklist(setup):
            yield self._opens(say("Set-up checklist"), checklist(game_ui, setup))
        yield from self._board.menu() if playing else ()
        if playing and self._lessons.any_is_known:
            yield Button(say("Explain each phase again"), self.then_close(self._explain))
        if can_scan(game):
            yield follow_switch(game)
        sound = preferences.current.sound
        toggle = partial(preferences.change, sound=not sound)
        yield Check(say("Sound"), toggle, on=sound, colour=game.colour)
        yield Button(say("Settings"), self._go.open_settings)

    def _redo(self) -> Element:
        redo = self._game.moment.redo
        text: Text = say("Nothing to redo")
        if redo and redo.log:
            text = self._game.spell(say("Redo: {what}", what=redo.log[0]))
        do = self.then_close(self._game.table.redo)
        button = Button(text, do, name="redo", icon=Icon.REDO, style=PLAIN.left, idle=not redo)
        return button.sized(theme.TARGET + 4)

    def _explain(self) -> None:
        self._lessons.start_again()
        self._game.stage.refresh()

    def _opens(self, text: Text, dialog: Dialog) -> Element:
        return Button(text, self.then_close(partial(self._game.open, dialog)))


def reminder(game_ui: GameUi[Any], setup: Setup[Any]) -> Dialog:
    def row(topic: tuple[Message, Message]) -> Element:
        heading = Label(topic[0], BOLD.inked(game_ui.colour).left).sized(120)
        return Row(heading, Label(topic[1], PLAIN.left), gap=16).sized(86)

    topics = game_ui.reminder(setup)
    return ListDialog(say("The rules at a glance"), lambda _: topics, row, per_page=4)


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
