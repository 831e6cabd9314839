"""The score of a victory. The rulebook gives none for two players: theirs are added up."""

from typing import NamedTuple

from companion.games.traque.state import State
from companion.games.traque.tracks import HEALTH, HOSTAGES, TIME, USED_HOSTAGES
from companion.i18n import Message


class Line(NamedTuple):
    label: Message
    amount: int
    each: int

    @property
    def points(self) -> int:
        return self.amount * self.each


def breakdown(state: State) -> tuple[Line, ...]:
    return (
        Line(HEALTH, sum(hero.health for hero in state.heroes), 2),
        Line(TIME, state.time, 1),
        Line(HOSTAGES, sum(hero.hostages for hero in state.heroes), 3),
        Line(USED_HOSTAGES, sum(hero.used_hostages for hero in state.heroes), 1),
    )


def score(state: State) -> int:
    return sum(line.points for line in breakdown(state))


def level(state: State) -> str:
    options = state.options
    helps = options.recover_token, options.two_test_dice, options.first_aid_kit, options.smoke_bomb
    harder = (options.low_health and state.solo) or options.short_time
    difficulty = (("normal", "harder"), ("easier", "mixed"))[any(helps)][harder]
    return difficulty if state.solo else f"{difficulty} duo"
