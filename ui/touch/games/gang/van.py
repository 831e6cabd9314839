"""Who robs the postal van, and for how much."""

from collections.abc import Sequence
from functools import partial

from companion.chance import throw
from companion.games.gang.actions import RobVan
from companion.i18n import Refusal, say
from ui.touch import theme
from ui.touch.games.gang.common import WIDE, GangTable
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row
from ui.touch.kit.lettering import CAPTION


class VanDialog(Dialog):
    breadth = WIDE

    def __init__(self, board: GangTable) -> None:
        super().__init__(say("Who attacks the van?"))
        self._board = board
        self.robber: int | None = None

    def rows(self) -> Sequence[Child]:
        board = self._board
        rivals = board.rivals(board.state.first)
        totals = [Button(str(total), partial(self._rob, total)) for total in range(2, 13)]
        return [
            *board.seat_buttons(lambda seat: self.change(robber=seat), rivals, self.robber),
            primary(say("Roll for the loot"), self._rob, board.colour).sized(theme.BAR),
            Label(
                say("Or tap the total of real dice. Each pip is worth 200,000."),
                CAPTION.font_size(16),
            ).sized(28),
            Row(*totals, gap=6).sized(theme.BAR),
        ]

    def _rob(self, total: int | None = None) -> None:
        if self.robber is None:
            raise Refusal(say("First choose who attacks."))
        self._board.play(RobVan(None if total else throw(2), total, seat=self.robber))
        self.close()
