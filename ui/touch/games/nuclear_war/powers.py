"""The powers and their populations."""

from functools import partial

from companion.games.nuclear_war.arsenal import CARRIERS
from companion.games.nuclear_war.cards import card_name
from companion.games.nuclear_war.offers import falls
from companion.games.nuclear_war.state import Power, State
from companion.i18n import Text, say, say_n, signed
from ui.touch import theme
from ui.touch.frame.choices import take
from ui.touch.frame.corrections import correct
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.nuclear_war.census import CensusDialog
from ui.touch.kit.controls import Button, Figure
from ui.touch.kit.layout import Element, Panel, Row, grid
from ui.touch.kit.lettering import NUMBER
from ui.touch.kit.seats import SeatButton

_SHORT_NAME = 10


def powers(game: LiveGame[State]) -> list[Element]:
    tiles = [game.facing(seat, _power(game, seat)) for seat in range(len(game.names))]
    rows = grid(tiles, 2, {2: 84, 3: 66, 4: 66}.get(len(tiles), 50), gap=6)
    return rows[::-1] if game.is_flat else rows


def _power(game: LiveGame[State], seat: int) -> Element:
    state = game.state
    power = state.powers[seat]
    count = partial(game.open, CensusDialog(game, seat), seat)
    tapped = count if state.uncounted else partial(game.take_turn, seat)
    player = SeatButton(game.badges[seat], tapped, note=_note(game, seat, power), bare=True)
    figure: Element | None
    if state.uncounted:
        figure = Figure(f"population {seat}", str(power.population or "?"), count)
    elif power.population is not None:
        style = NUMBER.font_size(theme.HEADLINE).inked(theme.MUTED if power.out else theme.INK)
        figure = Figure(
            f"population {seat}",
            str(power.population),
            partial(correct, game, "population", seat),
            style,
        )
    else:
        fall = partial(take, game, falls(seat), seat)
        figure = (
            None
            if power.out
            else Button(
                "",
                fall,
                name=f"fall {seat}",
                icon="\U000f068c",
                ground=theme.faded(theme.palette.panel, 0),
            )
        )
    outline = game.badges[seat].colour if seat == state.actor else None
    if state.strike and seat == state.strike.target:
        outline = theme.RED
    roomy = max(map(len, game.names)) <= _SHORT_NAME
    row = Row(
        player,
        figure and figure.sized(72 if roomy else 50),
        Element().sized(6 if roomy else 2),
        gap=0,
    )
    return Panel(row, outline=outline, padding=0)


def _note(game: LiveGame[State], seat: int, power: Power) -> Text:
    if power.population is not None and (change := game.change(game.track("population", seat))):
        return f"{signed(change)} M"
    if power.out:
        return say("retaliates") if seat in game.state.avengers else say("eliminated")
    if power.lost_turns:
        return say_n("misses {n} turn", "misses {n} turns", power.lost_turns)
    # There is room for one of these. The others are a tap away, in Attack and in Face up.
    deterrents = f"({'+'.join(map(card_name, power.deterrents))})" if power.deterrents else ""
    if power.bomber:
        return f"B-70, {power.bomber} Mt"
    return CARRIERS[power.face_up].name if power.face_up else deterrents
