"""A game's steps as its amendments have left them.

An amendment is one more step, and rewrites none. So the steps that it covers keep results that no
longer hold, and what holds now is found by playing those steps again.
"""

from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, TypeAlias

from msgspec.structs import replace

from companion.engine.actions import Action, Amend
from companion.engine.rules import Rules, S
from companion.engine.step import Setup, Step, next_step, read_action

Steps: TypeAlias = Callable[[int], Step[S]]
"""Gives the stored step of that number."""
Script: TypeAlias = dict[int, Action | None]
"""By step number, the action that counts there, with its seat. None where no action does."""


class Played(NamedTuple, Generic[S]):
    """A step that still counts."""

    before: S
    action: Action
    step: Step[S]

    @property
    def told_a_secret(self) -> bool:
        return self.action.tells_secrets and self.step.reveals


def script_of(
    rules: Rules[S], steps: Steps[S], first: int, last: int, pending: Amend | None = None
) -> Script:
    """From `first`, or from further back if an amendment since then reaches there."""
    script: Script = {}
    replaced: Script = {}
    gone: set[int] = set()

    def note(amend: Amend, number: int) -> None:
        """Later amendments are noted first, and have the last word."""
        if amend.step not in gone:
            action = None if amend.action is None else read_action(rules, amend.action)
            replaced.setdefault(amend.step, action)
        gone.update(range(amend.step + 1, (amend.through or 0) + 1))
        gone.update(range(amend.dropped or number, number))

    if pending:
        note(pending, last + 1)
    number = last
    while number >= first:
        action = read_action(rules, steps(number).action)
        if isinstance(action, Amend):
            first = min(first, action.step)
        if number in replaced:
            script[number] = replaced[number]
        elif isinstance(action, Amend):
            script[number] = None
            note(action, number)
        else:
            script[number] = (
                None if number in gone else seated(rules, steps(number - 1).state, action)
            )
        number -= 1
    return dict(reversed(script.items()))


def seated(rules: Rules[S], state: S, action: Action) -> Action:
    """With its actor written in, so that it keeps that actor whatever else changes."""
    return replace(action, seat=rules.actor(state, action)) if action.seat is None else action


def played(setup: Setup[S], before: S, number: int, action: Action) -> Played[S]:
    action = seated(setup.rules, before, action)
    return Played(before, action, next_step(setup, Step(number - 1, before), action))


def replay(setup: Setup[S], steps: Steps[S], script: Script) -> Iterator[Played[S]]:
    state = steps(min(script) - 1).state
    for number, action in script.items():
        if action:
            yield (each := played(setup, state, number, action))
            state = each.step.state
