"""The large panel: what the table does now, and what it should not forget."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.gang import offers
from companion.games.gang.state import FOURTH_PHASE, Phase, State
from companion.games.gang.victory import the_boss
from companion.i18n import Text, say, say_n
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.corrections import correct
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang import icons
from ui.touch.games.gang.cards import CardsDialog
from ui.touch.games.gang.crews import HeistDialog, RaidDialog
from ui.touch.games.gang.others import deal_buttons, fight_button, more_dialog, opener
from ui.touch.games.gang.pieces import Instruction
from ui.touch.games.gang.van import VanDialog
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import Art, draw_art
from ui.touch.kit.controls import Control, Figure
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.hourglass import Timer, timer_colour, timer_hint
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, PLAIN


def phase_panel(game: LiveGame[State]) -> Element:
    phase = game.state.phase
    if phase in FOURTH_PHASE:
        middle: Element = Column(_places(game), _reminders(game, 1), gap=4)
    elif phase in (Phase.SCHEMES, Phase.MOVEMENT):
        middle = _timed(game)
    else:
        middle = _untimed(game, "gang/cards" if phase is Phase.CARDS else "gang/emblem")
    buttons = _buttons(game)
    below = Row(*buttons, gap=4).sized(theme.TARGET + 2) if buttons else None
    return Column(_banner(game), middle, below, gap=5)


def _banner(game: LiveGame[State]) -> Child:
    state, shown = game.state, game.situation.instructions[: 1 if game.is_flat else 2]
    if not shown:
        return None
    text = "\n".join(map(game.spell, shown))
    if state.reprisals:
        return Instruction(text, icons.BETRAYAL, theme.RED)
    if the_boss(state) is not None:
        return Instruction(text, icons.CROWN, game.colour)
    return Instruction(text, icons.CARDBOARD)


def _buttons(game: LiveGame[State]) -> Sequence[Child]:
    state = game.state
    match state.phase:
        case Phase.FIRST_PLAYER:
            return []
        case Phase.CARDS:
            return [opener(game, say("Count my cards"), CardsDialog)]
        case Phase.MOVEMENT:
            return [
                choice_button(game, offers.RECRUITING, idle=state.gangs[state.turn].walked),
                choice_button(game, offers.traction(state)),
                choice_button(game, offers.extra_time(state), name="extra time"),
                fight_button(game),
                opener(game, say("More…"), more_dialog).weighted(0.8),
            ]
    return [*deal_buttons(game), fight_button(game)]


def _untimed(game: LiveGame[State], art: str) -> Element:
    headline = Label(game.spell(game.situation.headline), BOLD.font_size(theme.BANNER))
    if game.is_flat:
        return Panel(
            Row(Art(art, game.colour).sized(150), Column(headline, _reminders(game, 3), gap=2))
        )
    return Panel(Art(art, game.colour), headline.sized(46), _reminders(game, 3), gap=4)


def _timed(game: LiveGame[State]) -> Element:
    state, timer = game.state, game.table.timer
    is_moving = state.phase is Phase.MOVEMENT
    glass = state.options.movement_seconds if is_moving else state.options.schemes_seconds // 2
    clock = Timer(timer, game.table.toggle_timer, glass)
    style = BOLD.font_size(theme.LARGE).left
    hint = timer_hint(timer) if timer.paused or not timer.left else ""
    badge = game.badges[state.turn] if is_moving else None
    heading = Heading(game.spell(game.situation.headline), "", style, badge)
    alarm = Label(hint, BOLD.font_size(theme.LARGE).inked(timer_colour(timer) or theme.INK))
    note = alarm.fitted() if hint else _reminders(game, 1 if is_moving else 3)
    points = _points(game) if is_moving else None
    if game.is_flat:
        side = Column(heading, Element(note), points, gap=0)
        return Panel(Row(clock, side.weighted(1.3)), outline=timer_colour(timer), padding=6)
    return Panel(heading, clock, note, points, outline=timer_colour(timer), gap=2, padding=8)


def _points(game: LiveGame[State]) -> Element:
    """Counting them is optional."""
    left = say_n("{n} point", "{n} points", game.state.gangs[game.turn].points)
    keypad = partial(correct, game, "points", game.turn)
    figure = Figure("points", left, keypad, BOLD.font_size(theme.TITLE).left)
    return Row(figure, choice_button(game, offers.WALK).sized(130)).sized(theme.TARGET)


def _reminders(game: LiveGame[State], most: int) -> Child:
    """In whatever room the banner leaves."""
    now = game.situation
    most = min(most, 2 if game.is_flat else 3) - max(0, len(now.instructions) - (not game.is_flat))
    if not (shown := now.reminders[: max(0, most)]):
        return None
    style = PLAIN.font_size(theme.BODY - 1).inked(game.colour)
    return Label("\n".join(map(game.spell, shown)), style).fitted()


def _places(game: LiveGame[State]) -> Element:
    """In the order in which they are robbed."""
    van = game.state.van
    roll = None if van.squares or van.robbed else choice_button(game, offers.roll_van(game.state))
    attack = _Place(game, "van", say("Robbed") if van.robbed else say("Rob the van"), VanDialog)
    stack = Row if game.is_flat else Column
    the_van = stack(attack, roll and roll.sized(140 if game.is_flat else theme.TARGET), gap=4)
    return Row(
        _Place(game, "bank", say("A heist"), HeistDialog),
        the_van.weighted(1.8 if game.is_flat else 1) if game.state.options.van else None,
        _Place(game, "base", say("A raid"), RaidDialog),
        gap=4,
    )


class _Place(Control):
    def __init__(
        self,
        game: LiveGame[State],
        art: str,
        text: Text,
        dialog: Callable[[LiveGame[State]], Dialog],
    ) -> None:
        super().__init__(art, lambda: game.open(dialog(game)))
        self.text, self._colour = text, game.colour

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.control, theme.RADIUS + 2)
        area = area.middle(area.width - 16, min(area.height - 12, 150))
        draw_art(area.cut(bottom=34).inset(8, 2), f"gang/{self.name}", self._colour)
        self.write(area.bottom(30), self.text, BOLD.font_size(theme.LARGE))
