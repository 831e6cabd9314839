"""What a game's cards can say. Forms and spreadsheets are drawn from these declarations."""

from collections.abc import Mapping, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any, ClassVar, NamedTuple, TypeVar

from msgspec import Meta, Struct, inspect

from companion.i18n import Message, Text, say_n


class Card(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    """What one kind of card says. Its tag and its fields are the deck format."""

    title: ClassVar[Text]
    needs_a_name: ClassVar[bool] = False
    """Two such cards with the same values are still two cards."""

    @property
    def label(self) -> Text:
        return self.title


C = TypeVar("C", bound=Card)


class Named(NamedTuple):
    """A card in view, under the name by which it was taught."""

    name: str
    label: Text
    card: Card
    place: tuple[float, float] = (0.5, 0.5)
    """Across and down, as shares of all that the camera reads."""


class Unread(Card, frozen=True, tag="unread"):
    """A card in view that is not known. It could be any, so nothing is judged on the rest."""

    title = "?"


def doubt(cards: Sequence[Named]) -> Message | None:
    """What to say in place of a verdict, if one of these cards is not known."""
    count = len(of_kind(cards, Unread))
    return not_known(count) if count else None


def not_known(count: int) -> Message:
    return say_n("{n} card is not known.", "{n} cards are not known.", count)


def holding(cards: Sequence[Named], *values: Card | None) -> tuple[Named, ...]:
    """For each of these values, a card that has it."""
    rest = list(cards)
    found = []
    for value in values:
        if card := next((each for each in rest if each.card == value), None):
            rest.remove(card)
            found.append(card)
    return tuple(found)


def of_kind(cards: Sequence[Named], kind: type[C]) -> list[C]:
    return [each.card for each in cards if isinstance(each.card, kind)]


class Catalogue(NamedTuple):
    kinds: tuple[type[Card], ...]
    listed: Mapping[str, Card] = {}
    """The cards that the rulebook describes, by the name under which each is taught."""

    @property
    def any_card(self) -> Any:
        return reduce(or_, self.kinds)


class Field(NamedTuple):
    name: str
    label: Text
    kind: inspect.Type
    words: Mapping[Any, Text]
    """How each of its fixed values is shown."""
    is_optional: bool
    only_if: Mapping[str, object]
    """It is asked only of a card whose other fields have these values."""


def asked(label: Text, words: Mapping[Any, Text] | None = None, **only_if: object) -> Meta:
    return Meta(extra={"label": label, "words": words or {}, "only_if": only_if})


@cache
def fields_of(kind: type[Struct]) -> tuple[Field, ...]:
    struct = inspect.type_info(kind)
    assert isinstance(struct, inspect.StructType)
    return tuple(_field(field.name, field.type) for field in struct.fields)


def tag_of(kind: type[Card]) -> str:
    return str(kind.__struct_config__.tag)


def _field(name: str, annotated: inspect.Type) -> Field:
    assert isinstance(annotated, inspect.Metadata), f"{name} must say how it is `asked`"
    extra, kind = annotated.extra or {}, annotated.type
    is_optional = isinstance(kind, inspect.UnionType)
    if isinstance(kind, inspect.UnionType):
        kind = next(each for each in kind.types if not isinstance(each, inspect.NoneType))
    return Field(name, extra["label"], kind, extra["words"], is_optional, extra["only_if"])
