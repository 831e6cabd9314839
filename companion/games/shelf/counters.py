"""Live counters: their tracks, and what moving one brings about."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.actions import Action
from companion.engine.cues import Cue
from companion.engine.rules import Report, Track, with_item
from companion.games.shelf.game_file import Counter, GameFile
from companion.games.shelf.judging import judged
from companion.games.shelf.state import State
from companion.games.shelf.turns import check_alive, handed_on
from companion.i18n import Refusal, dotted, say


class Gauge(NamedTuple):
    """One value of a counter."""

    track: Track
    name: str
    counter: Counter
    place: int
    """Among the counter's values."""
    opponent: int | None = None


def opening_values(game: GameFile, state: State) -> tuple[tuple[int, ...], ...]:
    """The game's own `start`, which may follow a house rule, moves that of the main counter."""
    starts = {name: counter.start for name, counter in game.counter.items()}
    if game.start and game.main_counter:
        main, start = game.counter[game.main_counter], state.terms.start
        if any(main.reached(mark, start) for mark in (main.win, main.lose, main.end)):
            raise Refusal(say("{name}: the game would be over as it starts.", name=main.label))
        starts[game.main_counter] = max(main.least, min(start, main.most))
    sizes = {"shared": 1, "opponent": state.players**2}
    return tuple(
        (starts[name],) * sizes.get(counter.kind, state.players)
        for name, counter in game.counter.items()
    )


def gauges(game: GameFile, state: State) -> Iterator[Gauge]:
    for (name, counter), values in zip(game.counter.items(), state.values, strict=True):
        is_title = counter.kind == "title"
        least, most = (0, 1) if is_title else (counter.least, counter.most)
        for place, value in enumerate(values):
            if counter.kind != "opponent":
                owner = None if counter.kind == "shared" else place
                track = Track(name, counter.label, value, most, least, owner, is_switch=is_title)
                yield Gauge(track, name, counter, place)
                continue
            seat, by = divmod(place, state.players)
            if by != seat:
                label = say("{what}", what=dotted(counter.label, say("{who}", who=by)))
                track = Track(f"{name}_{by}", label, value, most, least, seat, minor=True)
                yield Gauge(track, name, counter, place, by)


def moved(game: GameFile, state: State, gauge: Gauge, value: int, report: Report) -> State:
    index, seat = list(game.counter).index(gauge.name), gauge.track.seat
    values = state.values[index]
    if gauge.counter.kind == "title" and value:
        for holder in (other for other, held in enumerate(values) if held and other != seat):
            report.tell(say("{who} loses: {what}", who=holder, what=gauge.counter.label))
        values = (0,) * state.players
    state = state.but(values=with_item(state.values, index, with_item(values, gauge.place, value)))
    if gauge.counter.costs and value != gauge.track.value:
        paying = (each for each in gauges(game, state) if each.name == gauge.counter.costs)
        payer = next(each for each in paying if each.track.seat == seat)
        old = payer.track.value
        left = payer.track.bounded(old - (value - gauge.track.value))
        report.tell(say("{track} from {old} to {new}", track=payer.track.label, old=old, new=left))
        return moved(game, state, payer, left, report)
    return state


def after_a_move(game: GameFile, before: State, state: State, report: Report) -> State:
    state = judged(game, before, state, report)
    for seat in set(state.beaten) - {*before.beaten, *state.out}:
        report.tell(say("Is {who} out?", who=seat), Cue.HIT)
    if state.is_in_play and game.turns and state.turn not in state.alive:
        return _pass(game, state, state.turn, report)
    return state


def go_out(game: GameFile, state: State, action: Action, seat: int, report: Report) -> State:
    check_alive(state, seat)
    conceded = state.conceded if seat in state.beaten else (*state.conceded, seat)
    return after_a_move(game, state, state.but(out=(*state.out, seat), conceded=conceded), report)


def end_turn(game: GameFile, state: State, action: Action, seat: int, report: Report) -> State:
    if game.turns:
        check_alive(state, seat)
    return _pass(game, state, seat, report)


def _pass(game: GameFile, state: State, seat: int, report: Report) -> State:
    to = state.after(seat) if game.turns else state.turn
    report.tell(say("{who} to play", who=to) if game.turns else say("Turn {n}", n=state.turns + 1))
    return handed_on(game, state, seat, to, report)
