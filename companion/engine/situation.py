"""Where a game stands, in the words that everyone at the table may read."""

from collections.abc import Sequence

from msgspec import Struct

from companion.i18n import Message, Text, say


class Level(Struct, frozen=True):
    """A number for the LEDs or the dial to show."""

    value: int
    most: int
    is_low: bool = False


class Situation(Struct, frozen=True):
    phase: Text
    headline: Text = ""
    instructions: tuple[Message, ...] = ()
    """What to do with the cardboard now."""
    reminders: tuple[Message, ...] = ()
    """What is easily forgotten at this point."""
    lesson: Message | None = None
    """What the players do in this phase, in two lines, for a table that has never played it."""
    is_urgent: bool = False
    lights: Level | None = None
    """For the LEDs to show, rather than whose turn it is."""
    dial: Level | None = None
    """For the dial to show, rather than the sand or whose turn it is."""
    is_brief: bool = False
    """The headline gives all the instructions in brief, so a page does not repeat them."""


class Prompt(Struct, frozen=True):
    """What one seat's own page says to it. Unlike a situation, it may tell that seat's secret."""

    title: Text = ""
    """What is happening to this seat, or is asked of it: "Léa attacks you"."""
    detail: Text = ""
    """The heart of it: "Atlas, 20 Mt"."""
    note: Text = ""
    """How far the others are: "2 of 4 orders are sealed"."""
    secret: Text = ""
    """In words, for this seat's eyes only: "31 M"."""
    is_awaited: bool = False
    """The table is waiting for this seat."""
    says_it_all: bool = False
    """The situation would only say the same again, of this seat rather than to it."""


def who_wins(winners: Sequence[int]) -> Message:
    """In one short sentence, however many they are."""
    match winners:
        case []:
            return say("Nobody wins")
        case [winner]:
            return say("{who} wins", who=winner)
        case [first, second]:
            return say("{who} and {whom} win", who=first, whom=second)
    return say("{n} winners", n=len(winners))
