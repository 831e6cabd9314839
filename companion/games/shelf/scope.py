"""What the names in a game file's formulas and sentences stand for, at one point of a game."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from companion.engine.effort import spend
from companion.files import plain
from companion.games.shelf.arithmetic import Budget, Result, evaluate, number
from companion.games.shelf.fields import as_shown, default_of, figure, known
from companion.games.shelf.formulas import Formula
from companion.games.shelf.game_file import NOBODY, Field, GameFile
from companion.games.shelf.state import Line, State
from companion.i18n import PLACEHOLDER, Message, Refusal, say

BUILT_IN = ("me", "team", "players", "round", "dealer", "nobody", "total", "column", "dice")
_formula_of = lru_cache(maxsize=256)(Formula)
_A_PLACEHOLDER = 10
"""What showing a value in a sentence costs, in operations."""


class Failure(Refusal):
    """A formula could not be worked out."""


class Scope:
    """One column's view of a line. The totals and carried values are those in the line."""

    def __init__(
        self,
        game: GameFile,
        state: State,
        line: Line,
        budget: Budget | None = None,
        *,
        is_partial: bool = False,
    ) -> None:
        self._is_partial = is_partial
        """The line is being filled in, so a field that is still empty is worth nothing."""
        self.game, self.state, self.line, self.budget = game, state, line, budget or Budget()
        self.column = 0
        self._fields = game.fields
        self._supposed: dict[str, int] = {}
        self._known: dict[tuple[int, str], Result] = {}

    def of(self, column: int) -> "Scope":
        other = object.__new__(Scope)
        vars(other).update(vars(self), column=column)
        return other

    def value(self, formula: Formula | None, otherwise: int = 0) -> int:
        try:
            return number(formula.tree, self) if formula else otherwise
        except Refusal as refusal:
            assert formula
            line = say("The formula “{formula}” fails: {cause}.", cause=refusal.reason)
            raise Failure(line.given(formula=formula.text[:60])) from None

    def _worth(self, name: str) -> int:
        """What one of the player's fields scores."""
        field = self._fields[name]
        is_empty = self._is_partial and name not in self.line.entries[self.column]
        if is_empty or (field.when and not number(field.when.tree, self)):
            return 0
        if field.score:
            return number(field.score.tree, self)
        is_a_number = field.kind == "number" or field.numbers
        return _in_formulas(field, self._field(name, field)) if is_a_number else 0

    def filled(self, sentence: Message) -> Message:
        """With each {name} in it replaced by its value."""
        names = PLACEHOLDER.findall(sentence.text + (sentence.french or ""))
        spend(_A_PLACEHOLDER * len(names))
        return replace(sentence, values={name: self._shown(plain(name)) for name in names})

    # For the arithmetic

    def read(self, name: str) -> Result:
        if name in self._supposed:
            return self._supposed[name]
        if (self.column, name) not in self._known:
            self._known[self.column, name] = self._read(name)
        return self._known[self.column, name]

    def value_of(self, name: str, word: str) -> int:
        field = self._fields[name]
        return _in_formulas(field, list(field.choices).index(known(word, field.choices)))

    def at(self, seat: int) -> "Scope | None":
        return self.of(self.state.column_of(seat)) if 0 <= seat < self.state.players else None

    def around(self, *, with_self: bool) -> "Iterator[Scope]":
        return (self.of(each) for each in self.state.playing if with_self or each != self.column)

    def supposing(self, values: dict[str, int]) -> "Scope":
        other = self.of(self.column)
        other._supposed, other._known = self._supposed | values, {}
        return other

    def _read(self, name: str) -> Result:
        game = self.game
        if field := self._fields.get(name):
            return _in_formulas(field, self._field(name, field))
        if name in game.formulas:
            return evaluate(game.formulas[name].tree, self)
        if name in game.subtotal:
            return evaluate(game.subtotal[name].score.tree, self)
        if name in game.carry:
            carried = self.line.carried[self.column] if self.line.carried else {}
            return carried.get(name, game.carry[name].start)
        return self._counter(name) if name in game.counter else self._built_in(name)

    def _field(self, name: str, field: Field) -> int:
        if name in self.game.option:
            return self.state.terms.options[name]
        values = self.line.common if name in self.game.round else self.line.entries[self.column]
        if name in values and (not field.when or number(field.when.tree, self)):
            return values[name]
        return default_of(field, self.state.players)

    def _counter(self, name: str) -> Result:
        kind = self.game.counter[name].kind
        values = self.state.counted(list(self.game.counter).index(name), kind, self.column)
        return values if kind == "opponent" else values[0]

    def _built_in(self, name: str) -> Result:
        state, line = self.state, self.line
        match name:
            case "column":
                fields = fields_in(self.game, line)
                self.budget.spend(len(fields))
                return sum(map(self._worth, fields))
            case "dice":
                return state.roll.dice if state.roll else ()
            case "total":
                return line.totals[self.column]
        return {
            "me": self.column,
            "team": self.column,
            "players": state.players,
            "round": line.number,
            "dealer": line.seat,
            "nobody": NOBODY,
        }[name]

    def _shown(self, name: str) -> Message:
        value = self.value(_formula_of(name))
        if name in ("me", "dealer"):
            return say("{who}", who=value)
        field = self._fields.get(name)
        return as_shown(field, value) if field and not field.numbers else figure(value)


def fields_in(game: GameFile, line: Line) -> dict[str, Field]:
    """Those that each player enters."""
    return game.final if line.kind == "final" else game.player


def _in_formulas(field: Field, value: int) -> int:
    """A choice counts by its place, unless it is a choice among numbers."""
    return field.numbers[value] if field.choices and field.numbers else value


def read_by(game: GameFile, formula: Formula) -> set[str]:
    """The names that it reads, itself or through named formulas."""
    found, waiting = set(), set(formula.names)
    while waiting:
        found.add(name := waiting.pop())
        waiting |= definition_of(game, name) - found
    return found


def definition_of(game: GameFile, name: str) -> set[str]:
    """The names that must be read in order to read this one."""
    if name == "column":
        fields = game.player | game.final
        return set(fields).union(*(field.score.names for field in fields.values() if field.score))
    formula = game.formulas.get(name)
    if name in game.subtotal:
        formula = game.subtotal[name].score
    elif field := game.fields.get(name):
        formula = field.when
    return set(formula.names) if formula else set()
