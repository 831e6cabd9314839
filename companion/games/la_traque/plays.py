"""Captures, objectives, Destin and powers."""

from companion.engine.cues import Cue
from companion.engine.rules import Report, check_name, with_item
from companion.games.la_traque import ambitions, gains
from companion.games.la_traque.actions import (
    Act,
    Capture,
    CardEffect,
    Destiny,
    ListPower,
    Objective,
    Outcome,
    UsePower,
)
from companion.games.la_traque.state import (
    CATEGORIES,
    INFLUENCES,
    MARKERS,
    TRIBUNAL_STEP,
    Gain,
    Power,
    State,
)
from companion.i18n import Message, Refusal, joined, say, say_n, signed

MOST_POWERS = 12

RESULTS: dict[Outcome, Message] = {"success": say("Success"), "triumph": say("Triumph")}


def act(state: State, action: Act, seat: int, report: Report) -> State:
    report.tell(say("{who} takes an action", who=seat))
    return state


def capture(state: State, action: Capture, seat: int, report: Report) -> State:
    track = action.track if action.category == "collaborator" else action.category
    if track is None or action.track not in (None, track):
        raise Refusal(say("A collaborator, and no other fugitive, gives a choice of one track."))
    gain = Gain().but(**{track: action.level})
    line = say(
        "{who} captures: {category}, {what}",
        who=seat,
        category=CATEGORIES[action.category],
        what=gains.describe(gain),
    )
    report.tell(line, Cue.SUCCESS)
    state = gains.collect(state, seat, gain, report)
    state = _owe(state, seat, -action.granted)
    faction = state.players[seat].faction
    if not action.ambition or not state.players[seat].advances_by_captures:
        return state
    earns_tribunal = 0 < TRIBUNAL_STEP - state.players[seat].ambition <= action.level
    if faction == "tzaar" and earns_tribunal:
        state = state.with_player(seat, tribunal_in_reserve=True)
    return ambitions.advance(
        state, seat, track if faction == "reseau" else "ambition", action.level, report
    )


def objective(state: State, action: Objective, seat: int, report: Report) -> State:
    _check_objective(state, action, seat)
    gain = Gain(action.points, -action.military, -action.science, -action.politics)
    title = RESULTS[action.outcome] if action.outcome else say("objective")
    if action.name:
        title = say("{name} ({result})", name=action.name, result=title)
    what = _yield_of(action, gain)
    report.tell(say("{who}, {title}: {what}", who=seat, title=title, what=what), Cue.MONEY)
    player = state.players[seat]
    completed = (*player.completed, action.name) if action.name else player.completed
    state = state.with_player(seat, objectives=max(0, player.objectives - 1), completed=completed)
    state = gains.collect(_owe(state, seat, action.captures), seat, gain, report)
    if action.marker:
        return ambitions.place_marker(state, seat, action.marker, report)
    return (
        ambitions.advance(state, seat, "ambition", action.apollo, report)
        if action.apollo
        else state
    )


def card_effect(state: State, action: CardEffect, seat: int, report: Report) -> State:
    if not action.gain.changes():
        raise Refusal(say("Move at least one track."))
    report.tell(say("{who}, by a card: {what}", who=seat, what=gains.describe(action.gain)))
    return gains.collect(_owe(state, seat, action.captures), seat, action.gain, report)


def destiny(state: State, action: Destiny, seat: int, report: Report) -> State:
    player = state.players[seat]
    if player.destiny_spent:
        raise Refusal(say("{who} has already spent the Destiny token.", who=seat))
    line = say_n(
        "Destiny: {who} draws {n} objective, and shuffles the old one back",
        "Destiny: {who} draws {n} objectives, and shuffles the old ones back",
        player.objectives,
        who=seat,
    )
    report.tell(line)
    return state.with_player(seat, destiny_spent=True).but(prompts=(line,))


def list_power(state: State, action: ListPower, seat: int, report: Report) -> State:
    check_name(action.name)
    powers = state.players[seat].powers
    if len(powers) == MOST_POWERS:
        raise Refusal(say("No more than {most} powers can be listed.", most=MOST_POWERS))
    report.tell(say("{who} has a recurring power: {name}", who=seat, name=action.name))
    return state.with_player(seat, powers=(*powers, Power(action.name)))


def use_power(state: State, action: UsePower, seat: int, report: Report) -> State:
    powers = state.players[seat].powers
    if not 0 <= action.power < len(powers):
        raise Refusal(say("{who} has no such power.", who=seat))
    power = powers[action.power]
    if power.used:
        raise Refusal(say("{name} has already been used this round.", name=power.name))
    report.tell(say("{who} uses {name}", who=seat, name=power.name))
    return state.with_player(seat, powers=with_item(powers, action.power, power.but(used=True)))


def _yield_of(action: Objective, gain: Gain) -> Message:
    parts = [gains.describe(gain)] if gain.changes() else []
    if action.apollo:
        apollo = ambitions.AMBITIONS["usa"]
        parts.append(say("{amount} {track}", amount=signed(action.apollo), track=apollo))
    if action.marker:
        parts.append(MARKERS[action.marker])
    if action.captures:
        parts.append(say("a capture"))
    return joined(parts) if parts else say("no track moves")


def _check_objective(state: State, action: Objective, seat: int) -> None:
    player = state.players[seat]
    if action.name is not None:
        check_name(action.name)
    for track, label in INFLUENCES.items():
        cost, held = getattr(action, track), getattr(player, track)
        if cost > held:
            raise Refusal(
                say(
                    "{track}: this costs {cost}, and {who} has {held}.",
                    track=label,
                    cost=cost,
                    who=seat,
                    held=held,
                )
            )
    if (action.apollo and player.faction != "usa") or (action.marker and player.faction != "cccp"):
        raise Refusal(say("Apollo symbols are the USA’s, and revolution markers the CCCP’s."))


def _owe(state: State, seat: int, captures: int) -> State:
    owed = max(0, state.players[seat].captures_owed + captures)
    return state.with_player(seat, captures_owed=owed)
