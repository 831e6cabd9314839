"""What the table must do by hand: the opening hands, maintenance, and a threshold's reward."""

from collections.abc import Sequence
from functools import partial

from companion.games.la_traque.actions import Trial
from companion.games.la_traque.state import State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.la_traque.effects import BonusDialog
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog, Pager
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, PLAIN


def steps_by_hand(game: LiveGame[State]) -> Element:
    now = game.situation
    number = BOLD.font_size(theme.LARGE).inked(game.colour)
    lines = [
        Row(
            Label(str(n), number).sized(32),
            Label(game.spell(step), PLAIN.font_size(theme.READABLE).left),
        )
        for n, step in enumerate(now.instructions, 1)
    ]
    return Panel(
        Label(game.spell(now.headline), BOLD.font_size(theme.KEY).left).fitted(),
        *lines,
        *(
            Label(note, PLAIN.font_size(theme.COMPACT).inked(theme.AMBER).left).fitted()
            for note in now.reminders
        ),
        outline=game.colour,
        padding=16,
        gap=2,
    )


class Prompts(Dialog):
    breadth = 740

    def __init__(self, game: LiveGame[State], before: State, seat: int) -> None:
        super().__init__(game.names[seat])
        self._game, self._seat = game, seat
        prompts = game.state.prompts
        self._pager = Pager(lambda _: prompts, 4, self.refresh)
        self._action = game.moment.action
        was, now = before.players[seat], game.state.players[seat]
        self._lane = next((lane for lane in now.lanes if now.reach(lane) > was.reach(lane)), None)

    def title_row(self) -> Sequence[Child]:
        return [*super().title_row(), *self._pager.arrows()]

    def rows(self) -> Sequence[Child]:
        game, seat = self._game, self._seat
        lines = [
            Label(game.spell(line), BOLD.font_size(theme.LARGE).left).sized(64)
            for line in self._pager.items()
        ]
        bonus = BonusDialog(game, seat, self._lane) if self._lane else None
        if isinstance(self._action, Trial):
            bonus = BonusDialog(game, seat, "trial", self._action.level)
        enter = bonus and Button(
            say("Enter a board bonus"), self.then_close(partial(game.open, bonus, seat))
        )
        return [*lines, Row(enter, primary(say("OK"), self.close, game.colour)).sized(theme.BAR)]
