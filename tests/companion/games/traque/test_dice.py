"""The clever arithmetic, against enumerations that share none of it."""

from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.traque.combat import strength
from companion.games.traque.dice import best_boost, blasted, boosted, shot, succeeds
from companion.games.traque.odds import chance, grenade_chance
from companion.games.traque.state import Roll

faces = st.lists(st.integers(1, 8), min_size=1, max_size=4).map(tuple)


def can_win(dice, targets, tokens):
    for spent in combinations_with_replacement(range(len(dice)), tokens):
        raised = [face + 2 * spent.count(index) for index, face in enumerate(dice)]
        for order in permutations(raised, len(targets)):
            if all(die >= target for die, target in zip(order, targets, strict=True)):
                return True
    return False


@pytest.mark.parametrize(
    ("dice", "tokens", "odds"), [(1, 0, "1/3"), (2, 0, "5/9"), (1, 1, "2/3"), (2, 1, "8/9")]
)
def test_the_odds_of_a_test(dice, tokens, odds):
    assert chance([5], dice, tokens=tokens) == Fraction(odds)


@pytest.mark.parametrize("targets", [(4,), (9,), (3, 3), (4, 5), (2, 7), (4, 5, 6), (3, 3, 4, 6)])
@pytest.mark.parametrize(("dice", "sides"), [(1, 6), (2, 6), (3, 6), (4, 6), (3, 8), (2, 10)])
@pytest.mark.parametrize("tokens", [0, 1, 2])
def test_odds_equal_the_count_of_every_throw(targets, dice, sides, tokens):
    throws = list(product(range(1, sides + 1), repeat=dice))
    wins = sum(can_win(throw, targets, tokens) for throw in throws)
    assert chance(targets, dice, sides, tokens) == Fraction(wins, len(throws))


@given(faces, st.integers(0, 2))
def test_a_grenades_odds_count_the_faces_that_clear_the_card(targets, tokens):
    wins = sum(len(blasted(die + 2 * tokens, targets)) == len(targets) for die in range(1, 9))
    assert grenade_chance(targets, tokens) == Fraction(wins, 8)


@given(faces, faces)
def test_no_assignment_of_dice_does_better(dice, targets):
    padded = (*dice, *[0] * len(targets))
    outcomes = (
        [target for die, target in zip(order, targets, strict=True) if die >= target]
        for order in permutations(padded, len(targets))
    )
    down = shot(dice, targets)
    assert (len(down), sum(down)) == max((len(each), sum(each)) for each in outcomes)


@given(faces, faces, st.integers(0, 3))
def test_the_tokens_offered_are_the_fewest_that_win(dice, targets, tokens):
    roll = Roll("weapon", 0, 8, targets, dice, (0,) * len(dice))
    needed = next((n for n in range(tokens + 1) if can_win(dice, targets, n)), None)
    plan = best_boost(roll, tokens)
    assert (len(plan) if succeeds(boosted(roll, plan)) else None) == needed


def test_a_token_is_offered_for_one_more_hit_even_if_the_round_stays_lost():
    assert best_boost(Roll("weapon", 0, 6, (4, 6), (2, 1), (0, 0)), 1) == (0,)


def test_a_grenade_takes_the_most_and_then_the_hardest():
    assert blasted(7, [6, 4, 3]) == (4, 3)
    assert blasted(6, [6, 4, 3]) == (6,)


def test_the_stronger_card():
    assert strength([3, 3]) > strength([6])
    assert strength([4, 4]) > strength([3, 4])
    assert strength([3, 5]) == strength([4, 4])
