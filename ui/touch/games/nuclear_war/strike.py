"""An attack in the air: who fires what at whom, and how it may be stopped."""

from math import atan2, degrees

from companion.games.nuclear_war import offers
from companion.games.nuclear_war.actions import Intercept, SetChainReaction
from companion.games.nuclear_war.arsenal import CARRIERS
from companion.games.nuclear_war.cards import card_name
from companion.games.nuclear_war.state import State, Strike
from companion.i18n import dotted, say
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.controls import Button, Check
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, SYMBOL

_LAUNCH_SECONDS = 1.4
_FLOWN = 0.5
"""How far along its arc a carrier waits for the spinner."""
_PUFFS = 9


def strike_panel(game: LiveGame[State], strike: Strike) -> Element:
    is_launch = game.before is not None and game.before.strike is None
    anti_missiles = [
        Button(card_name(card), game.plays(Intercept(card)), name=card.upper(), fill=theme.INK)
        for card in CARRIERS[strike.carrier].stopped_by
    ]
    asked = (
        say("{who} does not intercept.") if strike.unopposed else say("{who} may intercept with:")
    )
    question = game.spell(asked.given(who=strike.target))
    cardboard = offers.cardboard_spins(game.state.options.fallout)
    own_spinner = choice_button(game, cardboard, style=BOLD.font_size(theme.COMPACT))
    return Column(
        Panel(sky(game, strike, is_launch=is_launch), outline=theme.RED),
        _chain_reaction(game) if strike.warhead == 100 else None,
        Label(question, BOLD.font_size(theme.READABLE).left).fitted(),
        Row(*anti_missiles, own_spinner.sized(96), gap=6).sized(theme.TARGET),
        gap=6,
    )


def sky(game: LiveGame[State], strike: Strike, *, is_launch: bool = False) -> Element:
    attacker, target = game.badges[strike.attacker], game.badges[strike.target]
    population, name = game.state.public_total(strike.target), BOLD.font_size(theme.READABLE)
    aimed_at = Row(
        Element(),
        Label(target.shape, SYMBOL.font_size(theme.BODY).inked(target.colour)).fitted(),
        Label(dotted(target.name, f"{population} M") if population else target.name, name).fitted(),
        gap=6,
    )
    return Column(
        Heading(attacker.name, style=name.left, badge=attacker),
        Label(
            game.situation.headline, BOLD.font_size(theme.TITLE).inked(game.colour).left
        ).fitted(),
        _Radar(target.colour, _Flight(strike, attacker.colour, is_launch=is_launch)),
        aimed_at.fitted(),
        gap=0,
    )


def _chain_reaction(game: LiveGame[State]) -> Element:
    on = game.state.options.chain_reaction
    ruling = say("100 megatons on the stockpile sector: everyone loses.")
    switch = Check(ruling, game.plays(SetChainReaction(not on)), on=on, colour=game.colour)
    switch.name = "chain reaction"
    return switch.sized(theme.TARGET)


class _Radar(Element):
    """The target's city, under the sweep."""

    def __init__(self, colour: theme.Colour, flight: Element) -> None:
        super().__init__(flight)
        self._colour = colour

    def draw(self, area: Area) -> None:
        draw_art(area.inset(4), "nuclear-war/radar", theme.palette.raised)
        draw_art(area.right(140).bottom(52), "nuclear-war/city", self._colour)


class _Flight(Element):
    """A launch plays on the board itself, so that it never takes a tap."""

    def __init__(self, strike: Strike, colour: theme.Colour, *, is_launch: bool) -> None:
        super().__init__()
        self._art, self._colour = f"nuclear-war/{strike.carrier}", colour
        self._flown = 0 if is_launch else _FLOWN
        if is_launch:
            self.animate(_LAUNCH_SECONDS, self._fly)

    def draw(self, area: Area) -> None:
        for puff in range(_PUFFS):
            spot = _on_arc(area, max(0, self._flown - 0.22) * puff / (_PUFFS - 1))
            paint.disc(spot.inset(-3), self._colour)
        here, ahead = _on_arc(area, self._flown), _on_arc(area, self._flown + 0.01)
        with paint.rotated(here, degrees(atan2(ahead.y - here.y, ahead.x - here.x))):
            draw_art(here.inset(-55, -22), self._art, theme.INK)

    def _fly(self, progress: float) -> None:
        self._flown = _FLOWN * (1 - (1 - progress) ** 2)
        self.redraw()


def _on_arc(area: Area, flown: float) -> Area:
    x, y, w, h, scale = area.cut(left=16, top=24, right=50, bottom=10)
    return Area(x + w * flown, y + min(h, w * 0.8) * 4 * flown * (1 - flown), 0, 0, scale)
