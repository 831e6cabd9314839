"""Works a formula out, within a budget of steps."""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement, count
from typing import NamedTuple, Protocol, TypeAlias

from companion.engine.effort import spend
from companion.games.shelf.formulas import bounded
from companion.i18n import Refusal, say

MOST_STEPS = 20_000
"""For one round, all its players together."""
MOST_PLACED = 12
_DEEPEST = 120
"""Counted through the named formulas that a formula reads."""

Result: TypeAlias = int | tuple[int, ...]


class Flaw(Refusal):
    """The formula is at fault, rather than the numbers that it was given."""


class Budget:
    def __init__(self, steps: int = MOST_STEPS) -> None:
        self.steps, self.depth = steps, 0

    def spend(self, steps: int) -> None:
        spend(steps)
        self.steps -= steps
        if self.steps < 0 or self.depth > _DEEPEST:
            raise Flaw(say("it takes too long to work out"))


class Names(Protocol):
    """What the names of a formula stand for, from one player's place."""

    budget: Budget

    def read(self, name: str) -> Result: ...
    def value_of(self, name: str, word: str) -> int: ...
    def at(self, seat: int) -> "Names | None": ...
    def around(self, *, with_self: bool) -> "Iterator[Names]": ...
    def supposing(self, values: dict[str, int]) -> "Names": ...


class Function(NamedTuple):
    arguments: range
    run: Callable[[Sequence[ast.expr], Names], Result]


def number(node: ast.expr, names: Names) -> int:
    result = evaluate(node, names)
    if isinstance(result, tuple):
        raise Flaw(say("a list stands where a number is needed: use sum, min or max"))
    return result


def evaluate(node: ast.expr, names: Names) -> Result:
    budget = names.budget
    budget.spend(1)
    budget.depth += 1
    try:
        result = _evaluate(node, names)
    except ZeroDivisionError:
        raise Refusal(say("it divides by zero")) from None
    finally:
        budget.depth -= 1
    return result if isinstance(result, tuple) else bounded(int(result))


_OPERATORS: dict[type[ast.AST], Callable[..., int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def _evaluate(node: ast.expr, names: Names) -> Result:
    match node:
        case ast.Name(id=name):
            return names.read(name)
        case ast.Constant(value=int(value)):
            return value
        case ast.BinOp(left=left, op=sign, right=right):
            return _OPERATORS[type(sign)](number(left, names), number(right, names))
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return FUNCTIONS[name].run(arguments, names)
        case ast.Compare():
            return _compare(node, names)
        case ast.UnaryOp(op=unary, operand=operand):
            return _OPERATORS[type(unary)](number(operand, names))
        case ast.BoolOp(op=joint, values=parts):
            return (all if isinstance(joint, ast.And) else any)(number(p, names) for p in parts)
        case ast.Subscript(value=formula, slice=seat):
            other = names.at(number(seat, names))
            return evaluate(formula, other) if other else 0
    raise AssertionError(f"the reader let {ast.dump(node)} through")


def word_compared(node: ast.AST) -> tuple[str, ast.Constant] | None:
    """The field and the word of `contract = 'garde'`, or of `suit[taker] = 'hearts'`."""
    match node:
        case ast.Compare(
            left=ast.Name(id=name) | ast.Subscript(value=ast.Name(id=name)),
            comparators=[ast.Constant(value=str()) as word],
        ):
            return name, word
    return None


def _compare(node: ast.Compare, names: Names) -> int:
    sides = [number(node.left, names)]
    if compared := word_compared(node):
        sides.append(names.value_of(compared[0], str(compared[1].value)))
    else:
        sides += (number(side, names) for side in node.comparators)
    pairs = zip(node.ops, sides, sides[1:], strict=False)
    return all(_OPERATORS[type(sign)](left, right) for sign, left, right in pairs)


def _if(arguments: Sequence[ast.expr], names: Names) -> Result:
    """Tests and their results in pairs, and then what holds otherwise."""
    for test, result in zip(arguments[::2], arguments[1::2], strict=False):
        if number(test, names):
            return evaluate(result, names)
    return evaluate(arguments[-1], names) if len(arguments) % 2 else 0


def _best(arguments: Sequence[ast.expr], names: Names) -> int:
    formula, jokers, *piles = arguments
    placed = number(jokers, names)
    if not 0 <= placed <= MOST_PLACED:
        raise Refusal(say("“best” places from 0 to {most} jokers", most=MOST_PLACED))
    sizes = {pile.id: number(pile, names) for pile in piles if isinstance(pile, ast.Name)}
    return max(
        number(formula, names.supposing({name: n + way.count(name) for name, n in sizes.items()}))
        for way in combinations_with_replacement(sizes, placed)
    )


def _each(*, with_self: bool) -> Function:
    def run(arguments: Sequence[ast.expr], names: Names) -> Result:
        return tuple(number(arguments[0], other) for other in names.around(with_self=with_self))

    return Function(range(1, 2), run)


def _of_numbers(function: Callable[[list[int]], int], least: int = 1, most: int = 99) -> Function:
    """Its arguments may be lists, whose numbers it takes one by one."""

    def run(arguments: Sequence[ast.expr], names: Names) -> int:
        numbers: list[int] = []
        for argument in arguments:
            result = evaluate(argument, names)
            numbers += result if isinstance(result, tuple) else [result]
        names.budget.spend(len(numbers))
        return function(numbers) if numbers else 0

    return Function(range(least, most + 1), run)


def _pick(numbers: list[int]) -> int:
    place, *table = numbers
    if not 0 <= place < len(table):
        raise Refusal(say("“pick” has no value for {n}", n=place))
    return table[place]


def _straight(numbers: list[int]) -> int:
    faces = set(numbers)
    return max(next(n for n in count() if face + n not in faces) for face in faces)


FUNCTIONS = {
    "if": Function(range(2, 100), _if),
    "min": _of_numbers(min),
    "max": _of_numbers(max),
    "sum": _of_numbers(sum),
    "abs": _of_numbers(lambda numbers: abs(sum(numbers)), most=1),
    "pick": _of_numbers(_pick, least=2),
    "steps": _of_numbers(lambda numbers: sum(numbers[0] >= step for step in numbers[1:]), least=2),
    "best": Function(range(3, 9), _best),
    "everyone": _each(with_self=True),
    "others": _each(with_self=False),
    "count": _of_numbers(lambda numbers: numbers[1:].count(numbers[0]), least=2),
    "alike": _of_numbers(lambda numbers: max(Counter(numbers).values())),
    "different": _of_numbers(lambda numbers: len(set(numbers))),
    "straight": _of_numbers(_straight),
}
