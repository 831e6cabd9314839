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


def in_language(data: Any, names: Sequence[str], language: Language) -> Any:
    """A scene or offers as JSON's own types, with each sentence written out."""
    kind = type(data)  # Not `match`, which is slow for ten phones a step.
    if kind is Message:
        return data.render(names, language)
    if kind is tuple:
        return [in_language(item, names, language) for item in data]
    if kind is dict:
        return {key: in_language(value, names, language) for key, value in data.items()}
    if kind in _PLAIN or not isinstance(data, Struct):
        return data
    if isinstance(data, Action | Card):
        return msgspec.to_builtins(data)
    fields = {
        name: value if type(value) in _PLAIN else in_language(value, names, language)
        for name, value in msgspec.structs.asdict(data).items()
    }
    if (config := data.__struct_config__).tag_field:
        fields[config.tag_field] = config.tag
    if isinstance(data, Offer) and data.blanks:
        fields["action"] = _starting_values(data)
    return fields


def _starting_values(offer: Offer) -> Any:
    """A record leaves out the fields that have their default, but a form starts from them."""
    fields = (blank.field.partition(".")[0] for blank in offer.blanks)
    values = {field: getattr(offer.action, field) for field in fields}
    return msgspec.to_builtins(offer.action) | msgspec.to_builtins(values)
