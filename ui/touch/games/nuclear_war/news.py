"""The panel that says what has just happened, or what to do now."""

from companion.games.nuclear_war.actions import Intercept, PlayEffect, PlaySecret, Propaganda
from companion.games.nuclear_war.attacks import explanation
from companion.games.nuclear_war.state import Impact, State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Element, Panel
from ui.touch.kit.lettering import BOLD, CAPTION, NUMBER, PLAIN

_NEWSWORTHY = (Intercept, Propaganda, PlaySecret, PlayEffect)


def news(game: LiveGame[State]) -> Element:
    state = game.state
    if state.impact:
        return _impact(game, state.impact)
    now, moment = game.situation, game.moment
    title, text = now.headline, now.instructions[0]
    if isinstance(moment.action, _NEWSWORTHY) and not (state.avengers or state.peace_restored):
        text = moment.step.log[0]
    colour = theme.RED if state.strike or state.avengers else game.colour
    return Panel(
        Label(game.spell(title), BOLD.font_size(theme.KEY).inked(colour)).sized(34),
        Label(game.spell(text), PLAIN),
        gap=0,
    )


def _impact(game: LiveGame[State], impact: Impact) -> Element:
    state = game.state
    sector = state.options.fallout.sector(impact.roll)
    below: Text = explanation(state, impact)
    if state.options.hidden and impact.loss:
        below = say("{why} · pay in cards", why=explanation(state, impact))
    if impact.victim in state.avengers and impact.loss:
        below = game.spell(say("{who} is eliminated: final retaliation", who=impact.victim))
    return Panel(
        Heading(
            sector.label,
            game.names[impact.victim],
            BOLD.font_size(theme.READABLE).inked(theme.AMBER).left,
        ).fitted(),
        Label(f"−{impact.loss} M" if impact.loss else "0", NUMBER),
        Label(below, CAPTION.font_size(theme.BODY)).fitted(),
        gap=6,
    )
