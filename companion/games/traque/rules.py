"""The rules of Traqué: which action is possible when, the climb, and the end of the game."""

from collections.abc import Callable, Iterator
from enum import Flag, auto
from typing import Any

from companion.engine.cues import Cue
from companion.engine.rules import Action, Report, Rules, Standing, TakeTurn, Track
from companion.games.traque import actions, combat, inventory, rolls, tracks
from companion.games.traque.deck import DECK
from companion.games.traque.score import level, score
from companion.games.traque.state import LOCATIONS, LOW_TIME, Options, State, opening
from companion.i18n import Message, Refusal, say, say_n


def _hide(state: State, action: actions.Hide, seat: int, report: Report) -> State:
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
    report.tell(line)
    return state.but(location=state.location + cards)


def _win(state: State, action: actions.Win, seat: int, report: Report) -> State:
    report.tell(say("{who} beats Lars", who=seat))
    return state.but(won=True, fight=None, roll=None)


class _When(Flag):
    EXPLORING = auto()
    FIGHTING = auto()
    ROLL_WAITING = auto()
    BETWEEN_ROLLS = EXPLORING | FIGHTING
    ALWAYS = BETWEEN_ROLLS | ROLL_WAITING


_PLAYS: dict[type[Action], tuple[Callable[[State, Any, int, Report], State], _When]] = {
    actions.Hide: (_hide, _When.EXPLORING),
    actions.Advance: (_advance, _When.EXPLORING),
    TakeTurn: (_take_turn, _When.BETWEEN_ROLLS),
    actions.Win: (_win, _When.ALWAYS),
    actions.Recover: (inventory.recover, _When.EXPLORING),
    actions.Gain: (inventory.gain, _When.ALWAYS),
    actions.Use: (inventory.use, _When.ALWAYS),
    actions.Heal: (inventory.heal, _When.ALWAYS),
    actions.Arm: (inventory.arm, _When.BETWEEN_ROLLS),
    actions.FindAmmo: (inventory.find_ammo, _When.BETWEEN_ROLLS),
    actions.Reload: (inventory.reload, _When.BETWEEN_ROLLS),
    actions.Give: (inventory.give, _When.BETWEEN_ROLLS),
    actions.StartFight: (combat.start, _When.EXPLORING),
    actions.ReportRound: (combat.report_round, _When.BETWEEN_ROLLS),
    actions.Eliminate: (combat.eliminate, _When.BETWEEN_ROLLS),
    actions.EndFight: (combat.end, _When.ALWAYS),
    actions.TakeTest: (rolls.take_test, _When.EXPLORING),
    actions.Attack: (rolls.attack, _When.BETWEEN_ROLLS),
    actions.Reroll: (rolls.reroll, _When.ALWAYS),
    actions.Boost: (rolls.boost, _When.ALWAYS),
    actions.Accept: (rolls.accept, _When.ALWAYS),
}


class Traque(Rules[State]):
    id = "traque"
    title = "Traqué"
    players = range(1, 3)
    options = Options
    actions = tuple(_PLAYS)
    state = State
    cards = DECK
    gauge = "health"

    def start(self, players: int, options: Options) -> State:
        return opening(players, options)

    def apply(self, state: State, action: Action, seat: int, report: Report) -> State:
        play, when = _PLAYS[type(action)]
        if state.waiting and _When.ROLL_WAITING not in when:
            raise Refusal(say("Settle the roll first."))
        if state.fight and _When.FIGHTING not in when:
            raise Refusal(say("Finish the fight first."))
        # The card that grants a reroll may be a hostage, and be reported first.
        start = state if play in (rolls.reroll, inventory.use) else _moved_on(state)
        return _aftermath(state, play(start, action, seat, report), report)

    def correct(self, state: State, track: Track, value: int, report: Report) -> State:
        if track.name == "health" and value < track.value:
            report.cues.append(Cue.HIT)
        corrected = tracks.with_track(_moved_on(state), track, value)
        if track.name == "time" and value == 0:
            corrected = corrected.but(roll=None)
        return _aftermath(state, corrected, report)

    def tracks(self, state: State) -> Iterator[Track]:
        return tracks.tracks(state)

    def standing(self, state: State) -> Standing:
        if state.won:
            seats, points = tuple(range(len(state.heroes))), score(state)
            return Standing(state.actor, True, seats, points, (points,) * len(seats), level(state))
        return Standing(state.actor, state.over, level=level(state))


def ending(state: State) -> Message:
    """How a finished game ended."""
    if state.won:
        return say_n("Lars is down: {n} point", "Lars is down: {n} points", score(state))
    if state.fallen is not None:
        return say("{who} has no Health left", who=state.fallen)
    return say("Time has run out")


def _moved_on(state: State) -> State:
    return state.but(roll=state.waiting, beaten=None)


def _aftermath(before: State, after: State, report: Report) -> State:
    if after.over:
        report.tell(ending(after))
    elif after.time < before.time and after.time <= LOW_TIME:
        report.cues.append(Cue.TIME_LOW)
    return after
