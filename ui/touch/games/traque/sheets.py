"""The dialog behind a tile of the inventory. Any tap in it is the last."""

from collections.abc import Sequence

from companion.engine.offers import Menu
from companion.games.traque.state import State
from companion.i18n import dotted
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.corrections import corrector
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Control
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD


class TrackSheet(Dialog):
    """What usually happens; and below, the counts, for anything else."""

    breadth = 620

    def __init__(self, game: LiveGame[State], seat: int, menu: Menu, tracks: Sequence[str]) -> None:
        super().__init__(dotted(None if game.state.solo else game.names[seat], menu.label))
        self._game, self._seat, self._menu = game, seat, menu
        self._tracks = [game.track(name, seat) for name in tracks]

    def rows(self) -> Sequence[Child]:
        game, style = self._game, BOLD.font_size(theme.READABLE)
        usual = (choice_button(game, c, self, self._seat, style=style) for c in self._menu.choices)
        counts = (self._closing(corrector(game, game.as_it_stands(t))) for t in self._tracks)
        return [Row(*usual).sized(theme.TILE), *counts]

    def _closing(self, row: Element) -> Element:
        for control in row.children:
            if isinstance(control, Control):
                control.do, control.repeats = self.then_close(control.do), False
        return row
