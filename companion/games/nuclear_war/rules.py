"""The rules of La guerre nucléaire: who may do what, and when."""

from collections.abc import Iterator, Sequence

from companion.engine.actions import Action, Adjust, Next, TakeTurn
from companion.engine.cards import Named
from companion.engine.offers import Choice, Reading
from companion.engine.pictures import Wheel
from companion.engine.rules import Plays, Report, Rules, Standing, Track
from companion.engine.situation import Prompt, Situation
from companion.engine.spinner import SpinResult
from companion.games.nuclear_war import PLAYERS, actions, attacks, cards, pages, turns
from companion.games.nuclear_war.arsenal import CARRIERS
from companion.games.nuclear_war.chance import SpinNeedle
from companion.games.nuclear_war.deck import DECK
from companion.games.nuclear_war.offers import offers
from companion.games.nuclear_war.scanning import read_table
from companion.games.nuclear_war.situation import situation, summary
from companion.games.nuclear_war.state import Options, PrivateTotal, State, opening
from companion.games.nuclear_war.turns import ending
from companion.i18n import Message, Refusal, Text, say

_PLAYS: Plays[State] = {
    actions.Census: cards.census,
    actions.Deal: cards.deal,
    actions.Begin: turns.begin,
    Next: turns.finish,
    TakeTurn: turns.take_turn,
    actions.Attack: attacks.launch,
    actions.Intercept: attacks.intercept,
    actions.LetItCome: attacks.let_it_come,
    actions.Spin: attacks.spin,
    actions.SetChainReaction: attacks.set_chain_reaction,
    actions.Propaganda: cards.propaganda,
    actions.PlaySecret: cards.play_secret,
    actions.PlayEffect: cards.play_effect,
    actions.Fall: turns.fall,
    actions.ShowCarrier: cards.show_carrier,
    actions.Deter: cards.deter,
}
_CARDS = (actions.Attack, actions.Propaganda, actions.PlaySecret, actions.PlayEffect)
_DEFENCES = (actions.Intercept, actions.LetItCome)
_ANSWERS = (*_DEFENCES, actions.Spin, actions.SetChainReaction)


class NuclearWar(Rules[State]):
    id = "nuclear-war"
    title = "La guerre nucléaire"
    players = PLAYERS
    options = Options
    plays = _PLAYS
    state = State
    cards = DECK
    # Quiet turns go unreported, so a card may come from anyone.
    sent_at_any_time = (
        *_CARDS,
        *_DEFENCES,
        actions.Census,
        actions.Begin,
        actions.ShowCarrier,
        actions.Deter,
        actions.Fall,
    )
    sent_in_turn = (Next, SpinNeedle)

    def start(self, players: int, options: Options) -> State:
        return opening(players, options)

    def apply(self, state: State, action: Action, seat: int, report: Report) -> State:
        state = state.without_news()
        if (
            state.avengers
            and not state.strike
            and seat in state.alive
            and isinstance(action, _CARDS)
        ):
            state = _after_retaliations(state, report)
        _check_timing(state, action, seat)
        after = turns.settle(super().apply(state, action, seat, report), report)
        return after.but(round=state.round + (state.begun and after.turn < state.turn))

    def actor(self, state: State, action: Action) -> int:
        is_defence = isinstance(action, _DEFENCES)
        return state.strike.target if state.strike and is_defence else state.actor

    def correct(self, state: State, track: Track, value: int, report: Report) -> State:
        seat = track.seat or 0
        was_out = state.powers[seat].out
        state = state.with_power(seat, **{track.name: value})
        if track.name != "population" or was_out == (value == 0):
            return state
        state = state.without_news()
        if state.strike and seat in (state.strike.attacker, state.strike.target):
            state = state.but(strike=None)
        if was_out:
            state = _revive(state, seat)
        else:
            state = turns.eliminate(state, seat, report, retaliates=False)
        return turns.settle(state, report)

    def tracks(self, state: State) -> Iterator[Track]:
        for seat, power in enumerate(state.powers):
            if (total := state.public_total(seat)) is not None:
                yield _population(seat, total)
            yield Track("lost_turns", say("Turns to miss"), power.lost_turns, seat=seat, minor=True)
            most = CARRIERS["b70"].megatons
            label = say("Megatons left on the B-70")
            yield Track("bomber", label, power.bomber, most, seat=seat, minor=True, unit=10)

    def private_tracks(self, state: State) -> Iterator[Track]:
        for seat, power in enumerate(state.powers if state.keeps_totals_private else ()):
            if power.population is not None:
                yield _population(seat, power.population)

    def is_private(self, state: State, action: Action) -> bool:
        is_correction = isinstance(action, Adjust) and action.track.lower() == "population"
        is_count = isinstance(action, actions.Census | actions.Deal)
        return state.keeps_totals_private and (is_count or is_correction)

    def is_under_way(self, state: State) -> bool:
        return state.strike is not None

    def standing(self, state: State) -> Standing:
        winners = tuple(state.alive) if state.over else ()
        is_told = not (state.options.hidden or state.keeps_totals_private)
        left = tuple(each.population or 0 for each in state.powers) if is_told else ()
        return Standing(state.actor, state.over, winners, scores=left)

    def situation(self, state: State, options: Options) -> Situation:
        return situation(state)

    def verdict(self, state: State) -> Text:
        return say("rules what is left") if state.alive else ending(state)

    def summary(self, state: State) -> Text:
        return summary(state)

    def round_name(self, state: State) -> Message:
        return say("Round {n}", n=state.round)

    def remark(self, state: State, seat: int) -> Text:
        return pages.remark(state, seat)

    def picture(self, state: State) -> Wheel | None:
        return pages.wheel(state)

    def secret(self, state: State, seat: int) -> PrivateTotal | None:
        millions = state.powers[seat].population
        return PrivateTotal(millions) if millions and state.keeps_totals_private else None

    def prompt(self, state: State, seat: int) -> Prompt:
        return pages.prompt(state, seat)

    def offers(self, state: State, seat: int) -> Iterator[Choice]:
        return offers(state, seat)

    def spin_result(self, state: State, action: Action) -> SpinResult | None:
        if isinstance(action, actions.Spin) and not action.cardboard:
            return SpinResult(state.options.fallout.weights, action.roll)
        return None

    def read_cards(self, state: State, cards: Sequence[Named]) -> Reading:
        return read_table(state, cards, state.actor)

    def may_send(self, state: State, action: Action, sender: int) -> bool:
        """Only the whole table calls an attack off, or cuts a retaliation short."""
        if not super().may_send(state, action, sender):
            return False
        if isinstance(action, _DEFENCES):
            return state.strike is not None and sender == state.strike.target
        if isinstance(action, actions.Census):
            return bool(state.uncounted)
        if isinstance(action, _CARDS) and state.avengers:
            return sender == state.avengers[0]
        return not (isinstance(action, Next) and state.strike)


def _population(seat: int, millions: int) -> Track:
    return Track("population", say("Population"), millions, seat=seat)


def _after_retaliations(state: State, report: Report) -> State:
    """A survivor has played a card, so the fallen have fired all that they had."""
    settled = turns.settle(state.but(avengers=(), cards_used=0), report)
    if settled.over:
        raise Refusal(say("{who}’s final retaliation comes first.", who=state.avengers[0]))
    return settled


def _check_timing(state: State, action: Action, seat: int) -> None:
    if state.uncounted and not isinstance(action, actions.Census | actions.Deal):
        raise Refusal(say("First count everyone’s population."))
    if isinstance(action, _ANSWERS):
        return
    if state.strike and not isinstance(action, Next):
        raise Refusal(say("An attack is in the air: intercept it, or spin."))
    if isinstance(action, actions.Fall):
        return
    if state.avengers:
        if seat != state.avengers[0] or not isinstance(action, actions.Attack | Next):
            raise Refusal(say("{who}’s final retaliation comes first.", who=state.avengers[0]))
    elif state.powers[seat].out:
        raise Refusal(say("{who} is already out.", who=seat))


def _revive(state: State, seat: int) -> State:
    avengers = tuple(each for each in state.avengers if each != seat)
    used = state.cards_used if state.avengers[:1] == avengers[:1] else 0
    state = state.but(avengers=avengers, cards_used=used, fallen=bool(avengers))
    return state.with_power(seat, out=False)
