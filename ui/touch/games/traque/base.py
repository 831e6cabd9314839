"""What all of Traqué's panels work from: the player who acts, and what they have half chosen."""

from abc import ABC
from dataclasses import dataclass, field
from fractions import Fraction

from companion.games.traque.state import Hero, Means, State
from companion.i18n import Message, say
from companion.table import Table
from ui.touch.frame.board import Board
from ui.touch.games.traque.habits import habits, toggle_habit
from ui.touch.shell import Shell
from ui.touch.theme import Colour


@dataclass
class Aim:
    """The next round, as far as it has been chosen. None leaves the choice to the companion."""

    means: Means | None = None
    weapon: int | None = None
    dice: int | None = None
    hits: set[int] = field(default_factory=set)
    """With real dice: the places of the targets tapped."""


class Base(Board[State], ABC):
    def __init__(self, shell: Shell, table: Table[State], colour: Colour) -> None:
        super().__init__(shell, table, colour)
        self.habits = habits(shell.store.library)
        self.aim = Aim()
        self.spoils_seen = False

    @property
    def seat(self) -> int:
        waiting = self.state.waiting
        return waiting.seat if waiting else self.state.actor

    @property
    def hero(self) -> Hero:
        return self.state.heroes[self.seat]

    @property
    def counting(self) -> bool:
        """Only the big counters are shown. A fight or a roll that is under way comes first."""
        return self.habits.counters_only and not (self.state.fight or self.state.waiting)

    def moved(self) -> None:
        before = self.before
        same_hands = before and before.fight and before.actor == self.state.actor
        self.aim = Aim(weapon=self.aim.weapon if same_hands else None)
        self.spoils_seen = False

    def take_aim(self, aim: Aim) -> None:
        self.aim = aim
        self.refresh()

    def toggle(self, habit: str) -> None:
        toggle_habit(self.shell.store.library, habit)
        self.habits = habits(self.shell.store.library)
        self.aim.hits.clear()
        self.refresh()


def percent(chance: Fraction) -> Message:
    """Never rounded to a certainty that it is not."""
    whole = round(chance * 100)
    if 0 < chance < 1 and whole in (0, 100):
        return say("{n}%", n=">99" if whole else "<1")
    return say("{n}%", n=whole)
