"""The rules of Traqué: which action is possible when, the climb, and the end of the game."""

from collections.abc import Iterator, Sequence

from companion.engine.actions import Action, Adjust, TakeTurn
from companion.engine.cards import Named
from companion.engine.cues import Cue
from companion.engine.offers import Choice, Reading
from companion.engine.rules import Plays, Report, Rules, Standing, Track
from companion.engine.situation import Prompt, Situation
from companion.games.traque import (
    PLAYERS,
    actions,
    cardboard,
    chance,
    combat,
    inventory,
    pages,
    rolls,
    tracks,
)
from companion.games.traque.deck import DECK
from companion.games.traque.offers import offers
from companion.games.traque.scanning import read_row
from companion.games.traque.score import level, score
from companion.games.traque.situation import ending, situation, summary
from companion.games.traque.state import LOCATIONS, LOW_TIME, Options, State, opening
from companion.i18n import Message, Refusal, Text, say, say_n


def _hide(state: State, action: actions.Hide, seat: int, report: Report) -> State:
    if not state.turn_is_known:
        report.tell(say("A player hides: −1 Time"))
        return state.a_moment_later()
    report.tell(say("{who} hides: −1 Time", who=seat))
    return state.but(turn=state.partner_of(seat)).a_moment_later()


def _take_turn(state: State, action: TakeTurn, seat: int, report: Report) -> State:
    fight = state.fight
    if fight is None:
        report.tell(say("{who} to play", who=seat))
        return state.but(turn=seat)
    if fight.round == 1:  # Too early for a relay: the fight was the other player's all along.
        report.tell(say("Correction: this fight is {who}’s", who=seat))
        return state.but(fight=fight.but(fighter=seat), turn=seat)
    report.tell(say("{who} takes this round", who=seat))
    return state.but(fight=fight.but(fighter=seat))


def _advance(state: State, action: actions.Advance, seat: int, report: Report) -> State:
    if state.at_the_top:
        raise Refusal(say("The last Location is the Roof: face Lars."))
    cards = min(action.cards, LOCATIONS - state.location)
    line = say_n(
        "{who} draws a Location ({drawn} of {all})",
        "{who} draws {n} Locations and plays one ({drawn} of {all})",
        cards,
        who=seat,
        drawn=state.location + cards,
        all=LOCATIONS,
    )
    if not state.turn_is_known:
        line = say("Location {drawn} of {all}", drawn=state.location + cards, all=LOCATIONS)
    report.tell(line)
    return state.but(location=state.location + cards)


def _win(state: State, action: actions.Win, seat: int, report: Report) -> State:
    report.tell(say("{who} beats Lars", who=seat))
    return state.but(won=True, fight=None, roll=None)


_EXPLORING = (
    actions.Hide,
    actions.Advance,
    actions.Recover,
    actions.StartFight,
    actions.TakeTest,
)
_DURING_A_ROLL = (
    actions.Win,
    actions.Gain,
    actions.Use,
    actions.Heal,
    actions.EndFight,
    actions.Reroll,
    actions.Boost,
    actions.Accept,
)
_ON_A_ROLL = (actions.Boost, actions.Accept, chance.RollAgain)
_PLAYS: Plays[State] = {
    actions.Hide: _hide,
    actions.Advance: _advance,
    TakeTurn: _take_turn,
    actions.Win: _win,
    actions.Recover: inventory.recover,
    actions.Gain: inventory.gain,
    actions.Use: inventory.use,
    actions.Heal: inventory.heal,
    actions.Arm: inventory.arm,
    actions.FindAmmo: inventory.find_ammo,
    actions.Reload: inventory.reload,
    actions.Give: inventory.give,
    actions.StartFight: combat.start,
    actions.ReportRound: combat.report_round,
    actions.Eliminate: combat.eliminate,
    actions.EndFight: combat.end,
    actions.TakeTest: rolls.take_test,
    actions.Attack: rolls.attack,
    actions.Reroll: rolls.reroll,
    actions.Boost: rolls.boost,
    actions.Accept: rolls.accept,
}


class Traque(Rules[State]):
    id = "traque"
    title = "Traqué"
    players = PLAYERS
    options = Options
    plays = _PLAYS
    state = State
    cards = DECK
    sent_at_any_time = (
        Adjust,
        actions.Gain,
        actions.Use,
        actions.Heal,
        actions.Arm,
        actions.FindAmmo,
        actions.Reload,
        actions.Give,
    )
    sent_in_turn = (
        actions.Hide,
        actions.Advance,
        actions.Recover,
        actions.StartFight,
        actions.Eliminate,
        actions.EndFight,
        actions.Boost,
        actions.Accept,
        chance.RollTest,
        chance.RollAttack,
        chance.RollAgain,
    )

    def start(self, players: int, options: Options) -> State:
        return opening(players, options)

    def apply(self, state: State, action: Action, seat: int, report: Report) -> State:
        if not isinstance(action, _DURING_A_ROLL):
            rolls.check_settled(state)
        if state.fight and isinstance(action, _EXPLORING):
            raise Refusal(say("Finish the fight first, or end it with Card effect."))
        # The card that grants a reroll may be a hostage, and be reported first.
        start = state if isinstance(action, actions.Reroll | actions.Use) else _moved_on(state)
        return _aftermath(state, super().apply(start, action, seat, report), action, report)

    def correct(self, state: State, track: Track, value: int, report: Report) -> State:
        if track.name == "health" and value < track.value:
            report.cues.append(Cue.HIT)
        corrected = tracks.with_track(_moved_on(state), track, value)
        if track.name == "time" and value == 0:
            corrected = corrected.but(roll=None)
        return _aftermath(state, corrected, None, report)

    def tracks(self, state: State) -> Iterator[Track]:
        return tracks.tracks(state)

    def is_under_way(self, state: State) -> bool:
        return state.fight is not None or state.roll is not None

    def standing(self, state: State) -> Standing:
        if state.won:
            seats, points = tuple(range(len(state.heroes))), score(state)
            return Standing(state.actor, True, seats, points, (points,) * len(seats), level(state))
        return Standing(state.actor, state.over, level=level(state))

    def situation(self, state: State, options: Options) -> Situation:
        return situation(state)

    def verdict(self, state: State) -> Text:
        return ending(state)

    def summary(self, state: State) -> Text:
        return summary(state)

    def round_name(self, state: State) -> Message:
        return say("Location {drawn} of {all}", drawn=state.location, all=LOCATIONS)

    def remark(self, state: State, seat: int) -> Text:
        return pages.remark(state, seat)

    def prompt(self, state: State, seat: int) -> Prompt:
        return pages.prompt(state, seat)

    def offers(self, state: State, seat: int) -> Iterator[Choice]:
        return offers(state, seat)

    def read_cards(self, state: State, cards: Sequence[Named]) -> Reading:
        return read_row(state, cards)

    def may_send(self, state: State, action: Action, sender: int) -> bool:
        """Partners hand the turn to each other. Where nobody follows turns, it is anyone's."""
        if not state.fight and not state.turn_is_known:
            # A test's dice stay with whoever rolled them.
            roller = state.roll.seat if state.roll and isinstance(action, _ON_A_ROLL) else sender
            state = state.but(turn=roller)
        return isinstance(action, TakeTurn) or super().may_send(state, action, sender)


def _moved_on(state: State) -> State:
    return state.but(roll=state.waiting, beaten=None)


def _aftermath(before: State, after: State, action: Action | None, report: Report) -> State:
    if after.over:
        report.tell(ending(after))
    elif after.time < before.time and after.time <= LOW_TIME:
        report.cues.append(Cue.TIME_LOW)
    return after.but(chores=cardboard.chores(before, after, action))
