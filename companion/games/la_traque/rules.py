"""The rules of La Traque: what counts as an action, and the tracks."""

from collections.abc import Iterator, Sequence
from typing import cast

from companion.engine.actions import Action, Adjust, DrawFirst, Next, TakeTurn
from companion.engine.cards import Named
from companion.engine.offers import Choice, Reading
from companion.engine.pictures import Look
from companion.engine.rules import Plays, Report, Rules, Standing, Track
from companion.engine.situation import Prompt, Situation
from companion.games.la_traque import PLAYERS, actions, ambitions, gains, pages, plays, rounds
from companion.games.la_traque.deck import DECK
from companion.games.la_traque.offers import Captor, offers
from companion.games.la_traque.scanning import read_hunt
from companion.games.la_traque.situation import situation, summary, verdict
from companion.games.la_traque.state import (
    FACTIONS,
    GOAL,
    MARKERS,
    OBJECTIVES,
    TRACKS,
    Gain,
    Marker,
    Options,
    Player,
    State,
    dealt,
    field_of,
    opening,
)
from companion.i18n import Message, Text, say

_OF_THE_TURN: Plays[State] = {
    actions.Act: plays.act,
    actions.Capture: plays.capture,
    actions.Objective: plays.objective,
    actions.Destiny: plays.destiny,
    actions.UsePower: plays.use_power,
    actions.FoundTribunal: ambitions.found_tribunal,
    actions.Trial: ambitions.trial,
}
_FREE: Plays[State] = {
    DrawFirst: rounds.draw_first,
    TakeTurn: rounds.take_turn,
    Next: rounds.end_turn,
    actions.Pass: rounds.pass_round,
    actions.ComeBack: rounds.come_back,
    actions.EndRound: rounds.end_round,
    actions.CardEffect: plays.card_effect,
    actions.ListPower: plays.list_power,
    actions.EnterBonus: ambitions.enter_bonus,
}
_PLAYS = {**_OF_THE_TURN, **_FREE}


class LaTraque(Rules[State]):
    id = "la-traque"
    title = "La Traque"
    players = PLAYERS
    options = Options
    plays = _PLAYS
    state = State
    cards = DECK
    sent_at_any_time = (
        *_OF_THE_TURN,
        Adjust,
        actions.Pass,
        actions.ComeBack,
        actions.CardEffect,
        actions.ListPower,
    )
    sent_in_turn = (Next,)

    def start(self, players: int, options: Options) -> State:
        return opening(players, options)

    def apply(self, state: State, action: Action, seat: int, report: Report) -> State:
        play, state = super().apply, _unprompted(state)
        if type(action) in _FREE or (isinstance(action, actions.Capture) and action.granted):
            return play(state, action, seat, report)
        if state.by_seat or (isinstance(action, actions.Deed) and action.late):
            return play(rounds.act_aside(state, seat), action, seat, report)
        return rounds.count_action(play(rounds.act_as(state, seat), action, seat, report), report)

    def correct(self, state: State, track: Track, value: int, report: Report) -> State:
        state, seat = _unprompted(state), track.seat or 0
        if track.name in TRACKS:
            state = gains.collect(
                state.with_player(seat, **{track.name: value}), seat, Gain(), report
            )
            undone = track.name == "domination" and track.value >= GOAL
            reached = any(player.domination >= GOAL for player in state.players)
            return state.but(last_round=reached) if undone else state
        if track.name.startswith("marker_"):
            return _correct_marker(state, seat, cast(Marker, int(track.name[-1])), value, report)
        for lane in state.players[seat].lanes:
            if track.name == field_of(lane):
                return ambitions.advance(state, seat, lane, value - track.value, report)
        kind = type(getattr(state.players[seat], track.name))
        state = state.with_player(seat, **{track.name: kind(value)})
        return rounds.skip_passed(state, report)

    def tracks(self, state: State) -> Iterator[Track]:
        for seat, player in enumerate(state.players):
            for name, label in TRACKS.items():
                yield Track(name, label, getattr(player, name), seat=seat)
            for name, label, value, most in _minor_tracks(player):
                yield Track(name, label, value, most, seat=seat, minor=True, is_switch=most == 1)

    def standing(self, state: State) -> Standing:
        over = state.stage == "over"
        points = tuple(player.domination for player in state.players)
        return Standing(state.turn, over, rounds.winners(state) if over else (), scores=points)

    def situation(self, state: State, options: Options) -> Situation:
        return situation(state)

    def verdict(self, state: State) -> Text:
        return verdict(state)

    def summary(self, state: State) -> Text:
        return summary(state)

    def round_name(self, state: State) -> Message:
        return say("Round {n}", n=state.round)

    def roles(self, players: int, options: Options) -> Sequence[Text]:
        return [FACTIONS[faction] for faction in dealt(players, options.factions)]

    def look(self, players: int, options: Options) -> Look:
        colours = {"usa": "blue", "cccp": "red", "tzaar": "yellow", "reseau": "purple"}
        return Look(seats=tuple(colours[each] for each in dealt(players, options.factions)))

    def remark(self, state: State, seat: int) -> Text:
        return pages.remark(state, seat)

    def prompt(self, state: State, seat: int) -> Prompt:
        return pages.prompt(state, seat)

    def offers(self, state: State, seat: int) -> Iterator[Choice]:
        return offers(state, seat)

    def read_cards(self, state: State, cards: Sequence[Named]) -> Reading:
        return read_hunt(state, cards, Captor())


def _unprompted(state: State) -> State:
    return state.but(prompts=(), unknown_bonus=None)


def _minor_tracks(player: Player) -> Iterator[tuple[str, Message, int, int]]:
    if player.faction == "cccp":
        for marker, label in MARKERS.items():
            yield f"marker_{marker}", label, int(marker in player.markers), 1
    else:
        for lane in player.lanes:
            label = ambitions.lane_name(player.faction, lane)
            yield field_of(lane), label, player.reach(lane), ambitions.LONGEST
    yield "agents", say("Agents"), player.agents, 9
    yield "objectives", say("Objectives face up"), player.objectives, OBJECTIVES
    yield "destiny_spent", say("Destiny spent"), int(player.destiny_spent), 1
    yield "passed", say("Has passed"), int(player.passed), 1


def _correct_marker(state: State, seat: int, marker: Marker, held: int, report: Report) -> State:
    if held:
        return ambitions.place_marker(state, seat, marker, report)
    others = tuple(each for each in state.players[seat].markers if each != marker)
    return state.with_player(seat, markers=others)
