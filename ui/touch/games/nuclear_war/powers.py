"""The powers and their populations."""

from functools import partial

from companion.games.nuclear_war.actions import Fall
from companion.games.nuclear_war.arsenal import CARRIERS
from companion.games.nuclear_war.cards import card_name
from companion.games.nuclear_war.state import Power
from companion.i18n import Text, say, say_n, signed
from ui.touch import theme
from ui.touch.frame.board import Offer
from ui.touch.games.nuclear_war.census import CensusDialog
from ui.touch.games.nuclear_war.dialogs import War
from ui.touch.kit.controls import Button, Figure
from ui.touch.kit.layout import Element, Panel, Row, grid
from ui.touch.kit.lettering import NUMBER
from ui.touch.kit.seats import SeatButton

_SHORT_NAME = 10


def powers(board: War) -> list[Element]:
    tiles = [board.facing(seat, _power(board, seat)) for seat in range(len(board.names))]
    rows = grid(tiles, 2, {2: 84, 3: 66, 4: 66}.get(len(tiles), 50), gap=6)
    return rows[::-1] if board.shell.settings.current.flat else rows


def _power(board: War, seat: int) -> Element:
    state = board.state
    power = state.powers[seat]
    count = partial(board.open, CensusDialog(board, seat), seat)
    tapped = count if state.uncounted else partial(board.take_turn, seat)
    player = SeatButton(
        seat, board.names[seat], tapped, note=_note(board, seat, power), ground=None
    )
    figure: Element | None
    if state.uncounted:
        figure = Figure(f"population {seat}", str(power.population or "?"), count)
    elif power.population is not None:
        style = NUMBER.font_size(46).inked(theme.MUTED if power.out else theme.INK)
        figure = Figure(
            f"population {seat}",
            str(power.population),
            partial(board.correct, "population", seat),
            style,
        )
    else:
        fall = partial(_declare_fall, board, seat)
        figure = (
            None
            if power.out
            else Button("", fall, name=f"fall {seat}", icon="☠", ground=theme.faded(theme.PANEL, 0))
        )
    outline = theme.SEATS[seat].colour if seat == state.actor else None
    if state.strike and seat == state.strike.target:
        outline = theme.RED
    roomy = max(map(len, board.names)) <= _SHORT_NAME
    row = Row(
        player,
        figure and figure.sized(72 if roomy else 50),
        Element().sized(6 if roomy else 2),
        gap=0,
    )
    return Panel(row, outline=outline, padding=0)


def _note(board: War, seat: int, power: Power) -> Text:
    if power.population is not None and (change := board.change(board.track("population", seat))):
        return f"{signed(change)} M"
    if power.out:
        return say("retaliates") if seat in board.state.avengers else say("eliminated")
    if power.lost_turns:
        return say_n("misses {n} turn", "misses {n} turns", power.lost_turns)
    # There is room for one of these. The others are a tap away, in Attack and in Face up.
    deterrents = f"({'+'.join(map(card_name, power.deterrents))})" if power.deterrents else ""
    if power.bomber:
        return f"B-70, {power.bomber} Mt"
    return CARRIERS[power.face_up].name if power.face_up else deterrents


def _declare_fall(board: War, seat: int) -> None:
    offers: list[Offer] = [
        (say("A weapon or a secret"), say("final retaliation"), Fall("force", seat=seat)),
        (say("Propaganda"), say("no retaliation"), Fall("propaganda", seat=seat)),
    ]
    board.offer(board.spell(say("{who} is wiped out by", who=seat)), offers, seat=seat)
