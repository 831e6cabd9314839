"""La guerre nucléaire on a page: what it says to one power, and what it shows of them all."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec.structs import replace

from companion.engine.pictures import Wedge, Wheel
from companion.engine.situation import Prompt
from companion.engine.spinner import resting_angle, sector_of
from companion.games.nuclear_war.arsenal import CARRIERS
from companion.games.nuclear_war.attacks import backfires, ends_the_world
from companion.games.nuclear_war.cards import card_name
from companion.games.nuclear_war.fallout import Sector
from companion.games.nuclear_war.situation import payload
from companion.games.nuclear_war.state import CARDS_DEALT, State, Strike
from companion.i18n import Message, Text, dotted, say, say_n, signed

Holding: TypeAlias = Literal["bomber", "missile", "lost turns", "deterrents"]


def prompt(state: State, seat: int) -> Prompt:
    millions = state.powers[seat].population
    is_secret = state.keeps_totals_private and millions
    return replace(_asked_of(state, seat), secret=f"{millions} M" if is_secret else "")


def remark(state: State, seat: int) -> Text:
    if seat in state.avengers:
        return say("retaliates")
    if state.powers[seat].out:
        return say("eliminated")
    if state.uncounted:
        return say("to be counted") if seat in state.uncounted else say("counted")
    strike = state.strike
    attack = say("attacks {who}", who=strike.target) if strike and seat == strike.attacker else None
    return dotted(attack, *(text for _, text in on_the_table(state, seat)))


def on_the_table(state: State, seat: int) -> Iterator[tuple[Holding, Text]]:
    """What lies before a power, for all to see."""
    power = state.powers[seat]
    if power.bomber:
        yield "bomber", say("B-70, {n} Mt left", n=power.bomber)
    elif power.face_up:
        yield "missile", CARRIERS[power.face_up].name
    if power.lost_turns:
        yield "lost turns", say_n("misses {n} turn", "misses {n} turns", power.lost_turns)
    if power.deterrents:
        yield "deterrents", " + ".join(map(card_name, power.deterrents))


def counted_so_far(state: State) -> Message:
    players = len(state.powers)
    counted = players - len(state.uncounted)
    return say_n("{n} of {all} is counted", "{n} of {all} are counted", counted, all=players)


def wheel(state: State) -> Wheel | None:
    """From the launch until the step after the impact."""
    fallout, impact = state.options.fallout, state.impact
    if not (strike := impact.strike if impact else state.strike):
        return None
    wedges = tuple(
        Wedge(
            sector.label,
            sector.percent,
            outcome(state, strike, sector),
            is_dire(state, strike, sector),
        )
        for sector in fallout.sectors
    )
    if impact is None:
        return Wheel(wedges)
    weights = fallout.weights
    return Wheel(wedges, resting_angle(weights, impact.roll), sector_of(weights, impact.roll))


def is_dire(state: State, strike: Strike, sector: Sector) -> bool:
    """The attacker would suffer too."""
    return ends_the_world(state, strike, sector) or backfires(state, strike, sector)


def outcome(state: State, strike: Strike, sector: Sector) -> Text:
    """What this very warhead would do, so that nobody has to add. Nothing, if it is harmless."""
    if ends_the_world(state, strike, sector):
        return say("The end")
    if backfires(state, strike, sector):
        return say("Backfire")
    return (
        ""
        if sector.harmless
        else signed(-state.options.fallout.loss(strike.warhead, sector)) or "0"
    )


def _asked_of(state: State, seat: int) -> Prompt:
    if state.over:
        return Prompt()
    if state.uncounted:
        return _census(state, seat)
    if state.strike:
        return _attack(state.strike, seat)
    if state.avengers[:1] == (seat,):
        return Prompt(say("Your final retaliation"), is_awaited=True)
    if state.begun and not state.avengers and seat == state.turn:
        return Prompt(say("Your turn"), is_awaited=True)
    return Prompt()


def _census(state: State, seat: int) -> Prompt:
    note = counted_so_far(state)
    if seat not in state.uncounted:
        return Prompt(note=note)
    title = say("Add up your {n} population cards", n=CARDS_DEALT[len(state.powers)])
    return Prompt(title, note=note, is_awaited=True)


def _attack(strike: Strike, seat: int) -> Prompt:
    if seat == strike.target:
        title = say("{who} attacks you", who=strike.attacker)
        note = say("You do not intercept.") if strike.unopposed else say("You may intercept.")
        is_awaited = not strike.unopposed
        return Prompt(title, payload(strike), note, is_awaited=is_awaited, says_it_all=True)
    if seat == strike.attacker:
        note = (
            say("{who} does not intercept.")
            if strike.unopposed
            else say("{who} may still intercept.")
        )
        title = say("You attack {who}", who=strike.target)
        note = note.given(who=strike.target)
        return Prompt(title, payload(strike), note, is_awaited=True, says_it_all=True)
    title = say("{who} attacks {whom}", who=strike.attacker, whom=strike.target)
    return Prompt(title, payload(strike))
