"""The rules of Le Gang: which action belongs to which phase, the tracks and the sand timer."""

from collections.abc import Callable, Iterator
from typing import Any

from companion.engine.rules import Action, Report, Rules, Standing, TakeTurn, TimeLimit, Track
from companion.games.gang import actions, deals, fights, heists, movement, raids, turns
from companion.games.gang.deck import DECK
from companion.games.gang.money import NOTE
from companion.games.gang.state import Options, Phase, Source, State, opening
from companion.i18n import Message, Refusal, say

LOOT: dict[Source, Message] = {"bank": say("Loot left in a bank"), "van": say("Loot from the van")}

# None is any phase: the companion cannot see who is in which café, nor who is fighting.
_PLAYS: dict[type[Action], tuple[Callable[[State, Any, int, Report], State], Phase | None]] = {
    actions.Next: (turns.advance, None),
    TakeTurn: (turns.take_turn, None),
    actions.DrawFirst: (turns.draw_first, Phase.FIRST_PLAYER),
    actions.SkipSchemes: (turns.skip_schemes, Phase.FIRST_PLAYER),
    actions.Pay: (deals.pay, None),
    actions.Ally: (deals.ally, None),
    actions.EndAlliance: (deals.end_alliance, None),
    actions.Betray: (deals.betray, None),
    actions.BringHome: (deals.bring_home, None),
    actions.Steal: (deals.steal, None),
    actions.Walk: (movement.walk, Phase.MOVEMENT),
    actions.Traction: (movement.traction, Phase.MOVEMENT),
    actions.Recruit: (movement.recruit, Phase.MOVEMENT),
    actions.ExtraTime: (movement.extra_time, Phase.MOVEMENT),
    actions.ShareHotel: (movement.share_hotel, Phase.MOVEMENT),
    actions.Rob: (heists.rob, Phase.HEISTS),
    actions.GiveOrders: (heists.give_orders, Phase.HEISTS),
    actions.Reveal: (heists.reveal, Phase.HEISTS),
    actions.Escape: (heists.escape, Phase.HEISTS),
    actions.Casualty: (heists.casualty, Phase.HEISTS),
    actions.Share: (heists.share, Phase.HEISTS),
    actions.CallOff: (heists.call_off, Phase.HEISTS),
    actions.MoveVan: (raids.move_van, Phase.VAN),
    actions.RobVan: (raids.rob_van, Phase.VAN),
    actions.Raid: (raids.raid, Phase.RAIDS),
    actions.DrawSten: (fights.draw_sten, None),
    actions.Burst: (fights.burst, None),
    actions.Roulette: (fights.roulette, None),
    actions.UsePower: (fights.use_power, None),
}

_NOT_NOW = {
    Phase.FIRST_PLAYER: say("That belongs to the start of a turn."),
    Phase.MOVEMENT: say("That belongs to the movement phase."),
    Phase.HEISTS: say("Heists come after everyone has moved."),
    Phase.VAN: say("The van, if it is in play, comes after the heists."),
    Phase.RAIDS: say("Base raids come after the heists and the van."),
}


class LeGang(Rules[State]):
    id = "gang"
    title = "Le Gang des Tractions-Avant"
    players = range(4, 7)
    options = Options
    actions = tuple(_PLAYS)
    state = State
    cards = DECK

    def start(self, players: int, options: Options) -> State:
        return opening(players, options)

    def apply(self, state: State, action: Action, seat: int, report: Report) -> State:
        play, phase = _PLAYS[type(action)]
        if phase and phase is not state.phase:
            raise Refusal(_NOT_NOW[phase])
        return play(state, action, seat, report)

    def correct(self, state: State, track: Track, value: int, report: Report) -> State:
        return state.with_gang(track.seat or 0, **{track.name: value})

    def tracks(self, state: State) -> Iterator[Track]:
        for seat, gang in enumerate(state.gangs):
            yield Track("thunes", say("Bucks"), gang.thunes, seat=seat, unit=NOTE)
            yield Track("points", say("Movement points"), gang.points, seat=seat, minor=True)
            for source, label in LOOT.items():
                name = f"{source}_loot"
                yield Track(name, label, getattr(gang, name), seat=seat, minor=True, unit=NOTE)

    def standing(self, state: State) -> Standing:
        if state.winner is not None:
            fortunes = tuple(gang.thunes for gang in state.gangs)
            return Standing(state.winner, over=True, winners=(state.winner,), scores=fortunes)
        heist = state.heists[0] if state.heists else None
        return Standing(
            heist.awaited[0] if heist and heist.sealed and heist.awaited else state.turn
        )

    def time_limit(self, state: State) -> TimeLimit | None:
        if state.phase is Phase.SCHEMES:
            return TimeLimit(f"{state.round} schemes", state.options.schemes_seconds)
        if state.phase is Phase.MOVEMENT:
            glasses = 1 + state.gangs[state.turn].extra_glasses
            return TimeLimit(
                f"{state.round} seat {state.turn}", glasses * state.options.movement_seconds
            )
        return None
