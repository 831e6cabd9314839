"""The large panel on the left: what the table does now, and what it should not forget."""

from collections.abc import Sequence

from companion.chance import throw
from companion.games.gang.actions import MoveVan, SkipSchemes
from companion.games.gang.deals import reprisal
from companion.games.gang.leaders import NAMES
from companion.games.gang.money import money
from companion.games.gang.state import GOAL, LEAD, Phase, State
from companion.games.gang.turns import the_boss
from companion.i18n import Message, Text, say, say_n
from ui.touch import theme
from ui.touch.games.gang.cards import CardsDialog
from ui.touch.games.gang.common import GangTable, powers
from ui.touch.games.gang.crews import HeistDialog, RaidDialog
from ui.touch.games.gang.heist import heist_panel
from ui.touch.games.gang.movement import movement_buttons
from ui.touch.games.gang.others import usual_buttons
from ui.touch.games.gang.van import VanDialog
from ui.touch.kit.controls import Button
from ui.touch.kit.hourglass import Timer, timer_colour, timer_hint
from ui.touch.kit.labels import Heading, Label
from ui.touch.kit.layout import Child, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.seats import seat_heading

_FOUR_CARDS = say("Everyone discards down to 4 Super Trick cards.")


def phase_panel(board: GangTable) -> Element:
    if board.state.heists:
        return heist_panel(board)
    return {
        Phase.FIRST_PLAYER: _first_player,
        Phase.SCHEMES: _schemes,
        Phase.MOVEMENT: _movement,
        Phase.HEISTS: _heists,
        Phase.VAN: _van,
        Phase.RAIDS: _raids,
        Phase.CARDS: _cards,
    }[board.state.phase](board)


def _first_player(board: GangTable) -> Element:
    state = board.state
    reminders = powers(state, "monmon", "riton", "pierrot")
    if not state.has_first_player:
        return _panel(board, say("Who starts?"), say("Draw lots, or tap a gang."), reminders, [])
    skip = Button(say("Nobody in a café"), board.plays(SkipSchemes()), note=say("skip the schemes"))
    text = say("takes the marker and starts each phase. Play goes clockwise.")
    return _panel(
        board, board.names[state.first], text, reminders, [skip] if state.round > 1 else []
    )


def _schemes(board: GangTable) -> Element:
    heading = Heading(say("For gangs in a café"), _hint(board), BOLD.left)
    ending = say("At the end, discard down to 4 Super Trick cards.")
    trading = say("Cards and money change hands only within one café.")
    return _timed(board, heading, None, [trading, ending], usual_buttons(board)[:2])


def _movement(board: GangTable) -> Element:
    state = board.state
    gang, name = state.gangs[state.turn], board.names[state.turn]
    title = f"{name} · {NAMES[gang.leader]}" if state.options.powers and len(name) < 10 else name
    heading = seat_heading(state.turn, title, _hint(board), theme.BODY)
    points = say_n("{n} movement point", "{n} movement points", gang.points)
    below = Label(points, PLAIN.font_size(theme.LARGE)).sized(30)
    return _timed(board, heading, below, _movement_reminders(state), movement_buttons(board))


def _movement_reminders(state: State) -> list[Message]:
    gang = state.gangs[state.turn]
    reminders = []
    if state.round > 1 and not any(each.moved for each in state.gangs):
        reminders.append(_FOUR_CARDS)
    if gang.loot:
        reminders.append(
            say(
                "{amount} is not home: tap the money once it is. Bank loot needs a Traction.",
                amount=money(gang.loot),
            )
        )
    moko = state.seat_of("moko")
    if moko is not None and moko != state.turn and not state.gangs[moko].power_used:
        reminders += powers(state, "moko")
    return reminders[:2] or [say("Recruit first, then move: 1 point a square.")]


def _heists(board: GangTable) -> Element:
    text = say(
        "Three pawns in a bank, of any colours, take a brick each. The larger heist goes first."
    )
    rob = Button(say("A heist"), lambda: board.open(HeistDialog(board)), fill=theme.INK)
    return _panel(
        board, say("Heists"), text, powers(board.state, "gros"), [rob, *usual_buttons(board)]
    )


def _van(board: GangTable) -> Element:
    state, van = board.state, board.state.van
    title: Text = say("The van goes on") if van.on_the_road else say("The van leaves the car park")
    if van.squares:
        title = say("{n} squares", n=van.squares)
    text = say(
        "{who} drives it, and may not attack. A pawn that it passes may use a Sten; "
        "one that it stops on, a Colt too.",
        who=state.first,
    )
    if van.robbed:
        after = say("The loot must be carried home. The van goes back to the car park.")
        return _panel(board, say("The van is robbed"), after, [], usual_buttons(board))
    roll = Button(say("Roll 2 dice"), lambda: board.play(MoveVan(throw(2))), fill=theme.INK)
    rob = Button(say("Attack it"), lambda: board.open(VanDialog(board)), fill=theme.INK)
    return _panel(
        board, title, text, [], [None if van.squares else roll, rob, usual_buttons(board)[-1]]
    )


def _raids(board: GangTable) -> Element:
    state = board.state
    text = say(
        "Three pawns in a rival’s base attack it, and men back from a heist defend. "
        "If no defender is left, each attacker takes a brick."
    )
    reminders = powers(state, "mammouth")
    if (boss := the_boss(state)) is not None:
        reminders.append(say("{who} wins, unless a raid changes that.", who=boss))
    elif max(gang.thunes for gang in state.gangs) >= GOAL:
        reminders.append(say("Victory also takes a lead of {amount}.", amount=money(LEAD)))
    raid = Button(say("A base falls"), lambda: board.open(RaidDialog(board)), fill=theme.INK)
    return _panel(board, say("Base raids"), text, reminders, [raid, *usual_buttons(board)])


def _cards(board: GangTable) -> Element:
    text = say(
        "From {who}, clockwise: choose a Trick card for each pawn in a hotel, "
        "and a Super Trick for every 3 pawns in one café.",
        who=board.state.first,
    )
    piles = say("Played cards return to the piles. If one runs out, nothing is owed.")
    stens = say("Stens in play are discarded. Keep 4 Super Tricks at most.")
    count = Button(say("Count my cards"), lambda: board.open(CardsDialog(board)))
    return _panel(board, say("Cards"), text, [piles, stens], [count])


def _panel(
    board: GangTable, title: Text, text: Message, reminders: list[Message], buttons: Sequence[Child]
) -> Element:
    return Panel(
        Label(title, BOLD.font_size(44)).weighted(0.8),
        Label(board.spell(text), CAPTION.font_size(20)),
        _reminders(board, reminders, 66),
        Row(*buttons, gap=6).sized(theme.BAR) if buttons else None,
        gap=4,
    )


def _hint(board: GangTable) -> Text:
    """The end of the time is said in large, under the digits."""
    return timer_hint(board.table.timer) if board.table.timer.left else ""


def _timed(
    board: GangTable,
    heading: Element,
    below: Child,
    reminders: list[Message],
    buttons: Sequence[Child],
) -> Element:
    timer = board.table.timer
    options = board.state.options
    moving = board.state.phase is Phase.MOVEMENT
    glass = options.movement_seconds if moving else options.schemes_seconds // 2
    if not timer.left:
        below = Label(timer_hint(timer), BOLD.font_size(32).inked(theme.RED)).sized(40)
    return Panel(
        heading.sized(24),
        Timer(timer, board.toggle_timer, glass, below),
        _reminders(board, reminders, 38),
        Row(*buttons, gap=6).sized(theme.BAR - 4),
        outline=timer_colour(timer),
        gap=4,
    )


def _reminders(board: GangTable, reminders: list[Message], height: float) -> Child:
    """A reprisal that is due comes before anything else."""
    due = [reprisal(betrayal) for betrayal in board.state.reprisals[-int(height / 19) :]]
    text = "\n".join(map(board.spell, due or reminders))
    style = BOLD.inked(theme.RED) if due else PLAIN.inked(theme.AMBER)
    return Label(text, style.font_size(17)).sized(height)
