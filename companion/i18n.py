"""Sentences that are written once, in English, and read in each viewer's language."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from pathlib import Path
from typing import Literal, TypeAlias

from msgspec import Struct

from companion.po_file import Translations, parse

Language: TypeAlias = Literal["fr", "en"]
LANGUAGES: dict[Language, str] = {"fr": "Français", "en": "English"}

Value: TypeAlias = "int | str | tuple[int, ...] | Message"

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_SEAT_PLACEHOLDERS = ("who", "whom")
_THOUSANDS = {"fr": "\u00a0", "en": ","}
_SINGULAR = {"fr": (0, 1), "en": (1,)}
_LOCALE = Path(__file__).with_name("locale")
_language: Language = "en"


class Message(Struct, frozen=True, omit_defaults=True):
    """A sentence and its values, translated only when it is shown.

    `{who}` and `{whom}` hold seats, and are shown as the players' names.
    """

    text: str
    values: dict[str, "int | str | tuple[int, ...] | Message"] = {}
    plural: str | None = None
    french: str | None = None
    """For a sentence from a game file, which brings its own translation."""

    def render(self, names: Sequence[str] = (), language: Language | None = None) -> str:
        """In the touchscreen's language, unless another is given."""
        language = language or _language

        def fill(placeholder: re.Match[str]) -> str:
            value = self.values.get(placeholder[1], placeholder[0])
            if placeholder[1] in _SEAT_PLACEHOLDERS and isinstance(value, int):
                return names[value] if 0 <= value < len(names) else f"#{value}"
            return _spell(value, names, language)

        # Not str.format: a message may come from someone else's record.
        return PLACEHOLDER.sub(fill, self._template(language))

    def given(self, **values: "Value") -> "Message":
        """The same sentence, with more values."""
        return Message(self.text, {**self.values, **values}, self.plural, self.french)

    def seats(self) -> Iterator[int]:
        """The players that it names."""
        for name, value in self.values.items():
            if isinstance(value, Message):
                yield from value.seats()
            elif name in _SEAT_PLACEHOLDERS and isinstance(value, int):
                yield value

    def _template(self, language: Language) -> str:
        if self.french is not None:
            return self.french if language == "fr" else self.text
        count = self.values.get("n")
        forms = _translations(language).get(self.text) or (self.text, self.plural or self.text)
        is_plural = isinstance(count, int) and count not in _SINGULAR[language]
        return forms[-1] if is_plural else forms[0]

    def __str__(self) -> str:
        return self.render()


Text: TypeAlias = str | Message


class Refusal(Exception):
    """The answer to anything that cannot be done. Nothing has changed."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


def say(text: str, /, **values: Value) -> Message:
    return Message(text, values)


def say_n(singular: str, plural: str, n: int, /, **values: Value) -> Message:
    return Message(singular, {"n": n, **values}, plural)


def as_written(text: str, french: str | None = None) -> Message:
    """A player's own words, which no catalogue translates."""
    return Message(text, french=text if french is None else french)


def signed(change: int) -> str:
    """+2 or −2, and nothing for no change."""
    return f"{change:+}".replace("-", "−") if change else ""


def scaled(value: int, scale: int) -> Message:
    """Divided by a power of ten, exactly: 11.2."""
    whole, rest = divmod(value, scale)
    fraction = str(scale + rest)[1:].rstrip("0")
    return (
        say("{whole}.{fraction}", whole=whole, fraction=fraction) if rest else say("{n}", n=whole)
    )


def number_text(value: int, scale: int = 1) -> str:
    """`scaled`, in the touchscreen's language and with a real minus sign."""
    return "−" * (value < 0) + str(scaled(abs(value), scale))


def joined(parts: Iterable[Message]) -> Message:
    """With commas between. None at all make an empty sentence."""
    every = list(parts) or [Message("")]
    return reduce(lambda first, second: say("{first}, {second}", first=first, second=second), every)


def dotted(*parts: Text | None) -> Text:
    """Those that are not empty, with dots between."""
    first, *others = [part for part in parts if part] or [""]
    return say("{first} · {second}", first=first, second=dotted(*others)) if others else first


def spelt(text: Text, names: Sequence[str], language: Language | None = None) -> str:
    return text if isinstance(text, str) else text.render(names, language)


def speak(language: Language) -> None:
    """Show every message in this language from now on."""
    global _language
    _language = language


def spoken() -> Language:
    return _language


def system_language() -> Language:
    locales = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "fr" if next(filter(None, locales), "").startswith("fr") else "en"


def _spell(value: Value, names: Sequence[str], language: Language) -> str:
    match value:
        case Message():
            return value.render(names, language)
        case (*others, last) if others:
            listed = ", ".join(map(str, others))
            return say("{others} and {last}", others=listed, last=last).render(names, language)
        case int() if abs(value) >= 10_000:
            return f"{value:,}".replace(",", _THOUSANDS[language])
        case tuple():
            return "".join(map(str, value))
    return str(value)


@cache
def _translations(language: Language) -> Translations:
    path = _LOCALE / f"{language}.po"
    return {} if language == "en" else parse(path.read_text(encoding="utf-8"))
