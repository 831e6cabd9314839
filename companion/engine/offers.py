"""Offers: what a player could do now, as data that a screen, a phone or the camera can show."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from msgspec import Struct

from companion.engine.actions import Action
from companion.engine.cards import Card, Named
from companion.i18n import Text, say


class Blank(Struct, frozen=True, tag_field="kind"):
    """A field of an offer's action that the player fills in."""

    field: str
    """With a dot, as in `values.bid`, it is one key of a field that holds several."""
    label: Text


class Number(Blank, frozen=True, tag="number"):
    least: int
    most: int
    step: int = 1
    scale: int = 1
    """It is shown divided by this, as money is in millions."""
    is_typed: bool = False
    """It is entered by its digits, rather than with plus and minus."""


class YesNo(Blank, frozen=True, tag="yes-no"):
    """True or false."""


class Answer(Struct, frozen=True):
    value: str | int | None
    label: Text


class OneOf(Blank, frozen=True, tag="one-of"):
    answers: tuple[Answer, ...]


class Seat(Blank, frozen=True, tag="seat"):
    """One of these players."""

    seats: tuple[int, ...]


class Aim(Seat, frozen=True, tag="aim"):
    """An offer's only blank: a tap on a player plays it, as in a menu with an offer for each."""


class Several(Blank, frozen=True, tag="several"):
    """A list of these values, in which each may come more than once."""

    values: dict[int, Text]
    least: int
    most: int
    are_seats: bool = False


class Offer(Struct, frozen=True, tag_field="kind", tag="offer"):
    """One tap plays the action. With blanks, the action holds the values that they start from."""

    label: Text
    action: Action
    note: Text = ""
    blanks: tuple[Blank, ...] = ()
    target: int | None = None
    """The player that it is aimed at, whose name is then its label."""
    card: Card | None = None
    """Of the cards in view, the one that it uses up, if not all of them."""
    is_primary: bool = False
    """It is what this seat most likely does next."""
    is_open: bool = False
    """On a page, its blanks are in view without a tap."""
    confirm: Text = ""
    """What plays it once its blanks are filled in, if not its label."""


class Menu(Struct, frozen=True, tag_field="kind", tag="menu"):
    """One tap opens a question, to which these are the answers."""

    label: Text
    choices: "tuple[Choice, ...]"
    note: Text = ""
    question: Text = ""
    is_open: bool = False
    """On a page, its answers are in view without a tap, under its label."""
    target: int | None = None
    """The player that all its answers are aimed at, whose name is then its label."""

    @property
    def only_target(self) -> Offer | None:
        """With one player to aim at, there is nothing to ask."""
        match self.choices:
            case (Offer(target=int()) as offer,):
                return offer
        return None


Choice: TypeAlias = Offer | Menu


class Reading(Struct, frozen=True):
    """What a game makes of the cards in view. It only offers, since a card has several uses."""

    summary: Text
    choices: tuple[Choice, ...] = ()
    is_urgent: bool = False
    due: tuple[Choice, ...] | None = None
    """What is put forward while the camera follows, and nobody has asked, if not the choices."""
    about: tuple[Named, ...] = ()
    """The cards that its offers use up, the chief one first, if not all those in view."""
    is_private: bool = False
    """Pictures of the cards would give a secret away."""


def at_each(
    seats: Iterable[int], action: Callable[[int], Action], note: Text = "", card: Card | None = None
) -> tuple[Offer, ...]:
    """An offer for each of these players, under their name."""
    return tuple(
        Offer(say("{who}", who=seat), action(seat), note, target=seat, card=card) for seat in seats
    )


def offers_in(choices: Iterable[Choice]) -> Iterator[Offer]:
    """All of them, however deep in menus."""
    for choice in choices:
        if isinstance(choice, Menu):
            yield from offers_in(choice.choices)
        else:
            yield choice
