"""The fallout wheel for one attack, and what is shown beside it as it turns and lands."""

from collections.abc import Callable

from companion.engine.spinner import resting_angle
from companion.games.nuclear_war.attacks import explanation
from companion.games.nuclear_war.fallout import Sector
from companion.games.nuclear_war.pages import is_dire, outcome
from companion.games.nuclear_war.state import State, Strike
from companion.games.nuclear_war.turns import ending
from companion.i18n import say, signed
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.nuclear_war.strike import sky
from ui.touch.kit.art import Art
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Panel
from ui.touch.kit.lettering import BOLD, NUMBER, PLAIN
from ui.touch.kit.wheel import Commentary, Flick, Slice, Wheel

_HANGING = 180
"""Before any spin the needle hangs down, clear of the narrow sectors' names."""


def fallout_wheel(state: State, strike: Strike, flicked: Callable[[Flick], object]) -> Wheel:
    fallout = state.options.fallout
    slices = [_slice(state, strike, *each) for each in enumerate(fallout.sectors)]
    angle = _HANGING if state.roll is None else resting_angle(fallout.weights, state.roll)
    return Wheel(slices, angle, "nuclear-war/trefoil", flicked)


def commentary(game: LiveGame[State], strike: Strike, after: State) -> Commentary:
    return Commentary(sky(game, strike), _impact(game, after))


def _slice(state: State, strike: Strike, index: int, sector: Sector) -> Slice:
    label = outcome(state, strike, sector)
    if is_dire(state, strike, sector):
        return Slice(label, sector.percent, theme.RED)
    if sector.harmless:
        ground = (theme.palette.control, theme.palette.raised)[index % 2]
        return Slice(sector.label, sector.percent, ground, theme.INK)
    colour = theme.sector_colour(index, len(state.options.fallout.sectors))
    return Slice(label, sector.percent, colour)


def _impact(game: LiveGame[State], after: State) -> Element:
    cloud, title = Art("nuclear-war/emblem", theme.ORANGE), BOLD.font_size(theme.TITLE)
    if (impact := after.impact) is None:
        return Panel(cloud.weighted(2), Label(ending(after), title), outline=theme.RED)
    victim = game.badges[impact.victim]
    is_wiped_out = after.powers[impact.victim].out
    fate = say("{who} is eliminated", who=impact.victim) if is_wiped_out else victim.name
    return Panel(
        Label(after.options.fallout.sector(impact.roll).label, title).fitted(),
        cloud if impact.loss else Art("nuclear-war/city", victim.colour),
        Label(f"{signed(-impact.loss) or 0} M", NUMBER).sized(84),
        Label(game.spell(fate), title.inked(victim.colour)).fitted(),
        Label(explanation(after, impact), PLAIN.font_size(theme.READABLE)).fitted(),
        outline=theme.ORANGE if impact.loss else None,
        padding=14,
    )
