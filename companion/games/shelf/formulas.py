"""Reads a formula into a tree that holds only whole-number arithmetic. Python runs none of it."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from companion.files import plain
from companion.games.shelf.slips import not_a_formula
from companion.i18n import Refusal, say

LONGEST = 500
DEEPEST = 40
LARGEST = 999_999_999

_TOKEN = re.compile(r"""[0-9]+|\w+|'[\w -]*'|"[\w -]*"|[<>!=]=|<>|//|\S""")
_SIGNS: dict[str, str] = {
    **{sign: sign for sign in (*"+-*%()[],<>", "//", "<=", ">=", "==", "!=", "and", "or", "not")},
    "/": "//", "÷": "//", "×": "*", "−": "-", "–": "-", "=": "==", "<>": "!=", "≠": "!=",
    "≤": "<=", "≥": ">=", "true": "1", "yes": "1", "false": "0", "no": "0",
}  # fmt: skip
_ALLOWED = (
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod),
    *(ast.UnaryOp, ast.UAdd, ast.USub, ast.Not, ast.BoolOp, ast.And, ast.Or),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
    *(ast.Call, ast.Subscript, ast.Name, ast.Load, ast.Constant),
)
_SHIELD = "_"
"""Goes before each name while Python's parser reads it, so that `if` or `pass` is a plain name."""


class Formula:
    def __init__(self, text: str) -> None:
        if len(text) > LONGEST:
            raise Refusal(say("a formula has at most {most} characters", most=LONGEST))
        self.text = " ".join(text.split())
        tokens = _TOKEN.findall(text.replace("\u2018", "'").replace("’", "'"))
        spelt = [_spelling(token) for token in tokens]
        if "" in spelt:
            raise Refusal(not_a_formula(self.text, sign=tokens[spelt.index("")]))
        try:
            self.tree = ast.parse(" ".join(spelt), mode="eval").body
        except (SyntaxError, RecursionError, MemoryError):
            raise Refusal(not_a_formula(self.text)) from None
        self._check(self.tree, depth=1)

    def __repr__(self) -> str:
        return f"Formula({self.text!r})"

    @cached_property
    def names(self) -> set[str]:
        """Those that it reads, without the functions that it calls."""
        called = {call.function for call in self.calls()}
        nodes = ast.walk(self.tree)
        return {node.id for node in nodes if isinstance(node, ast.Name) and node not in called}

    def calls(self) -> "Iterator[Call]":
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
                yield Call(node.func, node.args)

    def _check(self, node: ast.AST, depth: int) -> None:
        if depth > DEEPEST:
            raise Refusal(say("a formula is nested at most {most} deep", most=DEEPEST))
        calls_no_name = isinstance(node, ast.Call) and not isinstance(node.func, ast.Name)
        if calls_no_name or not isinstance(node, _ALLOWED):
            raise Refusal(not_a_formula(self.text))
        if isinstance(node, ast.Name):
            node.id = node.id.removeprefix(_SHIELD)
        for child in ast.iter_child_nodes(node):
            self._check(child, depth + 1)


class Call(NamedTuple):
    function: ast.Name
    arguments: list[ast.expr]


def bounded(number: int) -> int:
    if abs(number) > LARGEST:
        raise Refusal(say("a number goes past {most}", most=LARGEST))
    return number


def _spelling(token: str) -> str:
    """As Python's parser needs it. Empty if it has no meaning."""
    word = plain(token)
    if sign := _SIGNS.get(token) or _SIGNS.get(word):
        return sign
    if token.isascii() and token.isdecimal():
        return str(bounded(int(token)))
    if len(token) > 1 and token[0] in "'\"":
        return repr(plain(token[1:-1]))
    return _SHIELD + word if word.isidentifier() else ""
