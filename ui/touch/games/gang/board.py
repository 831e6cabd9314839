"""Le Gang's board: the five phases above, the present one on the left, the gangs on the right."""

from functools import partial

from companion.chance import draw
from companion.engine.rules import TakeTurn
from companion.games.gang.actions import DrawFirst, Next, Reveal
from companion.games.gang.money import money
from companion.games.gang.state import Heist, Phase, State
from companion.games.gang.turns import following, next_mover, the_boss
from companion.i18n import Text, say
from companion.table import Moment
from ui.touch.frame.board import Board
from ui.touch.frame.podium import podium
from ui.touch.games.gang import scan
from ui.touch.games.gang.orders import pass_the_screen, revealed_orders
from ui.touch.games.gang.phases import phase_panel
from ui.touch.games.gang.seats import gangs
from ui.touch.games.gang.share import ShareDialog
from ui.touch.kit.animations import Countdown, Lottery
from ui.touch.kit.controls import Do
from ui.touch.kit.dice import Tumble
from ui.touch.kit.labels import Steps
from ui.touch.kit.layout import Column, Element, Row

PHASES = {
    Phase.FIRST_PLAYER: say("First player"),
    Phase.SCHEMES: say("Schemes"),
    Phase.MOVEMENT: say("Movement"),
    Phase.HEISTS: say("Heists"),
    Phase.VAN: say("Van"),
    Phase.RAIDS: say("Raids"),
    Phase.CARDS: say("Cards"),
}
_LEADS_TO = {
    Phase.FIRST_PLAYER: say("Next turn"),
    Phase.SCHEMES: say("Start the schemes"),
    Phase.HEISTS: say("On to the heists"),
    Phase.VAN: say("On to the van"),
    Phase.RAIDS: say("On to the raids"),
    Phase.CARDS: say("On to the cards"),
}
_DICE_SHOWN = 8


class GangBoard(Board[State]):
    read = scan.read

    def build(self) -> Element:
        now = self.state.phase
        fourth = now if now in (Phase.VAN, Phase.RAIDS) else Phase.HEISTS
        five = [Phase.FIRST_PLAYER, Phase.SCHEMES, Phase.MOVEMENT, fourth, Phase.CARDS]
        steps = Steps([PHASES[phase] for phase in five], five.index(now), self.colour)
        panel = self.facing(self.moment.view.turn, phase_panel(self))
        return Column(steps, Row(panel, gangs(self).sized(272)), gap=6)

    def phase(self) -> Text:
        return say("Turn {n} · money in bricks", n=self.state.round)

    def primary(self) -> tuple[Text, Do]:
        state = self.state
        if state.heists:
            return self._in_a_heist(state.heists[0])
        if not state.has_first_player:
            return say("Draw lots"), lambda: self.play(DrawFirst(seat=draw(len(self.names))))
        if state.phase is Phase.MOVEMENT:
            state = state.with_gang(state.turn, moved=True)
        if state.phase is Phase.RAIDS and the_boss(state) is not None:
            text: Text = say("Crown the Boss")
        elif state.phase is Phase.SCHEMES:
            text = say("End the schemes")
        elif (phase := following(state)) is Phase.MOVEMENT:
            text = self.spell(say("Over to {who}", who=next_mover(state) or 0))
        else:
            text = _LEADS_TO[phase]
        return text, self.plays(Next())

    def result(self) -> Element:
        state = self.state
        richest = sorted(range(len(self.names)), key=lambda seat: -state.gangs[seat].thunes)
        fortunes = {seat: money(state.gangs[seat].thunes) for seat in richest}
        verdict = say("is the Boss of Paris, on turn {n}", n=state.round)
        return podium(self.names, self.moment.view.winners, verdict, fortunes)

    def animation(self, moment: Moment[State]) -> tuple[Element, float] | None:
        action = moment.step.action
        if action["do"] == "first":
            return Lottery(self.names, moment.step.state.first, self.tick), Lottery.SECONDS
        if action["do"] == "reveal":
            return Countdown(say("Hands up!"), self.tick), Countdown.SECONDS
        if dice := action.get("dice"):
            verdict = self.spell(moment.step.log[0])
            return Tumble(dice[-_DICE_SHOWN:], 6, verdict), 2.5 * Tumble.SECONDS
        return None

    def take_turn(self, seat: int) -> None:
        if seat != self.moment.view.turn or not self.state.has_first_player:
            self.play(TakeTurn(seat=seat))

    def moved(self) -> None:
        if self.moment.played and self.moment.step.action["do"] == "reveal":
            self.open(revealed_orders(self, self.state.heists[0]))

    def _in_a_heist(self, heist: Heist) -> tuple[Text, Do]:
        if not heist.loot:
            return say("End of the heist"), self.plays(Next())
        if not heist.sealed:
            return say("Share out"), lambda: self.open(ShareDialog(self))
        if heist.awaited:
            return say("Next orders"), partial(pass_the_screen, self, heist.awaited)
        return say("Reveal the orders"), self.plays(Reveal())
