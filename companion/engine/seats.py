"""What a seat may do from a device of its own. It stays outside the rules, so records replay."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from companion.engine.actions import Action
from companion.engine.chance import Chance
from companion.engine.offers import Choice, Menu, Offer, Several
from companion.engine.rules import Report, Rules, S
from companion.engine.step import Setup, Step, next_state, read_action, with_chance
from companion.files import convert, lower_keys, one_of
from companion.i18n import Refusal, say


class Forbidden(Refusal):
    """This seat may not send that."""


def read_sent(rules: Rules[S], line: dict[str, Any]) -> Action:
    """An action as a seat sends it: as in a record, less its dice.

    Raises `Forbidden` if it brings any, and a `Refusal` if it cannot be read.
    """
    drawn = {kind.__struct_config__.tag: kind for kind in _sent(rules) if issubclass(kind, Chance)}
    fields = lower_keys(line)
    try:
        tag = one_of(fields.pop("do", None), drawn)
    except Refusal:
        return read_action(rules, line)
    recorded = (kind for kind in rules.actions if kind.__struct_config__.tag == tag)
    dice = {field for kind in recorded for field in kind.__struct_encode_fields__}
    if dice.difference(drawn[tag].__struct_encode_fields__) & fields.keys():
        raise Forbidden(say("A seat never brings its own dice: the companion rolls them."))
    action: Action = convert(fields, drawn[tag])
    return action


def is_for_seat(rules: Rules[S], action: Action, sender: int) -> bool:
    """There are moments at which this seat may send such an action, whether or not this is one."""
    return action.seat in (None, sender) and isinstance(action, _sent(rules))


def _sent(rules: Rules[S]) -> tuple[type[Action], ...]:
    return rules.sent_at_any_time + rules.sent_in_turn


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
            drawn = with_chance(setup, step.state, own, draw=lambda _: 0)
            next_state(setup, step.state, drawn, Report())
        except Refusal:
            return False
        return True

    def possible(choices: Iterable[Choice]) -> Iterator[Choice]:
        for choice in choices:
            if not isinstance(choice, Menu):
                yield from [choice] if is_possible(_least_filled(choice)) else []
            elif answers := tuple(possible(choice.choices)):
                yield replace(choice, choices=answers)

    if setup.rules.standing(step.state).over:
        return ()
    return tuple(possible(setup.rules.offers(step.state, seat)))


def _least_filled(offer: Offer) -> Action:
    """A list starts empty, so that nobody has to take a guess out of it. It is tried with one."""
    action = offer.action
    for blank in offer.blanks:
        if isinstance(blank, Several) and not getattr(action, blank.field):
            action = replace(action, **{blank.field: (min(blank.values),) * blank.least})
    return action
