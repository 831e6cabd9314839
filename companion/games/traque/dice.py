"""Which targets a throw brings down, and where Récupérer tokens do the most good."""

from collections.abc import Iterable, Sequence
from itertools import combinations, combinations_with_replacement

from companion.games.traque.state import Roll

TOKEN_BONUS = 2


def shot(dice: Iterable[int], targets: Iterable[int]) -> tuple[int, ...]:
    """One die a target. The best die takes the hardest target it reaches, and so on down.

    No other way hits more targets, or leaves easier ones standing.
    """
    unused, down = sorted(dice), []
    for target in sorted(targets, reverse=True):
        if unused and unused[-1] >= target:
            unused.pop()
            down.append(target)
    return tuple(down)


def blasted(die: int, targets: Iterable[int]) -> tuple[int, ...]:
    """A grenade takes as many targets as add up within its die, and then the hardest."""
    hardest_first = sorted(targets, reverse=True)
    sizes = range(len(hardest_first) + 1)
    groups = (group for size in sizes for group in combinations(hardest_first, size))
    return max((group for group in groups if sum(group) <= die), key=_worth)


def values(roll: Roll) -> tuple[int, ...]:
    pairs = zip(roll.faces, roll.tokens, strict=True)
    return tuple(face + TOKEN_BONUS * tokens for face, tokens in pairs)


def victims(roll: Roll) -> tuple[int, ...]:
    if roll.purpose == "grenade":
        return blasted(values(roll)[0], roll.targets)
    return shot(values(roll), roll.targets)


def succeeds(roll: Roll) -> bool:
    return len(victims(roll)) == len(roll.targets)


def boosted(roll: Roll, dice: Sequence[int]) -> Roll:
    return roll.but(tokens=tuple(n + dice.count(die) for die, n in enumerate(roll.tokens)))


def best_boost(roll: Roll, tokens: int) -> tuple[int, ...]:
    """The dice to spend tokens on: the fewest that succeed or, failing that, that help at all."""
    if succeeds(roll):
        return ()
    dice = values(roll)
    useful = sorted(range(len(dice)), key=lambda die: -dice[die])[: len(roll.targets)]
    as_it_is = _worth(victims(roll))
    helpful: tuple[int, ...] = ()
    for spent in range(1, tokens + 1):
        plans = combinations_with_replacement(useful, spent)
        plan = max(plans, key=lambda plan: _worth(victims(boosted(roll, plan))))
        if succeeds(boosted(roll, plan)):
            return plan
        if not helpful and _worth(victims(boosted(roll, plan))) > as_it_is:
            helpful = plan
    return helpful


def _worth(down: tuple[int, ...]) -> tuple[int, int, tuple[int, ...]]:
    return len(down), sum(down), down
