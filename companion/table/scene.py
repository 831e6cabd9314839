"""A scene: all that one viewer may know, as plain data. It never holds the game's state."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from companion.engine.actions import Action
from companion.engine.cards import Card
from companion.engine.rules import Track
from companion.engine.situation import Situation
from companion.engine.timer import TimerReading
from companion.engine.view import View
from companion.i18n import Language, Message
from companion.people import Person

LOG_LINES = 8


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


def in_language(data: object, names: Sequence[str], language: Language) -> Any:
    """A scene or offers as JSON's own types, with each sentence written out."""
    match data:
        case Message():
            return data.render(names, language)
        case Action() | Card():
            return msgspec.to_builtins(data)
        case Struct(__struct_config__=config):
            kind = {config.tag_field: config.tag} if config.tag else {}
            return in_language(kind | msgspec.structs.asdict(data), names, language)
        case dict():
            return {key: in_language(value, names, language) for key, value in data.items()}
        case tuple():
            return [in_language(item, names, language) for item in data]
    return data
