"""Formulas: what they give, and that nothing else can come of them."""

from contextlib import suppress
from random import Random

import pytest

from companion.games.shelf.arithmetic import FUNCTIONS
from companion.i18n import Refusal
from tests.support.shelf import Sheet, file_rules

FIELDS = '[player.a]\n[player.pass]\n[round.suit]\nchoices = ["Cœur", "Trèfle"]\n'


def value(formula, more=""):
    """For the first of three players."""
    game = Sheet(file_rules(f"score = '''{formula}'''\n{FIELDS}{more}"), 3)
    return game.round(a=[7, 2, 4], suit="trefle").scores[0]


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        ("1 + 2 * 3 - (4 - 1)", 4),
        ("a / 2 + -a / 2", -1),
        ("a × 3 ÷ 2 − 010 % 4", 8),
        ("IF(A = 7, 1, 2) + if(a <> 7, 10) + if(0, 1, a ≥ 7, 100, 3)", 101),
        ("if(pass, 1 / pass, 5)", 5),
        ("(1 < a <= 7) + (a and 3) + (0 or not a) + true + yes * 2 + no", 5),
        ("min(others(a)) + sum(everyone(a * 10)) + max(a, others(a), 1)", 139),
        ("a[2] + a[nobody] + a[me + 1] + (a * 2)[1]", 10),
        ("pick(steps(a, 2, 7, 8), 0, 10, 20, 30) + abs(-1)", 21),
        ("(suit = 'Trèfle') + (suit != ‘cœur’) + pick(suit, 10, 20)", 22),  # noqa: RUF001
        ("best(a * pass, 3, a, pass)", 21),
        (
            "count(2, everyone(a), 2) + alike(1, 3, 3) + different(5, 5) + straight(4, 1, 2, 3, 6)",
            9,
        ),
        ("players * 100 + round * 10 + total\n+ column", 317),
    ],
)
def test_a_formula_gives(formula, result):
    assert value(formula) == result


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("__import__('os')", "not one of"),
        ("a.real", "whole numbers"),
        ("1.5", "whole numbers"),
        ("2 ** 999", "not a formula"),
        ("[a for a in others(a)]", "not a formula"),
        ("(lambda: 1)()", "no meaning"),
        ("max(a)(1)", "not a formula"),
        ("'a' * 9", "only follows a choice"),
        ("suit = trefle", "single quotes"),
        ("suit = 'trefel'", "did you mean “trefle”"),
        ("mim(a, 1)", "did you mean “min”"),
        ("abs(1, 2)", "from 1 to 1 values"),
        ("best(a, 1, 2)", "and then names"),
        ("(a + 1", "do not match"),
        ("1" + " + 1" * 200, "at most 500"),
        ("-" * 400 + "1", "nested"),
        ("(" * 240 + "1" + ")" * 240, "not a formula"),
        ("9" * 400, "goes past"),
        ("999999 * 999999 / 999999", "goes past"),
        ("a % pass", "divides by zero"),
        ("pick(a, 1, 2)", "no value for 7"),
        ("others(a) + 1", "a list stands"),
        ("best(a, 13, a)", "0 to 12 jokers"),
        ("sum(everyone(" * 12 + "a" + "))" * 12, "too long"),
        ("best(best(best(a, 12, a, pass), 12, a, pass), 12, a, pass, me, round)", "too long"),
    ],
)
def test_a_formula_is_refused(formula, cause):
    with pytest.raises(Refusal, match=cause):
        value(formula)


def test_named_formulas_cannot_go_too_deep_together():
    chain = "".join(f'f{n} = "{"-" * 30}f{n + 1}"\n' for n in range(50))
    with pytest.raises(Refusal, match="too long"):
        value("f0", f'[formulas]\n{chain}f50 = "1"')


def arbitrary_formula(random, depth):
    """With its value for a = 7, worked out by Python."""
    if not depth or random.random() < 0.2:
        number = random.randrange(30)
        return random.choice([(str(number), number), ("a[0]", 7)])
    (left, x), (right, y) = (arbitrary_formula(random, depth - 1) for _ in range(2))
    forms = {
        "({} + {})": x + y,
        "({} - {})": x - y,
        "({} * {})": x * y,
        "({} >= {})": int(x >= y),
        "max({}, -{})": max(x, -y),
        "if({}, {}, 3)": y if x else 3,
        **({"({} / {})": x // y, "({} % {})": x % y} if y else {}),
    }
    form = random.choice(list(forms))
    return form.format(left, right), forms[form]


def test_arbitrary_formulas_agree_with_python():
    random = Random(0)
    for formula, result in (arbitrary_formula(random, 4) for _ in range(150)):
        assert value(formula) == result, formula


def test_any_string_of_tokens_gives_a_number_or_a_refusal():
    random, results = Random(0), []
    atoms = ["a", "a", "0", "2", "999999999", "suit", "'coeur'", "dice", "total", "me", "é", "²"]
    signs = [*"+-*/%=<,,,", " and ", " not ", "**", ".", "[", "]", "(", ")", "\\", "#", "\0", " "]

    def soup(depth):
        if not depth:
            return random.choice(atoms)
        inner = random.choice([", ", random.choice(signs)]).join(
            soup(random.randrange(depth)) for _ in range(random.randint(1, 3))
        )
        return f"{random.choice([*FUNCTIONS, '', '', '-'])}({inner})"

    for _ in range(800):
        with suppress(Refusal):
            results.append(value(soup(3), "[dice]\ncount = 2"))
    assert len(results) > 80
    assert {type(each) for each in results} == {int}
