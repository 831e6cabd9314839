"""Le Gang's board: the present phase beside the gangs, or else the fight that is going on."""

from functools import partial

from companion.engine.chance import DrawLots
from companion.engine.offers import Offer
from companion.games.gang.actions import Crown, MoveVan, Reveal, RobVan, Roulette
from companion.games.gang.deals import BETRAYS
from companion.games.gang.fight_state import Heist
from companion.games.gang.money import money
from companion.games.gang.offers import fight_on, go_on
from companion.games.gang.state import FOURTH_PHASE, State
from companion.games.gang.victory import the_boss
from companion.i18n import say
from companion.table.moment import Hold
from ui.touch import theme
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.podium import podium
from ui.touch.games.gang.amounts import FortunePad
from ui.touch.games.gang.fight import fight_screen
from ui.touch.games.gang.orders import pass_the_screen
from ui.touch.games.gang.phases import phase_panel
from ui.touch.games.gang.roulette import Pulls
from ui.touch.games.gang.seats import gang_panels
from ui.touch.games.gang.share import ShareDialog
from ui.touch.kit.animations import Countdown, Fanfare
from ui.touch.kit.dice import Tumble
from ui.touch.kit.facing import around
from ui.touch.kit.layout import Column, Element, Row


class GangBoard(Board[State]):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game)
        game.keypad = partial(FortunePad, game)

    def build(self) -> Element:
        game = self.game
        if fight := game.state.fight:
            return fight_screen(game, fight)
        if game.is_flat:
            return around(gang_panels(game), 52, game.facing(game.turn, phase_panel(game)))
        return Row(phase_panel(game), Column(*gang_panels(game), gap=4).sized(300), gap=6)

    def primary(self) -> Command | Offer:
        state, fight = self.game.state, self.game.state.fight
        if isinstance(fight, Heist) and fight.sealed:
            if not fight.awaited:
                return Offer(say("Reveal the orders"), Reveal())
            return Command(say("Next orders"), partial(pass_the_screen, self.game, fight.awaited))
        if fight:
            return fight_on(state, fight)
        if not state.has_first_player:
            return Offer(say("Draw lots"), DrawLots(tuple(state.order_of_play)))
        return go_on(state)

    def secondary(self) -> Command | Offer | None:
        game, state = self.game, self.game.state
        if state.heists and state.heists[0].loot:
            return Command(say("Other shares"), lambda: game.open(ShareDialog(game)))
        if the_boss(state) is not None and state.phase not in FOURTH_PHASE:
            return Offer(say("Win now"), Crown())
        return None

    def result(self) -> Element:
        game, state = self.game, self.game.state
        richest = sorted(range(len(game.names)), key=lambda seat: -state.gangs[seat].thunes)
        fortunes = {seat: money(state.gangs[seat].thunes) for seat in richest}
        verdict = game.table.setup.rules.verdict(state)
        return podium(game.badges, game.moment.view.winners, verdict, fortunes, art="gang/emblem")

    def animation(self, hold: Hold[State]) -> Animation | None:
        game, step = self.game, hold.moment.step
        match hold.moment.action:
            case Reveal():
                return Animation(Countdown(say("Hands up!"), game.tick), Countdown.SECONDS)
            case MoveVan(dice=dice) | RobVan(dice=dice) if dice:
                return Animation(Tumble(dice, 6, game.spell(step.log[0])), 2.5 * Tumble.SECONDS)
            case Roulette(seat=seat, against=against, dice=dice):
                duel = game.badges[game.turn if seat is None else seat], game.badges[against]
                pulls = Pulls(duel, dice, game.tick)
                return Animation(pulls, pulls.SECONDS)
        if (boss := step.state.winner) is not None:
            crowned = game.spell(step.log[-1])
            fanfare = Fanfare("gang/emblem", crowned, game.badges[boss].colour)
            return Animation(fanfare, Fanfare.SECONDS)
        if betrayal := next((line for line in step.log if line.text == BETRAYS.text), None):
            return Animation(Fanfare("gang/colt", game.spell(betrayal), theme.RED), Fanfare.SECONDS)
        return None
