"""Putting an earlier step right. Every later step keeps its actor and its dice."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.actions import Action, Adjust, Amend
from companion.engine.rules import Report, S
from companion.engine.script import Played, Script, Steps, played, replay, script_of
from companion.engine.step import Setup, Step, next_step, read_action, step_of, write_action
from companion.i18n import Message, Refusal, say, say_n


class Obstacle(Refusal):
    """A later step could not have been played. Dropping it, and those after it, is a way on."""


def step_after(setup: Setup[S], steps: Steps[S], last: int, action: Action) -> Step[S]:
    """Like `next_step`, for any action: an amendment needs the earlier steps too."""
    if isinstance(action, Amend):
        return _amend(setup, steps, last, replace(action, dropped=None))
    return next_step(setup, steps(last), action)


def as_one(setup: Setup[S], run: Sequence[Played[S]]) -> Played[S]:
    """Corrections of one track, the earliest first, as if they had been a single one."""
    first, last = run[0], run[-1]
    if first is last or not isinstance(first.action, Adjust):
        return first
    name, seats = first.action.track, (first.action.seat, None)
    old, new = (
        next((t.value for t in setup.rules.tracks(state) if t.name == name and t.seat in seats), 0)
        for state in (first.before, last.step.state)
    )
    return played(setup, first.before, first.step.number, replace(first.action, by=new - old))


def _amend(setup: Setup[S], steps: Steps[S], last: int, amend: Amend) -> Step[S]:
    _check_form(setup, amend, last)
    as_it_is = script_of(setup.rules, steps, amend.step, last)
    was = {each.step.number: each for each in replay(setup, steps, as_it_is)}
    script = script_of(setup.rules, steps, amend.step, last, amend)
    _check_secrets(was, script, amend)
    state, now, dropped = steps(min(script) - 1).state, None, []
    for number, action in script.items():
        if action is None:
            continue
        try:
            each = played(setup, state, number, action)
            if number != amend.step:
                _check_later_step(was, each, script[amend.step])
        except Refusal as refusal:
            if number <= amend.step:
                raise
            dropped = [later for later in script if later >= number and script[later]]
            _check_drop(setup, state, [was[n] for n in dropped if n in was])
            if amend.drop:
                break
            raise _obstacle(was.get(number), number, refusal.reason) from None
        state, now = each.step.state, each if number == amend.step else now
    run = [was[n] for n in range(amend.step, (amend.through or amend.step) + 1) if n in was]
    old = as_one(setup, run).step.log[0] if run else steps(amend.step).log[0]
    recorded = replace(
        amend,
        action=write_action(now.action) if now else None,
        dropped=dropped[0] if dropped else None,
    )
    sequels = 0 if not run or isinstance(run[0].action, Adjust) else len(run) - 1
    report = _report(old, now, len(dropped) + sequels)
    # What comes of it depends on any private track, which undo must not probe unseen.
    report.reveals = any(setup.rules.private_tracks(steps(last).state))
    return step_of(setup.rules, last + 1, state, recorded, report)


def _check_form(setup: Setup[S], amend: Amend, last: int) -> None:
    if not amend.step <= (amend.through or amend.step) <= last:
        wrong = str(amend.step if amend.step > last else amend.through)
        raise Refusal(
            say("There is no step {step} to put right: the last is {n}.", step=wrong, n=last)
        )
    if amend.action is not None and isinstance(read_action(setup.rules, amend.action), Amend):
        raise Refusal(say("An amendment cannot hold another."))


def _last_telling(was: dict[int, Played[S]]) -> int:
    return max((number for number, each in was.items() if each.told_a_secret), default=0)


def _check_secrets(was: dict[int, Played[S]], script: Script, amend: Amend) -> None:
    """What has been told of a secret stays told, and nothing new is asked of one."""
    new = script[amend.step]
    changed = [each for number, each in was.items() if script[number] != each.action]
    told = any(each.told_a_secret for each in changed)
    holds_a_secret = any(each.action.is_secret for each in changed) or (new and new.is_secret)
    if told or (holds_a_secret and _last_telling(was) > amend.step) or (new and new.tells_secrets):
        raise _second_try()


def _check_later_step(was: dict[int, Played[S]], now: Played[S], amended: Action | None) -> None:
    number = now.step.number
    earlier = was.get(number)
    if now.told_a_secret and (earlier is None or earlier.step.log[0] != now.step.log[0]):
        raise _second_try()
    # Whether a sealed choice would still be legal is itself a part of the secret.
    if now.action.is_secret and number > _last_telling(was) and not (amended and amended.is_secret):
        raise Refusal(say("It is still secret."))


def _check_drop(setup: Setup[S], state: S, dropped: Sequence[Played[S]]) -> None:
    """A step that told a secret goes only together with that secret."""
    secrets = (setup.rules.secret(state, seat) for seat in range(len(setup.players)))
    if any(each.told_a_secret for each in dropped) and any(secrets):
        raise _second_try() from None


def _second_try() -> Refusal:
    return Refusal(say("That would give a second try at a secret."))


def _obstacle(was: Played[S] | None, number: int, reason: Message) -> Obstacle:
    line = say("Step {step} could not have been played: {reason}")
    if was:
        line = say(
            "Step {step}, “{what}”, could not have been played: {reason}", what=was.step.log[0]
        )
        reason = say("It is still secret.") if was.action.is_secret else reason
    return Obstacle(line.given(step=str(number), reason=reason))


def _report(old: Message, now: Played[S] | None, dropped: int) -> Report:
    report = Report()
    if now:
        report.tell(say("Put right: {what}", what=now.step.log[0]))
        report.tell(say("It was: {what}", what=old))
    else:
        report.tell(say("Struck out: {what}", what=old))
    if dropped:
        report.tell(say_n("{n} later step is dropped", "{n} later steps are dropped", dropped))
    return report
