"""A seat is always shown by its colour, its shape and its name together."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from companion.people import Person, told_apart
from ui.touch import theme
from ui.touch.theme import Colour


class Badge(NamedTuple):
    seat: int
    name: str
    colour: Colour
    shape: str

    @classmethod
    def of(cls, person: Person, seat: int = 0) -> Self:
        return cls(seat, person.name, theme.PAWNS[person.colour], theme.SHAPE_GLYPHS[person.shape])


def badges_of(people: Sequence[Person]) -> list[Badge]:
    return [Badge.of(person, seat) for seat, person in enumerate(told_apart(people))]
