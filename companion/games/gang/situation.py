"""Where a game of Le Gang stands: what the table does now, and what it should not forget."""

from collections.abc import Iterator

from companion.engine.situation import Situation
from companion.games.gang.deals import PROPOSES, reprisal
from companion.games.gang.fight_state import Fight, Heist
from companion.games.gang.leaders import POWERS, Leader
from companion.games.gang.lessons import lesson
from companion.games.gang.money import money
from companion.games.gang.pages import sealed_so_far
from companion.games.gang.state import FOURTH_PHASE, Phase, State
from companion.games.gang.victory import contenders, still_needed, the_boss
from companion.i18n import Message, Text, dotted, say, say_n

PHASES = {
    Phase.FIRST_PLAYER: say("First player"),
    Phase.SCHEMES: say("Schemes"),
    Phase.MOVEMENT: say("Movement"),
    **dict.fromkeys(FOURTH_PHASE, say("Heists and raids")),
    Phase.CARDS: say("Cards"),
}
_CARDS_DUE = say("Choose a Trick for each pawn in a hotel, and a Super Trick for 3 in one café.")


def situation(state: State) -> Situation:
    boss, fight = the_boss(state), state.fight
    return Situation(
        _phase(state, boss),
        _stakes(fight) if fight else _headline(state),
        tuple(_in_a_fight(state, fight) if fight else _instructions(state, boss)),
        tuple(powers(state, "mammouth") if fight else _reminders(state)),
        lesson(state),
        is_urgent=boss is not None,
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


def _phase(state: State, boss: int | None) -> Text:
    if fight := state.fight:
        name = say("Heist, round {n}") if isinstance(fight, Heist) else say("Fight, round {n}")
        now = name.given(n=fight.round)
    else:
        now = say("Turn {n} · {phase}", n=state.round, phase=PHASES[state.phase])
    if boss is not None:
        return dotted(now, say("{who} is about to win", who=boss))
    if state.heists[1:]:
        return dotted(now, say("then {amount}", amount=money(state.heists[1].loot)))
    return now if fight else dotted(now, say("money in bricks"))


def _stakes(fight: Fight) -> Message:
    if isinstance(fight, Heist):
        return money(fight.loot)
    return say("Fight") if fight.base is None else say("Raid")


def _headline(state: State) -> Message:
    match state.phase:
        case Phase.FIRST_PLAYER if state.has_first_player:
            return say("{who} starts", who=state.first)
        case Phase.FIRST_PLAYER:
            return say("Who starts?")
        case Phase.SCHEMES:
            return say("For gangs in a café")
        case Phase.MOVEMENT:
            return say("{who} to move", who=state.turn)
    return PHASES[state.phase]


def _instructions(state: State, boss: int | None) -> Iterator[Message]:
    yield from map(reprisal, reversed(state.reprisals))
    if boss is not None:
        yield say("{who} wins when the raids end, unless that lead is lost.", who=boss)
    if state.chore:
        yield state.chore
    elif state.phase is Phase.CARDS:
        yield _CARDS_DUE
    elif state.phase is Phase.FIRST_PLAYER and state.has_first_player:
        yield say("Give the first-player marker to {who}.", who=state.first)


def _in_a_fight(state: State, fight: Fight) -> Iterator[Message]:
    if not (fight.revealed or fight.fallen or fight.gone):
        yield from map(reprisal, reversed(state.reprisals))
    if state.chore:
        yield state.chore
    if fight.in_the_air:
        yield _under_fire(fight)
    elif not fight.inside and fight.fallen and not fight.gone:
        yield say("Nobody is left standing.")
    elif fight.base_has_fallen:
        yield say("No defender is left: the base falls.")
    elif isinstance(fight, Heist) and fight.sealed:
        yield sealed_so_far(fight)
    elif len(fight.inside) < 2:
        yield say("The shooting is over.")
    elif isinstance(fight, Heist):
        yield say("Write your orders, or share out.")
    elif fight.dodger is not None and fight.dodger in fight.inside:
        yield say("{who} may fire back, or talk.", who=fight.dodger)
    else:
        yield say("Fire, one card a man, or end the fight.")


def _under_fire(fight: Fight) -> Message:
    targets = list(filter(fight.bullets_at, fight.crew))
    if runners := list(filter(fight.is_cornered, targets)):
        return say("{who}: dodge and stay, or be hit and flee.", who=runners[0])
    if len(targets) == 1:
        return say_n(
            "{who}: dodge {n} bullet, or fall.",
            "{who}: dodge {n} bullets, or fall.",
            fight.in_the_air,
            who=targets[0],
        )
    return say_n(
        "{n} bullet: dodge it, or a man falls.",
        "{n} bullets: dodge each, or men fall.",
        fight.in_the_air,
    )


def _reminders(state: State) -> Iterator[Message]:
    """The most pressing first, since a screen may have room for only one."""
    for suitor, other in state.proposals[-1:]:
        yield PROPOSES.given(who=suitor, whom=other)
    for seat in contenders(state)[:1]:
        if needed := still_needed(state, seat):
            yield say("{who} is {amount} from victory.", who=seat, amount=money(needed))
    match state.phase:
        case Phase.FIRST_PLAYER:
            if not state.has_first_player:
                yield say("Draw lots, or choose a gang.")
            yield from powers(state, "monmon", "riton", "pierrot")
        case Phase.SCHEMES:
            yield from powers(state, "monmon", "riton")
            yield say("Cards and money change hands only within one café.")
        case Phase.MOVEMENT:
            yield from _while_moving(state)
        case Phase.CARDS:
            yield say("{who} chooses first. An empty pile owes nothing.", who=state.first)
            yield say("Stens in play are discarded. Keep 4 Super Tricks at most.")
        case _:
            yield from powers(state, "gros")


def _while_moving(state: State) -> Iterator[Message]:
    if state.round > 1 and not any(each.moved for each in state.gangs):
        yield say("Everyone discards down to 4 Super Trick cards.")
    if loot := state.gangs[state.turn].loot:
        yield say("{amount} is not home: tap the gang once it is.", amount=money(loot))
    if state.has_a_free_sten(state.turn):
        yield from powers(state, "pierrot")
    moko = state.seat_of("moko")
    if moko is not None and moko != state.turn and not state.gangs[moko].power_used:
        yield from powers(state, "moko")
    yield say("Recruit first, then move: 1 point a square.")
