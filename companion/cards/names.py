"""Which card or deck a typed name means. Accents count: “pâte” is not “pâté”."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from companion.files import plain
from companion.i18n import Refusal, say

LONGEST_CARD_NAME = 120


def checked_name(name: str) -> str:
    name = _tidy(name)
    if not name or len(name) > LONGEST_CARD_NAME or min(name) < " ":
        raise Refusal(say("A name is one line of 1 to {most} letters.", most=LONGEST_CARD_NAME))
    return name


class Names:
    def __init__(self, names: Iterable[str]) -> None:
        self._exact: dict[str, str] = {}
        self._alike = defaultdict(list)
        for name in names:
            self._exact[name] = name
            self._exact.setdefault(_tidy(name), name)
            self._alike[_loose(name)].append(name)

    def alike(self, typed: str) -> list[str]:
        """The same but for capitals, accents, or zeros in front of a number."""
        return self._alike.get(_loose(typed), [])

    def spelt(self, typed: str) -> str | None:
        """The name that this is, in any letter case. A capital may have lost its accent."""
        typed = _tidy(typed)
        if typed in self._exact:
            return self._exact[typed]
        alike = self.alike(typed)
        recased = [name for name in alike if name.lower() == typed.lower()]
        return self.only(typed, recased or [name for name in alike if _spells(typed, name)])

    def card(self, typed: str) -> str:
        if name := self.spelt(typed):
            return name
        if alike := self.alike(typed):
            reason = say("There is no card “{name}” in this deck, but there is “{other}”.")
            raise Refusal(reason.given(name=typed, other=alike[0]))
        raise Refusal(say("There is no card “{name}” in this deck.", name=typed))

    @staticmethod
    def only(typed: str, names: Sequence[str]) -> str | None:
        if len(names) > 1:
            reason = say("“{name}” could be “{first}” or “{second}”")
            raise Refusal(reason.given(name=typed, first=names[0], second=names[1]))
        return names[0] if names else None


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode()).strip()


def _loose(name: str) -> str:
    """A spreadsheet turns 007 into 7."""
    return name.lstrip("0") if name.isdecimal() else plain(_straight(name))


def _spells(typed: str, name: str) -> bool:
    """Of two names that are alike, whether each letter has the accent that it should."""
    mine, its = _straight(typed), _straight(_tidy(name))
    if len(mine) != len(its):
        return typed.isdecimal()
    return all(
        letter.lower() == right.lower() or (letter.isupper() and letter.lower() == plain(right))
        for letter, right in zip(mine, its, strict=True)
    )


def _straight(name: str) -> str:
    """Autocorrection curls apostrophes, and puts no-break spaces into French."""
    return name.replace("’", "'").replace("\u00a0", " ")
