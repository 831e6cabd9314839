"""Who robs the postal van, and for how much."""

from collections.abc import Sequence
from functools import partial

from companion.games.gang.actions import RobVan
from companion.games.gang.chance import RollLoot
from companion.games.gang.state import State
from companion.i18n import Refusal, say
from ui.touch import theme
from ui.touch.frame.choices import seat_buttons
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.pieces import WIDE
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row, Watched
from ui.touch.kit.lettering import CAPTION


class VanDialog(Dialog):
    breadth = WIDE

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(say("Who attacks the van?"))
        self._game = game
        self.robber: Watched[int | None] = self.watch(None)

    def rows(self) -> Sequence[Child]:
        game = self._game
        rivals = game.state.rivals_of(game.state.first)
        totals = [Button(str(total), partial(self._rob, total)) for total in range(2, 13)]
        return [
            *seat_buttons(game, self.robber.set, rivals, self.robber.value),
            primary(say("Roll for the loot"), self._rob, game.colour).sized(theme.BAR),
            Label(
                say("Or tap the total of real dice. Each pip is worth 0.2 bricks."),
                CAPTION.font_size(theme.COMPACT),
            ),
            Row(*totals, gap=6).sized(theme.BAR),
        ]

    def _rob(self, total: int | None = None) -> None:
        if self.robber.value is None:
            raise Refusal(say("First choose who attacks."))
        seat = self.robber.value
        self._game.play(RobVan(total=total, seat=seat) if total else RollLoot(seat=seat))
        self.close()
