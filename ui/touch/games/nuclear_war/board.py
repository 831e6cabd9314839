"""La guerre nucléaire's board: the census, the powers, or the wheel during an attack."""

from functools import partial

from companion.engine.offers import Offer
from companion.games.nuclear_war import offers
from companion.games.nuclear_war.state import State
from companion.games.nuclear_war.turns import ending
from companion.i18n import Text, say
from companion.table.moment import Hold
from ui.touch import theme
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.podium import podium
from ui.touch.frame.spinning import spin_animation
from ui.touch.games.nuclear_war import private
from ui.touch.games.nuclear_war.census import CensusForm
from ui.touch.games.nuclear_war.news import news
from ui.touch.games.nuclear_war.powers import power_panel
from ui.touch.games.nuclear_war.spinner import commentary, fallout_wheel
from ui.touch.games.nuclear_war.strike import strike_panel
from ui.touch.games.nuclear_war.turn_sheet import open_turn
from ui.touch.kit.animations import Fanfare
from ui.touch.kit.facing import Facing, around
from ui.touch.kit.layout import Column, Element, Row, grid
from ui.touch.kit.wheel import Flick, Wheel

_FLAT_DEPTH, _FLAT_DEPTH_FOR_TWO = 118, 130
_WHEEL_WIDTH = 370


class NuclearWarBoard(Board[State]):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game)
        self._census = CensusForm(game)
        self._wheel: Wheel | None = None
        self._flick: Flick | None = None

    def build(self) -> Element:
        game, strike = self.game, self.game.state.strike
        if game.state.uncounted:
            return (
                private.private_census(game) if game.state.options.private else self._census.build()
            )
        if strike:
            self._wheel = fallout_wheel(game.state, strike, self._spin)
            defence = Facing(strike_panel(game, strike), game.side_of(strike.target))
            return Row(self._wheel.sized(_WHEEL_WIDTH), defence)
        panels = [power_panel(game, seat) for seat in range(len(game.names))]
        if game.is_flat:
            depth = _FLAT_DEPTH if len(panels) > 2 else _FLAT_DEPTH_FOR_TWO
            return around(panels, depth, news(game))
        columns = 2 if len(panels) in (2, 4) else 3
        return Column(news(game).fitted(), *grid(panels, columns, gap=6), gap=6)

    def primary(self) -> Command | Offer:
        """Never the end of a turn: most end by themselves, and habit would end the next one."""
        game, state = self.game, self.game.state
        if state.uncounted and state.options.private:
            counts = game.spell(say("{who} counts…", who=state.actor))
            return Command(counts, partial(private.count, game, state.actor))
        if state.uncounted:
            return self._census.confirm()
        if state.strike:
            return Command(offers.SPIN.label, game.plays(offers.SPIN.action))
        if not (state.begun or state.avengers):
            return offers.BEGIN
        label = say("{who} fires…") if state.avengers else say("{who} plays…")
        return Command(
            game.spell(label.given(who=state.actor)), partial(open_turn, game, state.actor)
        )

    def secondary(self) -> Command | Offer | None:
        return self._census.deal() if self.game.state.uncounted else None

    def result(self) -> Element:
        state = self.game.state
        order = sorted(range(len(self.game.names)), key=lambda seat: state.powers[seat].out)
        standings: dict[int, Text] = {}
        for seat in order:
            power = state.powers[seat]
            survives = f"{power.population} M" if power.population else say("survives")
            standings[seat] = say("eliminated") if power.out else survives
        verdict = self.game.table.setup.rules.verdict(state)
        return podium(self.game.badges, state.alive, verdict, standings, art=_last_sight(state))

    def animation(self, hold: Hold[State]) -> Animation | None:
        game, after = self.game, hold.moment.step.state
        if hold.spin and self._wheel and (strike := game.state.strike):
            flick = self._flick or Flick(self._wheel.needle.angle)
            return spin_animation(game, hold, self._wheel, flick, commentary(game, strike, after))
        if not after.over:
            return None
        colour = game.badges[after.alive[0]].colour if after.alive else theme.ORANGE
        fanfare = Fanfare(_last_sight(after), game.spell(ending(after)), colour)
        return Animation(fanfare, Fanfare.SECONDS)

    def moved(self) -> None:
        self._census.moved()
        self._flick = None

    def _spin(self, flick: Flick) -> None:
        self._flick = flick
        self.game.play(offers.SPIN.action)


def _last_sight(state: State) -> str:
    return "nuclear-war/city" if state.alive else "nuclear-war/emblem"
