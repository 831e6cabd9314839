"""Who is at the table. A person is an identity: their name, colour and shape are only labels."""

import unicodedata
from collections.abc import Sequence
from typing import Literal, TypeAlias, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import replace

from companion.i18n import LANGUAGES, Language, Message, say

T = TypeVar("T")

PawnColour: TypeAlias = Literal[
    "blue", "green", "pink", "yellow", "orange", "white", "red", "purple", "brown", "black"
]
Shape: TypeAlias = Literal[
    "triangle", "circle", "square", "diamond", "star", "heart", "moon", "club", "flower", "hexagon"
]
COLOURS: tuple[PawnColour, ...] = get_args(PawnColour)
COLOUR_NAMES = dict(
    zip(
        COLOURS,
        (
            say("blue"),
            say("green"),
            say("pink"),
            say("yellow"),
            say("orange"),
            say("white"),
            say("red"),
            say("purple"),
            say("brown"),
            say("black"),
        ),
        strict=True,
    )
)
SHAPES: tuple[Shape, ...] = get_args(Shape)
MOST_SEATS = len(COLOURS)


class Person(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    colour: PawnColour | None = None
    shape: Shape | None = None
    merged_into: str | None = None


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_key(name: str) -> str:
    """The same for two spellings that differ only in spaces or capitals."""
    return tidy(name).casefold()


def guest_name(seat: int) -> Message:
    return say("Player {n}", n=seat + 1)


COMPANION_NAME = say("Companion")


def is_guest(person: Person) -> bool:
    """They played without giving a name."""
    names = (COMPANION_NAME, *map(guest_name, range(MOST_SEATS)))
    return any(person.name == name.render(language=code) for name in names for code in LANGUAGES)


def told_apart(people: Sequence[Person]) -> tuple[Person, ...]:
    """Each with a colour and a shape that nobody else here has: their own, where it is free."""
    colours = _distinct([person.colour for person in people], COLOURS)
    shapes = _distinct([person.shape for person in people], SHAPES)
    return tuple(
        replace(person, colour=colour, shape=shape)
        for person, colour, shape in zip(people, colours, shapes, strict=True)
    )


def spoken_names(people: Sequence[Person], language: Language | None = None) -> tuple[str, ...]:
    """For sentences, where no shape is shown: namesakes go by their colours too."""
    keys = [name_key(person.name) for person in people]
    return tuple(
        f"{person.name} ({COLOUR_NAMES[person.colour].render(language=language)})"
        if person.colour and keys.count(key) > 1
        else person.name
        for person, key in zip(told_apart(people), keys, strict=True)
    )


def _distinct(wishes: list[T | None], choices: Sequence[T]) -> list[T | None]:
    given = [wish if wishes.index(wish) == seat else None for seat, wish in enumerate(wishes)]
    for seat, wish in enumerate(given):
        if wish is None:
            given[seat] = next(each for each in (choices[seat], *choices) if each not in given)
    return given
