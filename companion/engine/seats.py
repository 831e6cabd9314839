"""What a seat may do from a device of its own. It stays outside the rules, so records replay."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from companion.engine.actions import Action
from companion.engine.offers import Choice, Menu
from companion.engine.rules import S
from companion.engine.step import Setup, Step, next_step, with_chance
from companion.i18n import Refusal, say


class Forbidden(Refusal):
    """This seat may not send that."""


def permitted(setup: Setup[S], state: S, action: Action, sender: int) -> Action:
    """The action as it is played: with no seat, it is the sender's."""
    own = replace(action, seat=sender) if action.seat is None else action
    if not setup.rules.may_send(state, own, sender):
        raise Forbidden(say("That cannot be done from {who}’s seat.", who=sender))
    return own


def offers_for(setup: Setup[S], step: Step[S], seat: int) -> tuple[Choice, ...]:
    """Each offer is tried, so that no game has to state its rules a second time."""

    def is_possible(action: Action) -> bool:
        try:
            own = permitted(setup, step.state, action, seat)
            next_step(setup, step, with_chance(setup, step.state, own, draw=lambda _: 0))
        except Refusal:
            return False
        return True

    def possible(choices: Iterable[Choice]) -> Iterator[Choice]:
        for choice in choices:
            if not isinstance(choice, Menu):
                yield from [choice] if is_possible(choice.action) else []
            elif answers := tuple(possible(choice.choices)):
                yield replace(choice, choices=answers)

    if setup.rules.standing(step.state).over:
        return ()
    return tuple(possible(setup.rules.offers(step.state, seat)))
