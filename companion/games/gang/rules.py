"""The rules of Le Gang: which action belongs to which phase, the tracks and the sand timer."""

from collections.abc import Iterator, Sequence

from companion.engine.actions import Action, DrawFirst, Next, TakeTurn
from companion.engine.cards import Named
from companion.engine.offers import Choice, Reading
from companion.engine.rules import Plays, Report, Rules, Standing, TimeLimit, Track
from companion.engine.situation import Prompt, Situation
from companion.games.gang import (
    PLAYERS,
    actions,
    chance,
    deals,
    fights,
    heists,
    movement,
    pages,
    raids,
    turns,
    victory,
    weapons,
)
from companion.games.gang.deck import DECK
from companion.games.gang.fight_state import Order
from companion.games.gang.leaders import NAMES, dealt
from companion.games.gang.money import BRIQUE, NOTE, in_briques, money
from companion.games.gang.offers import offers
from companion.games.gang.scanning import read_tricks
from companion.games.gang.situation import situation, summary
from companion.games.gang.state import FOURTH_PHASE, LOOT, Options, Phase, State, opening
from companion.i18n import Message, Refusal, Text, say

_PLAYS: Plays[State] = {
    Next: turns.advance,
    TakeTurn: turns.take_turn,
    DrawFirst: turns.draw_first,
    actions.SkipSchemes: turns.skip_schemes,
    actions.Pay: deals.pay,
    actions.Propose: deals.propose,
    actions.Decline: deals.decline,
    actions.Ally: deals.ally,
    actions.EndAlliance: deals.end_alliance,
    actions.Betray: deals.betray,
    actions.BringHome: deals.bring_home,
    actions.Steal: deals.steal,
    actions.Walk: movement.walk,
    actions.Traction: movement.traction,
    actions.Recruit: movement.recruit,
    actions.ExtraTime: movement.extra_time,
    actions.ShareHotel: movement.share_hotel,
    actions.Rob: heists.rob,
    actions.GiveOrders: heists.give_orders,
    actions.Reveal: heists.reveal,
    actions.Escape: heists.escape,
    actions.Casualty: heists.casualty,
    actions.Share: heists.share,
    actions.CallOff: heists.call_off,
    actions.MoveVan: raids.move_van,
    actions.RobVan: raids.rob_van,
    actions.Raid: raids.raid,
    actions.DrawSten: weapons.draw_sten,
    actions.Burst: weapons.burst,
    actions.Roulette: weapons.roulette,
    actions.UsePower: weapons.use_power,
    actions.Implant: weapons.implant,
    actions.CoupDeForce: movement.coup_de_force,
    actions.StartFight: fights.start,
    actions.Shoot: fights.shoot,
    actions.Dodge: fights.dodge,
    actions.Hit: fights.hit,
    actions.EndRound: fights.end_round,
    actions.Flee: fights.flee,
    actions.EndFight: fights.end,
    actions.EndPhase: turns.end_phase,
    actions.Crown: victory.crown_now,
}
_MOVES = (
    actions.Walk,
    actions.Traction,
    actions.Recruit,
    actions.ExtraTime,
    actions.ShareHotel,
    actions.CoupDeForce,
)
_VAN = (actions.MoveVan, actions.RobVan)
# The others belong to any phase: the companion cannot see who is in a café, or fighting.
_ONLY_IN: tuple[tuple[tuple[Phase, ...], Message, tuple[type[Action], ...]], ...] = (
    (
        (Phase.FIRST_PLAYER,),
        say("That belongs to the start of a turn."),
        (DrawFirst, actions.SkipSchemes),
    ),
    ((Phase.MOVEMENT,), say("That belongs to the movement phase."), _MOVES),
    (FOURTH_PHASE, say("Heists come after everyone has moved."), (actions.Rob,)),
    (FOURTH_PHASE, say("The van, if it is in play, comes after the heists."), _VAN),
    (FOURTH_PHASE, say("Base raids come after everyone has moved."), (actions.Raid,)),
)
_NOT_IN_A_FIGHT = (*_VAN, actions.Rob, actions.Raid, actions.StartFight, actions.EndPhase)


def _check_time(state: State, action: Action) -> None:
    for phases, reason, kinds in _ONLY_IN:
        if isinstance(action, kinds) and state.phase not in phases:
            raise Refusal(reason)
    if isinstance(action, _VAN) and not state.options.van:
        raise Refusal(say("The van is not in play."))
    if state.fight and isinstance(action, (*_NOT_IN_A_FIGHT, actions.SkipSchemes)):
        raise Refusal(
            say("Share out this heist first.") if state.heists else say("End this fight first.")
        )


class LeGang(Rules[State]):
    id = "gang"
    title = "Le Gang des Tractions-Avant"
    players = PLAYERS
    options = Options
    plays = _PLAYS
    state = State
    cards = DECK
    sent_at_any_time = (
        actions.Pay,
        actions.Propose,
        actions.Decline,
        actions.Ally,
        actions.BringHome,
        actions.GiveOrders,
        actions.DrawSten,
        actions.Implant,
        actions.Shoot,
        actions.Dodge,
        actions.Hit,
        actions.Flee,
        chance.RollLoot,
    )
    sent_in_turn = (*_MOVES, Next, chance.RollVan)

    def start(self, players: int, options: Options) -> State:
        return opening(players, options)

    def apply(self, state: State, action: Action, seat: int, report: Report) -> State:
        _check_time(state, action)
        state = super().apply(state.but(chore=None), action, seat, report)
        return victory.judged(state, report)

    def correct(self, state: State, track: Track, value: int, report: Report) -> State:
        seat = track.seat or 0
        if track.unit == NOTE:  # The engine has told it in Thunes.
            line = say("{who}: from {old} to {new}", who=seat)
            if track.minor:
                line = say("{who}’s loot: from {old} to {new}", who=seat)
            report.log[-1] = line.given(old=in_briques(track.value), new=money(value))
        return victory.judged(state.with_gang(seat, **{track.name: value}), report)

    def tracks(self, state: State) -> Iterator[Track]:
        for seat, gang in enumerate(state.gangs):
            yield Track("thunes", say("Bricks"), gang.thunes, seat=seat, unit=NOTE, scale=BRIQUE)
            label = say("Movement points")
            yield Track("points", label, gang.points, seat=seat, minor=True, is_prompted=True)
            for source, label in LOOT.items():
                name = f"{source}_loot"
                yield Track(
                    name, label, getattr(gang, name), seat=seat, minor=True, unit=NOTE, scale=BRIQUE
                )

    def is_under_way(self, state: State) -> bool:
        return state.fight is not None

    def standing(self, state: State) -> Standing:
        if state.winner is not None:
            fortunes = tuple(gang.thunes for gang in state.gangs)
            return Standing(state.winner, over=True, winners=(state.winner,), scores=fortunes)
        return Standing(state.actor)

    def time_limit(self, state: State) -> TimeLimit | None:
        if state.skirmish:
            return None
        if state.phase is Phase.SCHEMES:
            return TimeLimit(f"{state.round} schemes", state.options.schemes_seconds)
        if state.phase is Phase.MOVEMENT:
            glasses = 1 + state.gangs[state.turn].extra_glasses
            return TimeLimit(
                f"{state.round} seat {state.turn}", glasses * state.options.movement_seconds
            )
        return None

    def situation(self, state: State, options: Options) -> Situation:
        return situation(state)

    def verdict(self, state: State) -> Text:
        return say("is the Boss of Paris, on turn {n}", n=state.round)

    def summary(self, state: State) -> Text:
        return summary(state)

    def round_name(self, state: State) -> Message:
        return say("Turn {n}", n=state.round)

    def roles(self, players: int, options: Options) -> Sequence[Text]:
        """Leaders differ only by their powers."""
        return [NAMES[each] for each in dealt(players, options.leaders)] if options.powers else ()

    def offers(self, state: State, seat: int) -> Iterator[Choice]:
        return offers(state, seat)

    def read_cards(self, state: State, cards: Sequence[Named]) -> Reading:
        return read_tricks(state, cards)

    def secret(self, state: State, seat: int) -> Order | None:
        return state.heists[0].order_of(seat) if state.heists else None

    def remark(self, state: State, seat: int) -> Text:
        return pages.remark(state, seat)

    def prompt(self, state: State, seat: int) -> Prompt:
        return pages.prompt(state, seat)

    def may_send(self, state: State, action: Action, sender: int) -> bool:
        """A gang ends its own move. Every other step is ended by the whole table."""
        if not super().may_send(state, action, sender):
            return False
        heist = state.heists[0] if state.heists else None
        match action:
            case Next():
                return state.phase is Phase.MOVEMENT and not state.fight
            case actions.Ally(other=other):
                return other in state.suitors_of(sender)
            case actions.GiveOrders() if heist:
                # New orders open the next round, which would wipe out the bullets in the air.
                return heist.takes_orders
            case actions.Shoot() | actions.Flee() if heist:
                # In a bank a gang gives secret orders, and chooses again only if it is cornered.
                return heist.is_cornered(sender)
        return True
