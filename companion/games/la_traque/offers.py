"""What a faction can do."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, get_args

from companion.engine.actions import Next, TakeTurn
from companion.engine.offers import Answer, Choice, Menu, Offer, OneOf
from companion.games.la_traque import actions
from companion.games.la_traque.state import (
    CATEGORIES,
    INFLUENCES,
    MARKERS,
    Category,
    Level,
    Player,
    State,
)
from companion.i18n import Text, say, signed

_MOST_IN_A_ROW = 9


class Captor(NamedTuple):
    """Who is capturing, and by what right."""

    seat: int | None = None
    granted: bool = False
    ambition: bool = True
    late: bool = False

    def capture(self, label: Text, category: Category, level: Level) -> Choice:
        capture = partial(
            actions.Capture,
            level,
            category,
            granted=self.granted,
            ambition=self.ambition,
            seat=self.seat,
            late=self.late and not self.granted,
        )
        if category != "collaborator":
            gain = say("{amount} {track}", amount=signed(level), track=INFLUENCES[category])
            return Offer(label, capture(), gain)
        tracks = (Offer(name, capture(track), signed(level)) for track, name in INFLUENCES.items())
        return Menu(label, tuple(tracks), question=say("On which one track?"))


def offers(state: State, seat: int) -> Iterator[Choice]:
    player, late = state.players[seat], state.is_late(seat)
    if player.captures_owed:
        yield _captures(say("Capture owed"), Captor(granted=True))
    yield _captures(say("Capture"), Captor(late=late))
    yield objective_form(say("Objective"), actions.Objective(None, late=late), player)
    yield Offer(say("End turn"), Next(), is_primary=True)
    if not (state.by_seat or late):
        yield Offer(say("Other action"), actions.Act())
    yield from (passing(state, seat), destiny(state, seat))
    yield from filter(None, [tribunal(state, seat)])
    powers = (
        Offer(each.name, actions.UsePower(index, late=late))
        for index, each in enumerate(player.powers)
    )
    yield Menu(say("Recurring powers"), tuple(powers))


def passing(state: State, seat: int) -> Offer:
    if state.players[seat].passed:
        return Offer(say("Come back"), actions.ComeBack())
    return Offer(say("Pass"), actions.Pass(late=state.is_late(seat)))


def moving_on(state: State) -> Offer:
    """For the whole table. It names who plays next, so that a tap out of habit skips nobody."""
    if state.by_seat:
        label = say("End the game") if state.last_round else say("End round {n}", n=state.round)
        return Offer(label, actions.EndRound())
    if state.turn_ran_out:
        return Offer(say("Over to {who}", who=state.turn), TakeTurn(seat=state.turn))
    return Offer(say("Over to {who}", who=state.still_in[0]), Next())


def objective_form(label: Text, objective: actions.Objective, player: Player) -> Offer:
    """Its costs stay within the faction's means."""

    def numbers(field: str, label: Text, most: int = _MOST_IN_A_ROW) -> OneOf:
        values = range(min(most, _MOST_IN_A_ROW) + 1)
        return OneOf(field, label, tuple(Answer(n, str(n)) for n in values))

    blanks = [
        numbers(track, say("Cost: {what}", what=name), getattr(player, track))
        for track, name in INFLUENCES.items()
        if getattr(player, track)
    ]
    blanks.append(numbers("points", say("Domination")))
    if player.faction == "usa":
        blanks.append(numbers("apollo", say("Apollo symbols")))
    if player.faction == "cccp":
        markers = Answer(None, say("None")), *(Answer(*each) for each in MARKERS.items())
        blanks.append(OneOf("marker", say("Marker"), markers))
    return Offer(
        label, objective, say("Enter its values"), tuple(blanks), confirm=say("Complete it")
    )


def destiny(state: State, seat: int) -> Offer:
    note = say("spent") if state.players[seat].destiny_spent else say("once a game")
    return Offer(say("Destiny"), actions.Destiny(late=state.is_late(seat)), note)


def tribunal(state: State, seat: int) -> Choice | None:
    player, late = state.players[seat], state.is_late(seat)
    if player.faction != "tzaar":
        return None
    if not player.has_tribunal:
        return Offer(say("Play the tribunal"), actions.FoundTribunal(late=late))
    levels = tuple(
        Offer(say("Level {n}", n=n), actions.Trial(n, late=late)) for n in get_args(Level)
    )
    return Menu(say("A trial"), levels, say("once a round"), say("Which fugitive is tried?"))


def _captures(label: Text, captor: Captor) -> Menu:
    def levels(category: Category) -> tuple[Choice, ...]:
        return tuple(captor.capture("★" * level, category, level) for level in get_args(Level))

    rows = (Menu(name, levels(category), is_open=True) for category, name in CATEGORIES.items())
    return Menu(label, tuple(rows))
