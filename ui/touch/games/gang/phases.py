"""The large panel on the left: what the table does now, and what it should not forget."""

from collections.abc import Callable, Sequence

from companion.engine.offers import Offer
from companion.games.gang.actions import SkipSchemes
from companion.games.gang.deals import reprisal
from companion.games.gang.leaders import NAMES
from companion.games.gang.offers import ROLL_VAN
from companion.games.gang.situation import briefing
from companion.games.gang.state import Phase, State
from companion.i18n import Text, say, say_n
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.cards import CardsDialog
from ui.touch.games.gang.crews import HeistDialog, RaidDialog
from ui.touch.games.gang.heist import heist_panel
from ui.touch.games.gang.movement import movement_buttons
from ui.touch.games.gang.others import usual_buttons
from ui.touch.games.gang.van import VanDialog
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.hourglass import Timer, timer_colour, timer_hint
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Child, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.seats import seat_heading


def phase_panel(game: LiveGame[State]) -> Element:
    state = game.state
    if state.heists:
        return heist_panel(game)
    if state.phase is Phase.SCHEMES:
        heading = Heading(briefing(state).headline, _hint(game), BOLD.left)
        return _timed(game, heading, None, usual_buttons(game)[:2])
    if state.phase is Phase.MOVEMENT:
        return _movement(game)
    return _untimed(game, _buttons(game))


def _buttons(game: LiveGame[State]) -> Sequence[Child]:
    state, usual = game.state, usual_buttons(game)

    def opens(text: Text, dialog: Callable[[LiveGame[State]], Dialog]) -> Element:
        return Button(text, lambda: game.open(dialog(game)), fill=theme.INK)

    match state.phase:
        case Phase.FIRST_PLAYER if state.round > 1:
            skip = Offer(say("Nobody in a café"), SkipSchemes(), say("skip the schemes"))
            return [choice_button(game, skip)]
        case Phase.HEISTS:
            return [opens(say("A heist"), HeistDialog), *usual]
        case Phase.VAN if state.van.robbed:
            return usual
        case Phase.VAN:
            roll = None if state.van.squares else choice_button(game, ROLL_VAN, fill=theme.INK)
            return [roll, opens(say("Attack it"), VanDialog), usual[-1]]
        case Phase.RAIDS:
            return [opens(say("A base falls"), RaidDialog), *usual]
        case Phase.CARDS:
            return [Button(say("Count my cards"), lambda: game.open(CardsDialog(game)))]
    return []


def _movement(game: LiveGame[State]) -> Element:
    state = game.state
    gang, name = state.gangs[state.turn], game.names[state.turn]
    title = f"{name} · {NAMES[gang.leader]}" if state.options.powers and len(name) < 10 else name
    heading = seat_heading(game.badges[state.turn]._replace(name=title), _hint(game), theme.BODY)
    points = say_n("{n} movement point", "{n} movement points", gang.points)
    below = Label(points, PLAIN.font_size(theme.LARGE)).fitted()
    return _timed(game, heading, below, movement_buttons(game))


def _untimed(game: LiveGame[State], buttons: Sequence[Child]) -> Element:
    headline, instruction, _ = briefing(game.state)
    return Panel(
        Label(game.spell(headline), BOLD.font_size(theme.HEADLINE)).weighted(0.8),
        Label(game.spell(instruction or ""), CAPTION.font_size(theme.READABLE)),
        _reminders(game, 66),
        Row(*buttons, gap=6).sized(theme.BAR) if buttons else None,
        gap=4,
    )


def _hint(game: LiveGame[State]) -> Text:
    """The end of the time is said in large, under the digits."""
    return timer_hint(game.table.timer) if game.table.timer.left else ""


def _timed(
    game: LiveGame[State], heading: Element, below: Child, buttons: Sequence[Child]
) -> Element:
    timer = game.table.timer
    options = game.state.options
    moving = game.state.phase is Phase.MOVEMENT
    glass = options.movement_seconds if moving else options.schemes_seconds // 2
    if not timer.left:
        below = Label(timer_hint(timer), BOLD.font_size(theme.BANNER).inked(theme.RED)).fitted()
    return Panel(
        heading,
        Timer(timer, game.table.toggle_timer, glass, below),
        _reminders(game, 38),
        Row(*buttons, gap=6).sized(theme.BAR - 4),
        outline=timer_colour(timer),
        gap=4,
    )


def _reminders(game: LiveGame[State], height: float) -> Child:
    """A reprisal that is due comes before anything else."""
    due = [reprisal(betrayal) for betrayal in game.state.reprisals[-int(height / 19) :]]
    text = "\n".join(map(game.spell, due or briefing(game.state).reminders))
    style = BOLD.inked(theme.RED) if due else PLAIN.inked(theme.AMBER)
    return Label(text, style.font_size(theme.BODY)).sized(height)
