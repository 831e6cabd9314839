"""Le Gang's board: the five phases above, the present one on the left, the gangs on the right."""

from functools import partial

from companion.engine.actions import Next
from companion.engine.chance import DrawLots
from companion.engine.offers import Offer
from companion.games.gang.actions import MoveVan, Reveal, RobVan, Roulette
from companion.games.gang.money import money
from companion.games.gang.offers import go_on
from companion.games.gang.situation import PHASES
from companion.games.gang.state import Heist, Phase, State
from companion.i18n import say
from companion.table.moment import Hold
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.frame.podium import podium
from ui.touch.games.gang.orders import pass_the_screen, revealed_orders
from ui.touch.games.gang.phases import phase_panel
from ui.touch.games.gang.seats import gangs
from ui.touch.games.gang.share import ShareDialog
from ui.touch.kit.animations import Countdown
from ui.touch.kit.dice import Tumble
from ui.touch.kit.labels import Steps
from ui.touch.kit.layout import Column, Element, Row

_DICE_SHOWN = 8


class GangBoard(Board[State]):
    def build(self) -> Element:
        now = self.game.state.phase
        fourth = now if now in (Phase.VAN, Phase.RAIDS) else Phase.HEISTS
        five = [Phase.FIRST_PLAYER, Phase.SCHEMES, Phase.MOVEMENT, fourth, Phase.CARDS]
        steps = Steps([PHASES[phase] for phase in five], five.index(now), self.game.colour)
        panel = self.game.facing(self.game.turn, phase_panel(self.game))
        return Column(steps, Row(panel, gangs(self.game).sized(272)), gap=6)

    def primary(self) -> Command | Offer:
        state = self.game.state
        if state.heists:
            return self._in_a_heist(state.heists[0])
        if not state.has_first_player:
            return Offer(say("Draw lots"), DrawLots(tuple(state.order_of_play)))
        return go_on(state)

    def result(self) -> Element:
        state = self.game.state
        richest = sorted(range(len(self.game.names)), key=lambda seat: -state.gangs[seat].thunes)
        fortunes = {seat: money(state.gangs[seat].thunes) for seat in richest}
        verdict = say("is the Boss of Paris, on turn {n}", n=state.round)
        return podium(self.game.badges, self.game.moment.view.winners, verdict, fortunes)

    def animation(self, hold: Hold[State]) -> Animation | None:
        match hold.moment.action:
            case Reveal():
                return Animation(Countdown(say("Hands up!"), self.game.tick), Countdown.SECONDS)
            case MoveVan(dice=dice) | RobVan(dice=dice) | Roulette(dice=dice) if dice:
                verdict = self.game.spell(hold.moment.step.log[0])
                return Animation(Tumble(dice[-_DICE_SHOWN:], 6, verdict), 2.5 * Tumble.SECONDS)
        return None

    def moved(self) -> None:
        if self.game.moment.played and isinstance(self.game.moment.action, Reveal):
            self.game.open(revealed_orders(self.game, self.game.state.heists[0]))

    def _in_a_heist(self, heist: Heist) -> Command | Offer:
        if not heist.loot:
            return Offer(say("End of the heist"), Next())
        if not heist.sealed:
            return Command(say("Share out"), lambda: self.game.open(ShareDialog(self.game)))
        if heist.awaited:
            return Command(say("Next orders"), partial(pass_the_screen, self.game, heist.awaited))
        return Offer(say("Reveal the orders"), Reveal())
