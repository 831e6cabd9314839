"""A scene: all that one viewer may know, as plain data. It never holds the game's state."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from companion.engine.actions import Action
from companion.engine.cards import Card
from companion.engine.offers import Offer
from companion.engine.pictures import Picture
from companion.engine.rules import Track
from companion.engine.situation import Prompt, Situation
from companion.engine.timer import TimerReading
from companion.engine.view import View
from companion.i18n import Language, Message, Text
from companion.people import Person

LOG_LINES = 8
_PLAIN = {str, int, float, bool, type(None)}


class Scene(Struct, frozen=True):
    revision: int
    viewer: int | None
    """A seat, or None for someone who only watches."""
    view: View
    people: tuple[Person, ...]
    situation: Situation
    tracks: tuple[Track, ...]
    timer: TimerReading | None
    log: tuple[Message, ...]
    """The latest line first."""
    secret: Struct | None
    prompt: Prompt | None = None
    """A watcher has none."""
    picture: Picture | None = None
    remarks: tuple[Text, ...] = ()
    """By seat."""


def in_language(data: object, names: Sequence[str], language: Language) -> Any:
    """A scene or offers as JSON's own types, with each sentence written out."""

    def written(value: Any) -> Any:
        kind = type(value)  # Not `match`, which is slow for ten phones a step.
        if kind in _PLAIN:
            return value
        if kind is Message:
            return value.render(names, language)
        if kind is tuple:
            return [written(item) for item in value]
        if kind is dict:
            return {key: written(item) for key, item in value.items()}
        if isinstance(value, Action | Card):
            return msgspec.to_builtins(value)
        if not isinstance(value, Struct):
            return value
        fields = msgspec.structs.asdict(value)
        for name, item in fields.items():
            if type(item) not in _PLAIN:
                fields[name] = written(item)
        if (config := value.__struct_config__).tag_field:
            fields[config.tag_field] = config.tag
        if kind is Offer and value.blanks:
            fields["action"] = _starting_values(value)
        return fields

    return written(data)


def _starting_values(offer: Offer) -> Any:
    """A record leaves out the fields that have their default, but a form starts from them."""
    fields = (blank.field.partition(".")[0] for blank in offer.blanks)
    values = {field: getattr(offer.action, field) for field in fields}
    return msgspec.to_builtins(offer.action) | msgspec.to_builtins(values)
