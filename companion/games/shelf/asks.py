"""What the sheet asks for, and the action that gives the answer."""

from collections.abc import Iterable, Iterator, Mapping

from companion.engine.actions import Action, Amend
from companion.engine.log import Entry
from companion.engine.rules import Frozen
from companion.engine.step import write_action
from companion.files import plain
from companion.games.shelf.actions import Change, Enter, Entered, EnterRound, Writing
from companion.games.shelf.entries import sealed, with_entry
from companion.games.shelf.fields import as_entered, as_shown, default_of
from companion.games.shelf.game_file import Field, GameFile
from companion.games.shelf.scope import Failure, Scope, fields_in
from companion.games.shelf.scoring import scope_of, scorers
from companion.games.shelf.state import State, Values
from companion.i18n import Message, Refusal, say


class Ask(Frozen, frozen=True, kw_only=True):
    """One field of one player, or of a round as a whole."""

    name: str
    field: Field
    """Its label, kind, bounds, choices and help."""
    seat: int | None
    """None for the round's own. A team's is its first seat."""
    line: int | None
    """Its place in `State.lines`, or None in the open one."""
    value: bool | int | str
    """Its default, until it is filled, and while it is sealed."""
    shown: Message
    is_filled: bool
    is_sealed: bool

    @property
    def is_due(self) -> bool:
        return not self.is_filled and self.field.default is None


def public(state: State) -> State:
    """Without what is still secret. Whatever is shown to everyone is worked out from this."""
    if not (hidden := sealed(state)):
        return state
    entries = ({n: v for n, v in each.items() if n not in hidden} for each in state.open.entries)
    return state.but(open=state.open.but(entries=tuple(entries)))


def asks_in(
    game: GameFile,
    state: State,
    line: int | None = None,
    draft: Mapping[str, Entered] | None = None,
    column: int | None = None,
) -> list[Ask]:
    """The fields of a line that apply, in the order in which to ask for them.

    A turn is entered in one action, so the `draft` holds the answers that it has had so far. Boxes
    are those of the player whose turn it is, unless another `column` is given.
    """
    if column is not None and game.kind == "boxes" and column != state.column_of(state.turn):
        state = state.but(open=state.open.but(seat=column))
    if draft:
        state = with_entry(game, state, state.turn, draft)
    scope, hidden = scope_of(game, public(state), line), sealed(state) if line is None else []
    written = state.open if line is None else state.lines[line]
    if written.kind == "correction":
        return []

    def asks(column: int | None, fields: dict[str, Field], values: Values) -> Iterator[Ask]:
        for name, field in fields.items():
            if applies(scope.of(column or 0), field):
                is_seen = name in values and name not in hidden
                value = values[name] if is_seen else default_of(field, state.players)
                yield Ask(
                    name=name,
                    field=field,
                    seat=written.seat if written.kind == "turn" else column,
                    line=line,
                    value=as_entered(field, value),
                    shown=as_shown(field, value),
                    is_filled=name in values,
                    is_sealed=name in values and not is_seen,
                )

    fields, columns = fields_in(game, written), scorers(state, scope.line)
    own = [ask for each in columns for ask in asks(each, fields, written.entries[each])]
    common = list(asks(None, game.round, written.common)) if written.kind == "round" else []
    if game.kind == "categories":
        own.sort(key=lambda ask: list(fields).index(ask.name))
    return sorted([*own, *common], key=lambda ask: not ask.field.first)


def applies(scope: Scope, field: Field) -> bool:
    try:
        return bool(scope.value(field.when, 1))
    except Failure:  # Closing the round will say so.
        return True


def is_scored(game: GameFile, ask: Ask) -> bool:
    """Its cell has counted already, so writing there changes it."""
    return ask.line is not None or (game.kind == "boxes" and ask.is_filled)


def answer(
    game: GameFile, ask: Ask, values: Mapping[str, Entered], *, closes: bool = False
) -> Writing:
    """The action that writes these values where this one is asked, whether it is old or new."""
    if is_scored(game, ask):
        return Change(dict(values), ask.line, seat=ask.seat)
    if ask.seat is None:
        return EnterRound(dict(values), closes)
    return Enter(dict(values), closes, seat=ask.seat)


def amendment(ask: Ask, value: Entered, log: Iterable[Entry[State]]) -> Action:
    """Once a game is over, a cell is changed by putting right the step that wrote in it."""

    history = [entry.played for entry in log if entry.played]
    lines = history[0].step.state.lines if history else ()
    place = sum(line.kind != "correction" for line in lines[: ask.line])

    def cell(state: State) -> Values:
        written = [line for line in (*state.lines, state.open) if line.kind != "correction"]
        if place >= len(written):
            return {}
        line = written[place]
        return line.common if ask.seat is None else line.entries[state.column_of(ask.seat)]

    writers = [
        (played.step.number, played.action)
        for played in history
        if isinstance(played.action, Writing) and cell(played.before) != cell(played.step.state)
    ]
    own = [each for each in writers if ask.name in map(plain, each[1].values)]
    for step, action in own or writers:
        values = {word: v for word, v in action.values.items() if plain(word) != ask.name}
        return Amend(step, write_action(action) | {"values": values | {ask.name: value}})
    raise Refusal(say("Nothing was entered there: undo the end of the game to fill it in."))
