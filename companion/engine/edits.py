"""What may be changed in an old action: the fields that are `asked`, or that aim at a player.

Dice are neither, so they stay as they fell.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from msgspec import Meta, Struct, inspect
from msgspec.structs import replace

from companion.engine.actions import Action
from companion.engine.rules import with_item
from companion.i18n import Text, dotted, say

AIMED_AT = Meta(extra={"label": say("Target"), "is_seat": True})
"""For a field that holds another player's seat."""
BY_SEAT = Meta(extra={"by_seat": True})
"""For an `asked` field that holds a number for each seat."""


def shown_in(scale: int) -> Meta:
    """For an `asked` number that players read divided by this, as money is in millions."""
    return Meta(extra={"scale": scale})


Change: TypeAlias = Callable[[Any], Action]


class Edit(NamedTuple):
    label: Text
    value: Any
    choices: Mapping[Any, Text] | range | None
    """The values that it may take. None stands for the seats."""
    change: Change
    """Gives the action with another value here."""
    scale: int = 1


def edits(action: Action) -> Iterator[Edit]:
    return _fields(action, lambda changed: changed)


def _fields(struct: Struct, change: Change) -> Iterator[Edit]:
    info = inspect.type_info(type(struct))
    assert isinstance(info, inspect.StructType)

    def put(name: str, value: object) -> Action:
        return change(replace(struct, **{name: value}))

    for field in info.fields:
        value = getattr(struct, field.name)
        if isinstance(field.type, inspect.Metadata):
            extra = field.type.extra or {}
            yield from _edits(
                extra["label"], value, field.type.type, extra, partial(put, field.name)
            )


def _edits(
    label: Text, value: Any, kind: inspect.Type, extra: Mapping[str, Any], change: Change
) -> Iterator[Edit]:
    match kind:
        case inspect.UnionType(types=(first, *_)):
            yield from _edits(label, value, first, extra, change)
        case _ if value is None and not isinstance(kind, inspect.LiteralType):
            return  # Of what was left out, only a choice can be added afterwards.
        case _ if extra.get("is_seat"):
            yield Edit(label, value, None, change)
        case inspect.IntType(ge=int(least), le=int(most)):
            yield Edit(label, value, range(least, most + 1), change, extra.get("scale", 1))
        case inspect.BoolType():
            yield Edit(label, value, {True: say("Yes"), False: say("No")}, change)
        case inspect.LiteralType(values=known):
            yield Edit(label, value, extra["words"] or {each: str(each) for each in known}, change)
        case inspect.StructType():
            yield from _fields(value, change)
        case inspect.VarTupleType(item_type=inner):
            for index, item in enumerate(value):
                name = _item_label(label, index, value, by_seat="by_seat" in extra)
                yield from _edits(
                    name, item, inner, extra, partial(_put_item, change, value, index)
                )


def _item_label(label: Text, index: int, items: tuple[Any, ...], *, by_seat: bool) -> Text:
    if by_seat and not isinstance(items[index], tuple):
        return dotted(label, say("{who}", who=index))
    return dotted(label, str(index + 1) if len(items) > 1 else None)


def _put_item(change: Change, items: tuple[Any, ...], index: int, item: object) -> Action:
    return change(with_item(items, index, item))
