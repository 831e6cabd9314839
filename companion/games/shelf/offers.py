"""What a seat can do from a device of its own."""

from collections.abc import Iterator, Sequence
from typing import get_args

from companion.engine.actions import Action, Adjust, Next, TakeTurn
from companion.engine.offers import Answer, Blank, Choice, Menu, Number, Offer, OneOf, Seat, YesNo
from companion.files import plain
from companion.games.shelf.actions import MOST_DICE, Enter, Entered, EnterRound, GoOut, Sides
from companion.games.shelf.asks import Ask, asks_in
from companion.games.shelf.chance import RollDice, SpinNeedle
from companion.games.shelf.entries import unsealed
from companion.games.shelf.fields import as_entered, as_shown, figure
from companion.games.shelf.game_file import NOBODY, Field, GameFile
from companion.games.shelf.scope import read_by
from companion.games.shelf.sheet import dice_offers, is_a_turn
from companion.games.shelf.state import State
from companion.i18n import Message, say


class Held(Blank, frozen=True, tag="held"):
    """The places of the dice that are not rolled again."""

    faces: tuple[int, ...]


def offers(game: GameFile, state: State, seat: int) -> Iterator[Choice]:
    if not state.is_in_play:
        return
    if game.dice:
        yield from _roll(game, state)
    if game.kind == "counters":
        if seat in state.beaten:
            yield Offer(say("I am out"), GoOut(), is_primary=True)
        yield from filter(None, [next_turn(game, state)])
        yield from [] if game.dice else [_any_dice()]
    elif game.kind == "boxes":
        yield _boxes(game, state)
    elif is_a_turn(game, state):
        yield _turn(game, state)
    else:
        yield from _round(game, state, seat)
    yield Offer(say("Spin"), SpinNeedle())


def next_turn(game: GameFile, state: State) -> Offer | None:
    """In a game of counters."""
    if game.turns and len(state.alive) > 1:
        return Offer(say("Over to {who}", who=state.after(state.turn)), Next())
    if state.terms.seconds and game.timer and not game.timer.bank:
        return Offer(say("Turn the glass"), Next())
    marks = (counter.end for counter in game.counter.values() if counter.end is not None)
    has_rounds = game.end or state.terms.rounds or next(marks, None) is not None
    return Offer(say("Next round"), Next()) if has_rounds else None


def may_send(game: GameFile, state: State, action: Action, seat: int) -> bool:
    """A seat writes in its own column, and cannot take back a bid that has been shown."""
    is_its_turn = state.turn == seat
    match action:
        case Enter(values=values) if is_a_turn(game, state):
            rolled = dice_offers(game, state)
            return is_its_turn and all(rolled.get(plain(n), v) == v for n, v in values.items())
        case Enter(values=values, closes=False):
            return unsealed(state).isdisjoint(map(plain, values))
        case Next() if game.kind == "counters" or is_a_turn(game, state):
            return is_its_turn and not (game.kind == "boxes" and state.roll)
        case Next():
            asks = asks_in(game, state)
            return not any(ask.is_due for ask in asks)
        case RollDice():
            return is_its_turn or not (game.dice and game.is_by_turns)
        case Adjust() | TakeTurn() | GoOut():
            return game.kind == "counters"
    return isinstance(action, SpinNeedle) or (isinstance(action, EnterRound) and not action.closes)


def own_asks(state: State, asks: Sequence[Ask], seat: int) -> list[Ask]:
    """While anyone has a first field to enter, the others wait. A bid that is shown stays."""
    own = [ask for ask in asks if ask.seat == state.column_of(seat)]
    if any(ask.is_due and ask.field.first for ask in asks if ask.seat is not None):
        return [ask for ask in own if ask.field.first]
    shown = unsealed(state)
    return [ask for ask in own if not ask.field.first and ask.name not in shown]


def _round(game: GameFile, state: State, seat: int) -> Iterator[Offer]:
    asks = asks_in(game, state)
    yield Offer(say("Score it"), Next(), is_primary=_is_done(asks))
    if own := own_asks(state, asks, seat):
        entered = state.open.entries[state.column_of(seat)]
        values = {ask.name: _start(ask) for ask in own}
        values |= {a.name: as_entered(a.field, entered[a.name]) for a in own if a.is_sealed}
        is_secret = any(ask.name in state.terms.secret for ask in own)
        label = say("Change my entry") if _is_done(own) else say("My entry")
        yield _form(state, label, Enter(values), own, say("Seal") if is_secret else say("Enter"))
    if common := [ask for ask in asks if ask.seat is None]:
        label = common[0].field.label if len(common) == 1 else say("The round")
        action = EnterRound({ask.name: _start(ask) for ask in common})
        is_busy = any(ask.is_due for ask in own)
        yield _form(state, label, action, common, say("Enter"), may_open=not is_busy)
    if len(asks) == 1 and asks[0].is_due and asks[0].field.kind == "player" and common:
        field = asks[0].field
        label = say("{name}: {what}", name=field.label, what=as_shown(field, NOBODY))
        yield Offer(label, EnterRound({asks[0].name: NOBODY}))


def _is_done(asks: list[Ask]) -> bool:
    return any(ask.is_filled for ask in asks) and not any(ask.is_due for ask in asks)


def _start(ask: Ask) -> Entered:
    """A field that is due starts empty, so that it is not sent unread."""
    return None if ask.is_due and ask.field.kind != "yes-no" else ask.value


def _form(
    state: State,
    label: Message,
    action: Action,
    asks: list[Ask],
    confirm: Message,
    *,
    may_open: bool = True,
) -> Offer:
    is_open = may_open and not _is_done(asks)
    blanks = tuple(_blank(state, ask.name, ask.field) for ask in asks)
    return Offer(label, action, blanks=blanks, is_primary=is_open, is_open=is_open, confirm=confirm)


def _blank(state: State, name: str, field: Field) -> Blank:
    place = f"values.{name}"
    match field.kind:
        case "choice":
            return OneOf(place, field.label, tuple(Answer(*each) for each in field.choices.items()))
        case "yes-no":
            return YesNo(place, field.label)
        case "player":
            return Seat(place, field.label, tuple(state.alive))
    return Number(place, field.label, field.least, field.most, field.step, is_typed=True)


def _turn(game: GameFile, state: State) -> Offer:
    """One form takes the whole turn, with the fields that only its own answers may call for."""
    asked = {ask.name: _start(ask) for ask in asks_in(game, state)}
    fields = {
        name: field
        for name, field in game.player.items()
        if name in asked or (field.when and read_by(game, field.when) & set(game.player))
    }
    values = {name: False if f.kind == "yes-no" else None for name, f in fields.items()} | asked
    blanks = tuple(_blank(state, name, field) for name, field in fields.items())
    action = Enter(values | dice_offers(game, state))
    return Offer(say("Enter"), action, blanks=blanks, is_primary=True, is_open=True)


def _boxes(game: GameFile, state: State) -> Menu:
    rolled = dice_offers(game, state)
    boxes = (
        Offer(ask.field.label, Enter({ask.name: rolled[ask.name]}), figure(rolled[ask.name]))
        if ask.name in rolled
        else Offer(
            ask.field.label,
            Enter({ask.name: ask.value}),
            blanks=(_blank(state, ask.name, ask.field),),
            confirm=say("Enter"),
        )
        for ask in asks_in(game, state)
        if not ask.is_filled
    )
    return Menu(say("Fill a box"), tuple(boxes), is_open=True)


def _roll(game: GameFile, state: State) -> Iterator[Offer]:
    assert game.dice
    action = RollDice(game.dice.count, game.dice.sides)
    if not state.roll:
        yield Offer(say("Roll the dice"), action, is_primary=True)
        return
    keep = Held("held", say("Dice to keep"), state.roll.dice)
    action = RollDice(action.count, action.sides, state.roll.held)
    yield Offer(say("Roll again"), action, blanks=(keep,), is_primary=True, is_open=True)


def _any_dice() -> Menu:
    count = Number("count", say("Number of dice"), 1, MOST_DICE)
    dice = (Offer(f"d{sides}", RollDice(1, sides), blanks=(count,)) for sides in get_args(Sides))
    return Menu(say("Dice"), tuple(dice))
