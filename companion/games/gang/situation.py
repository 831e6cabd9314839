"""Where a game of Le Gang stands: what the table does now, and what it should not forget."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.situation import Situation
from companion.games.gang.deals import reprisal
from companion.games.gang.heists import cars
from companion.games.gang.leaders import POWERS, Leader
from companion.games.gang.money import money
from companion.games.gang.state import GOAL, LEAD, Heist, Phase, State
from companion.games.gang.turns import the_boss
from companion.i18n import Message, Text, say, say_n

PHASES = {
    Phase.FIRST_PLAYER: say("First player"),
    Phase.SCHEMES: say("Schemes"),
    Phase.MOVEMENT: say("Movement"),
    Phase.HEISTS: say("Heists"),
    Phase.VAN: say("Van"),
    Phase.RAIDS: say("Raids"),
    Phase.CARDS: say("Cards"),
}
_FOUR_CARDS = say("Everyone discards down to 4 Super Trick cards.")


def situation(state: State) -> Situation:
    headline, instruction, reminders = briefing(state)
    if state.heists:
        headline = say("Heist: {amount}", amount=money(state.heists[0].loot))
    return Situation(
        say("Turn {n} · money in bricks", n=state.round),
        headline,
        (*map(reprisal, state.reprisals), *filter(None, [instruction])),
        tuple(reminders),
    )


def summary(state: State) -> Message:
    richest = max(range(len(state.gangs)), key=lambda seat: state.gangs[seat].thunes)
    line = say("Turn {n} · {phase} · {who} has {amount}", n=state.round, phase=PHASES[state.phase])
    if state.winner is not None:
        line = say("{who} is the Boss, with {amount}")
    return line.given(who=richest, amount=money(state.gangs[richest].thunes))


def powers(state: State, *leaders: Leader) -> list[Message]:
    """The reminders of those of these leaders who are in play."""
    seats = {leader: state.seat_of(leader) for leader in leaders}
    return [POWERS[leader].given(who=seat) for leader, seat in seats.items() if seat is not None]


def crew_status(heist: Heist, seat: int) -> Text:
    if seat in heist.gone:
        return say("has driven off")
    if not heist.pawns[seat]:
        return say("no man left")
    if heist.sealed:
        return say("still to give orders") if seat in heist.awaited else say("orders sealed")
    if shots := heist.shots_at(seat):
        return say_n("{n} bullet to dodge", "{n} bullets to dodge", shots)
    men = say_n("{n} man", "{n} men", heist.pawns[seat])
    return say(
        "{first}, {second}",
        first=men,
        second=say_n("{n} Traction", "{n} Tractions", cars(heist.pawns[seat])),
    )


class Briefing(NamedTuple):
    headline: Message
    instruction: Message | None
    reminders: Sequence[Message] = ()


def briefing(state: State) -> Briefing:
    return _BRIEFINGS[state.phase](state)


def _first_player(state: State) -> Briefing:
    reminders = powers(state, "monmon", "riton", "pierrot")
    if not state.has_first_player:
        return Briefing(say("Who starts?"), say("Draw lots, or tap a gang."), reminders)
    text = say("takes the marker and starts each phase. Play goes clockwise.")
    return Briefing(say("{who}", who=state.first), text, reminders)


def _schemes(state: State) -> Briefing:
    trading = say("Cards and money change hands only within one café.")
    ending = say("At the end, discard down to 4 Super Trick cards.")
    return Briefing(say("For gangs in a café"), None, [trading, ending])


def _movement(state: State) -> Briefing:
    return Briefing(say("{who} to move", who=state.turn), None, _movement_reminders(state))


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


def _heists(state: State) -> Briefing:
    text = say(
        "Three pawns in a bank, of any colours, take a brick each. The larger heist goes first."
    )
    return Briefing(say("Heists"), text, powers(state, "gros"))


def _van(state: State) -> Briefing:
    van = state.van
    if van.robbed:
        after = say("The loot must be carried home. The van goes back to the car park.")
        return Briefing(say("The van is robbed"), after)
    title = say("The van goes on") if van.on_the_road else say("The van leaves the car park")
    text = say(
        "{who} drives it, and may not attack. A pawn that it passes may use a Sten; "
        "one that it stops on, a Colt too.",
        who=state.first,
    )
    return Briefing(say("{n} squares", n=van.squares) if van.squares else title, text)


def _raids(state: State) -> Briefing:
    text = say(
        "Three pawns in a rival’s base attack it, and men back from a heist defend. "
        "If no defender is left, each attacker takes a brick."
    )
    reminders = powers(state, "mammouth")
    if (boss := the_boss(state)) is not None:
        reminders.append(say("{who} wins, unless a raid changes that.", who=boss))
    elif max(gang.thunes for gang in state.gangs) >= GOAL:
        reminders.append(say("Victory also takes a lead of {amount}.", amount=money(LEAD)))
    return Briefing(say("Base raids"), text, reminders)


def _cards(state: State) -> Briefing:
    text = say(
        "From {who}, clockwise: choose a Trick card for each pawn in a hotel, "
        "and a Super Trick for every 3 pawns in one café.",
        who=state.first,
    )
    piles = say("Played cards return to the piles. If one runs out, nothing is owed.")
    stens = say("Stens in play are discarded. Keep 4 Super Tricks at most.")
    return Briefing(say("Cards"), text, [piles, stens])


_BRIEFINGS = {
    Phase.FIRST_PLAYER: _first_player,
    Phase.SCHEMES: _schemes,
    Phase.MOVEMENT: _movement,
    Phase.HEISTS: _heists,
    Phase.VAN: _van,
    Phase.RAIDS: _raids,
    Phase.CARDS: _cards,
}
