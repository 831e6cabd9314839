"""A field's value in its three forms: as it is entered, as a number, and as it is shown."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches

from companion.files import plain
from companion.games.shelf.actions import Entered
from companion.games.shelf.game_file import NOBODY, Field
from companion.games.shelf.state import Values
from companion.i18n import Message, Refusal, say

_MEANT = {
    "min": "least", "max": "most", "type": "kind", "title": "name", "icon": "emblem",
    "winner": "wins", "score": "total", "boolean": "yes-no", "true": "clockwise",
}  # fmt: skip
"""Words that come to mind first, and that look nothing like the right one."""


def known(word: str, words: Collection[str]) -> str:
    """The word as the file spells it. A refusal suggests the one that was meant."""
    if word in words:
        return word
    spellings = {plain(each): each for each in words}
    typed = plain(word[:80])
    if typed in spellings:
        return spellings[typed]
    shown = " ".join(word[:40].split())
    likely = [_MEANT[typed]] if _MEANT.get(typed) in spellings else []
    for meant in likely or get_close_matches(typed, spellings, n=1):
        raise Refusal(say("“{word}” is unknown: did you mean “{meant}”?", word=shown, meant=meant))
    if not spellings:
        raise Refusal(say("“{word}” is unknown here", word=shown))
    choices = ", ".join(spellings)
    raise Refusal(say("“{word}” is not one of: {choices}", word=shown, choices=choices))


def as_number(field: Field, entered: Entered, players: int) -> int:
    match field.kind, entered:
        case "choice", str(word):
            return list(field.choices).index(known(word, field.choices))
        case "choice", int(value) if value in field.numbers and not isinstance(value, bool):
            return field.numbers.index(value)
        case "yes-no", int(answer) if answer in (0, 1):
            return int(answer)
        case "yes-no", str(word) if plain(word) in ("no", "yes"):
            return int(plain(word) == "yes")
        case _, bool():
            pass
        case "player", int(seat) if NOBODY <= seat < players:
            return seat
        case "number", int(value) if value in field.allowed:
            return value
    raise Refusal(_expected(field, players).given(field=field.label))


def _expected(field: Field, players: int) -> Message:
    match field.kind:
        case "choice":
            return say("{field} is one of: {choices}.", choices=", ".join(field.choices))
        case "yes-no":
            return say("{field} is true or false.")
        case "player":
            return say("{field} is a seat, from 0 to {most}.", most=players - 1)
    line = say("{field} is a whole number from {least} to {most}.")
    if field.step > 1:
        line = say("{field} goes from {least} to {most}, in steps of {step}.", step=field.step)
    return line.given(least=field.least, most=field.most)


def written(
    values: Values, entered: Mapping[str, Entered], fields: dict[str, Field], players: int
) -> Values:
    """The values, with these added to them."""
    merged = dict(values)
    for word, value in entered.items():
        name = known(word, fields)
        merged.pop(name, None)
        if value is not None:
            merged[name] = as_number(fields[name], value, players)
    return {name: merged[name] for name in fields if name in merged}


def default_of(field: Field, players: int) -> int:
    if field.default is not None:
        return as_number(field, field.default, players)
    if field.kind == "number" and 0 not in field.allowed:
        return field.allowed[-1] if field.most < 0 else field.least
    return NOBODY if field.kind == "player" else 0


def as_entered(field: Field, value: int) -> bool | int | str:
    if field.kind == "choice":
        return list(field.choices)[value]
    return bool(value) if field.kind == "yes-no" else value


def figure(value: int) -> Message:
    """With a real minus sign."""
    return say("−{n}", n=-value) if value < 0 else say("{n}", n=value)


def as_shown(field: Field, value: int) -> Message:
    match field.kind:
        case "choice":
            return list(field.choices.values())[value]
        case "yes-no":
            return say("Yes") if value else say("No")
        case "player":
            return (field.nobody or say("Nobody")) if value == NOBODY else say("{who}", who=value)
    return figure(value)
