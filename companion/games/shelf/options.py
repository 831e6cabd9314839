"""A free table's set-up, which its players make."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from companion.engine.rules import Frozen, check_name
from companion.i18n import Refusal, Text, say

MOST_COUNTERS = 4
"""For each player, and as many shared."""
MOST_SECTORS = 12
SHORTEST_TIMER, LONGEST_TIMER = 5, 5999
"""In seconds."""
FARTHEST = 999_999

Value: TypeAlias = Annotated[int, Meta(ge=-FARTHEST, le=FARTHEST)]


class Counter(Frozen, frozen=True, omit_defaults=True):
    name: str
    shared: bool = False
    start: Value = 0
    least: Value | None = 0
    most: Value | None = None
    win: Value | None = None
    lose: Value | None = None
    end: Value | None = None

    @property
    def bounds(self) -> tuple[int, int]:
        return (
            -FARTHEST if self.least is None else self.least,
            FARTHEST if self.most is None else self.most,
        )

    def check(self) -> None:
        check_name(self.name)
        check_marks(self.name, self.bounds, self.start, self.win, self.lose, self.end)


def check_marks(name: Text, bounds: tuple[int, int], start: int, *marks: int | None) -> None:
    """The marks are the win, the loss and the end."""
    least, most = bounds
    if not all(least <= value <= most for value in (start, *marks) if value is not None):
        raise Refusal(say("{name}: its start, win and loss must lie within its bounds.", name=name))
    if start in marks:
        raise Refusal(say("{name}: the game would be over as it starts.", name=name))
    win, lose, _ = marks
    if win is not None and lose is not None and (win > start) == (lose > start):
        raise Refusal(
            say("{name}: the win and the loss must lie on either side of the start.", name=name)
        )


class Sector(Frozen, frozen=True):
    name: str
    weight: Annotated[int, Meta(ge=1, le=99)] = 1


class Options(Frozen, frozen=True, omit_defaults=True):
    name: str | None = None
    counters: tuple[Counter, ...] = ()
    turns: bool = True
    timer: Literal["none", "turn", "bank"] = "none"
    seconds: Annotated[int, Meta(ge=SHORTEST_TIMER, le=LONGEST_TIMER)] = 60
    spinner: Annotated[tuple[Sector, ...], Meta(max_length=MOST_SECTORS)] = ()
    wins: Literal["table", "highest", "lowest"] = "table"
    """Who wins once a counter ends the game: by the first counter of each player, if not told."""
    increment: Annotated[int, Meta(ge=0, le=600)] = 0

    @property
    def weights(self) -> list[int]:
        return [sector.weight for sector in self.spinner]

    def check(self) -> None:
        for name in (
            *([] if self.name is None else [self.name]),
            *(each.name for each in self.spinner),
        ):
            check_name(name)
        for counter in self.counters:
            counter.check()
        if len({counter.name.strip().lower() for counter in self.counters}) < len(self.counters):
            raise Refusal(say("Two counters have the same name."))
        shared = sum(counter.shared for counter in self.counters)
        if max(shared, len(self.counters) - shared) > MOST_COUNTERS:
            raise Refusal(
                say("There is room for {n} counters each, and {n} shared.", n=MOST_COUNTERS)
            )
        if len(self.spinner) == 1:
            raise Refusal(say("A spinner needs at least two sectors."))
        if self.timer == "bank" and not self.turns:
            raise Refusal(say("A time bank needs turns."))
        if self.wins != "table" and shared == len(self.counters):
            raise Refusal(say("A ranking needs a counter for each player."))
