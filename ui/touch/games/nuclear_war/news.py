"""The panel that says what has just happened, or what to do now."""

from companion.games.nuclear_war.arsenal import CARRIERS
from companion.games.nuclear_war.attacks import explanation
from companion.games.nuclear_war.state import CARDS_DEALT, Impact, State
from companion.i18n import Message, Text, say
from ui.touch import theme
from ui.touch.games.nuclear_war.dialogs import War
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Element, Panel
from ui.touch.kit.lettering import BOLD, CAPTION, NUMBER, PLAIN

_NEWSWORTHY = ("intercept", "propaganda", "secret", "effect")


def news(board: War) -> Element:
    state = board.state
    if state.impact:
        return _impact(board, state.impact)
    title, text = _situation(board)
    colour = theme.RED if state.strike or state.avengers else board.colour
    return Panel(
        Label(board.spell(title), BOLD.font_size(26).inked(colour)).sized(34),
        Label(board.spell(text), PLAIN.font_size(19)),
        gap=0,
    )


def _impact(board: War, impact: Impact) -> Element:
    state = board.state
    sector = state.options.fallout.sector(impact.roll)
    below: Text = explanation(state, impact)
    if state.options.hidden and impact.loss:
        below = say("{why} · pay in cards", why=explanation(state, impact))
    if impact.victim in state.avengers and impact.loss:
        below = board.spell(say("{who} is eliminated: final retaliation", who=impact.victim))
    return Panel(
        Heading(
            sector.label, board.names[impact.victim], BOLD.font_size(20).inked(theme.AMBER).left
        ).sized(24),
        Label(f"−{impact.loss} M" if impact.loss else "0", NUMBER),
        Label(below, CAPTION.font_size(17)).sized(22),
        gap=6,
    )


def _situation(board: War) -> tuple[Message, Message]:
    state = board.state
    if strike := state.strike:
        title = say(
            "{carrier}, {warhead} Mt", carrier=CARRIERS[strike.carrier].name, warhead=strike.warhead
        )
        return title, say(
            "{who} may intercept. If not, spin or flick the needle.", who=strike.target
        )
    if state.avengers:
        return say("Final retaliation"), say(
            "{who} shows all, and fires one warhead at a time. A Secret drawn meanwhile waits.",
            who=state.avengers[0],
        )
    if state.peace_restored:
        return say("Peace is restored"), say(
            "Everyone may replace their two face-down cards, but not one that is face up."
        )
    title, text = _turn(state) if state.begun else _opening(state)
    step = board.moment.step
    return title, step.log[0] if step.action.get("do") in _NEWSWORTHY else text


def _opening(state: State) -> tuple[Message, Message]:
    if state.uncounted:
        text = say(
            "Deal {n} population cards each and count them, or let the companion deal.",
            n=CARDS_DEALT[len(state.powers)],
        )
        return say("Population"), text
    return say("Opening secrets"), say(
        "In turn, tap your name and play each Secret, drawing anew. Then lay two cards face down."
    )


def _turn(state: State) -> tuple[Message, Message]:
    text = say("Draw a card, lay a third face down, and turn up the oldest.")
    if state.options.hidden:
        text = say("Pay losses in cards. With none left, tap the skull by your name.")
    return say("{who} to play", who=state.turn), text
