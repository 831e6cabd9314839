"""Shown in place of a screen that failed. The game is in the store, and comes back from there."""

from functools import partial
from pathlib import Path

from companion.i18n import say
from ui.touch import theme
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, ICON, PLAIN
from ui.touch.kit.screen import Screen
from ui.touch.navigator import Navigator
from ui.touch.theme import Icon


class ErrorScreen(Screen):
    def __init__(self, go: Navigator, error: Exception, game_id: str | None, log: Path) -> None:
        super().__init__()
        self.error, self._go, self._game_id, self._log = error, go, game_id, log

    def build(self) -> Element:
        details = say("The details are in {file}", file=str(self._log))
        panel = Panel(
            Label(Icon.WARNING, ICON.font_size(80).inked(theme.AMBER)).weighted(2),
            Label(say("Something went wrong"), BOLD.font_size(theme.BANNER)).fitted(),
            Label(say("Your game is still there."), PLAIN.font_size(theme.READABLE)).fitted(),
            Label(f"{type(self.error).__name__}: {self.error}", CAPTION),
            Label(details, CAPTION).fitted(),
            padding=24,
        )
        return Column(panel, self._ways_out().sized(theme.BAR))

    def _ways_out(self) -> Element:
        if self._game_id is None:
            return Row(primary(say("Home"), self._go.go_home, theme.AMBER))
        back = partial(self._go.resume, self._game_id)
        home = Button(say("Home"), self._go.go_home)
        return Row(home, primary(say("Back to the game"), back, theme.AMBER))
