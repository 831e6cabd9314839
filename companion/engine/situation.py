"""Where a game stands, in the words that everyone at the table may read."""

from msgspec import Struct

from companion.i18n import Message, Text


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
