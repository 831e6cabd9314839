"""Russian roulette: who plays it, and each pull of the trigger."""

from collections.abc import Callable, Sequence

from companion.games.gang.chance import PlayRoulette
from companion.games.gang.state import State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.choices import seat_buttons
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.animations import Curtain
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.badge import Badge
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.dice import draw_die
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child
from ui.touch.kit.lettering import BOLD, PLAIN

_PULL_SECONDS = 1.0
_PULLS_SHOWN = 10


class Pulls(Curtain):
    """The last pulls, one at a time. The shot stays for twice as long."""

    def __init__(
        self, duel: tuple[Badge, Badge], dice: Sequence[int], tick: Callable[[], object]
    ) -> None:
        self._pulls = [(duel[n % 2], die) for n, die in enumerate(dice)][-_PULLS_SHOWN:]
        self.SECONDS = (len(self._pulls) + 1) * _PULL_SECONDS
        super().__init__(tick)

    def step_at(self, progress: float) -> int:
        return min(len(self._pulls) - 1, int(progress * (len(self._pulls) + 1)))

    def draw(self, area: Area) -> None:
        super().draw(area)
        badge, die = self._pulls[self.step]
        word, colour = (say("Bang!"), theme.RED) if die == 1 else (say("Click."), theme.INK)
        name = BOLD.font_size(theme.HEADLINE).inked(badge.colour)
        self.write(area.middle(740, 70).moved(up=160), badge.name, name)
        draw_art(area.middle(300, 180).moved(right=-90, up=10), "gang/revolver", badge.colour)
        draw_die(self, area.square(130).moved(right=180, up=10), die, 6, colour)
        self.write(area.middle(740, 100).moved(up=-150), word, BOLD.font_size(80).inked(colour))


class RouletteDialog(Dialog):
    breadth = 700

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(say("Russian roulette"))
        self._game = game
        fight = game.state.fight
        self._gangs = fight.inside if fight else range(len(game.names))
        self.proposer = self.watch(game.turn if game.turn in self._gangs else self._gangs[0])

    def rows(self) -> Sequence[Child]:
        game = self._game
        rivals = [seat for seat in self._gangs if seat != self.proposer.value]
        return [
            Label(say("Who proposes it, and rolls first? The first 1 dies."), PLAIN.left),
            *seat_buttons(game, self.proposer.set, self._gangs, self.proposer.value, "from"),
            Label(say("Who accepts?"), PLAIN.left),
            *seat_buttons(game, self._pull, rivals, name="to"),
        ]

    def _pull(self, against: int) -> None:
        self._game.play(PlayRoulette(against, seat=self.proposer.value))
        self.close()
