"""Finds a card sheet's headings and rows, and refuses whatever could be read in two ways."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple, TypeAlias

from companion.cards.sheet_values import (
    columns_of,
    continues_list,
    in_any_language,
    kinds_by_word,
    loosely,
)
from companion.engine.cards import Catalogue
from companion.files import at_line, located, read_lines
from companion.i18n import Refusal, say

MOST_BYTES = 2_000_000
MOST_TITLE_ROWS = 100

Row: TypeAlias = tuple[int, dict[str, str]]
"""The line on which it starts, and its filled cells by column."""

_SEPARATORS = ";,\t"
_OTHER_WORDS = {"nom": "name", "type": "kind", "sorte": "kind"}


class _Headings(NamedTuple):
    line: int
    separator: str
    words: list[str]


def read_rows(path: Path, catalogue: Catalogue) -> tuple[list[Row], list[str]]:
    """The rows, and the filled columns that mean nothing here."""
    lines = [f"{line}\n" for line in read_lines(path, MOST_BYTES)]
    headings = _find_headings(path, lines)
    with at_line(path, headings.line):
        layout = _Layout(headings, catalogue)
    rows, unread = [], set()
    for line, cells in _cells_under(path, lines, headings):
        with at_line(path, line):
            layout.check(cells)
        filled = {place: cell for place, cell in enumerate(cells) if cell}
        unread |= filled.keys() - layout.columns.keys()
        rows.append((line, {layout.columns[n]: filled[n] for n in filled if n in layout.columns}))
    return rows, sorted(loosely(headings.words[n]) or f"#{n + 1}" for n in unread)


class _Layout:
    """What the headings say that each cell is."""

    def __init__(self, headings: _Headings, catalogue: Catalogue) -> None:
        self._headings = headings
        self._fields, self._kinds = columns_of(*catalogue.kinds), kinds_by_word(*catalogue.kinds)
        self._width = max(place for place, word in enumerate(headings.words, 1) if word)
        self.columns = self._columns()
        self.check(headings.words)

    def check(self, cells: Sequence[str]) -> None:
        is_longer = len(cells) > len(self._headings.words)
        if any(cells[self._width :]) or (is_longer and self._splits_a_list(cells)):
            reason = say(
                "there are more cells than headings: "
                "add a heading, or put quotes around a value that holds “{separator}”"
            )
            raise Refusal(reason.given(separator=self._headings.separator.replace("\t", "⇥")))
        later_lines = (line for cell in cells for line in cell.split("\n")[1:])
        if any(self._is_a_row(line, self._headings.separator) for line in later_lines):
            raise Refusal(say("a quote is not closed, and takes in the rows below"))
        others = _SEPARATORS.replace(self._headings.separator, "")
        if len(cells) == 1 and self._is_a_row(cells[0], others):
            raise Refusal(say("this row does not have the same separator as the headings"))

    def _columns(self) -> dict[int, str]:
        """A column goes by its own name or, if none has that, by its label on screen."""
        own = {loosely(name): name for name in ("name", "kind", *self._fields)}
        labels = _OTHER_WORDS | {
            word: name
            for name, field in self._fields.items()
            for word in in_any_language(field.label)
            if "." not in name
        }
        by_name, by_label = defaultdict(list), defaultdict(list)
        for place, word in enumerate(map(loosely, self._headings.words)):
            if word in own:
                by_name[own[word]].append(place)
            elif word in labels:
                by_label[labels[word]].append(place)
        return {self._only(name, places): name for name, places in (by_label | by_name).items()}

    def _only(self, column: str, places: Sequence[int]) -> int:
        if len(places) > 1:
            first, second = (self._headings.words[place] for place in places[:2])
            reason = say("the headings “{first}” and “{second}” could both mean “{column}”")
            raise Refusal(reason.given(first=first, second=second, column=column))
        return places[0]

    def _splits_a_list(self, cells: Sequence[str]) -> bool:
        """Spare empty cells do no harm, unless an unquoted “4,6” may have pushed them out."""
        return any(
            cell and continues_list(after, self._fields[self.columns[place]])
            for place, (cell, after) in enumerate(pairwise(cells))
            if self.columns.get(place) in self._fields
        )

    def _is_a_row(self, text: str, separators: str) -> bool:
        """It names a kind, in the kind's column."""
        cells = re.split(f"[{separators}]", text)
        place = next(place for place, name in self.columns.items() if name == "kind")
        return len(cells) > max(place, 1) and loosely(cells[place].strip('" ')) in self._kinds


def _find_headings(path: Path, lines: list[str]) -> _Headings:
    """Whatever is above them is a title."""
    found = [each for separator in _SEPARATORS if (each := _headings_with(separator, lines))]
    if found:
        return min(found)
    if lines[0].startswith(("PK\x03\x04", "ÐÏ\x11à")):
        raise Refusal(located(path, 1, say("it is a spreadsheet: save it as CSV")))
    raise Refusal(located(path, 1, say("no row has the headings “name” and “kind”")))


def _headings_with(separator: str, lines: list[str]) -> _Headings | None:
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    with suppress(csv.Error):  # With the wrong separator, a cell can be of any length.
        for cells in islice(rows, MOST_TITLE_ROWS + 1):
            words = {_OTHER_WORDS.get(word, word) for word in map(loosely, set(cells))}
            if {"name", "kind"} <= words:
                return _Headings(line, separator, [cell.strip() for cell in cells])
            line = rows.line_num + 1
    return None


def _cells_under(
    path: Path, lines: list[str], headings: _Headings
) -> Iterator[tuple[int, list[str]]]:
    """The headings are read again, strictly: a quote that they leave open hides every row."""
    start = headings.line
    rows = csv.reader(
        lines[start - 1 :], delimiter=headings.separator, skipinitialspace=True, strict=True
    )
    line = start
    try:
        for cells in rows:
            if line > start and any(filled := [cell.strip() for cell in cells]):
                yield line, filled
            line = start + rows.line_num
    except csv.Error as error:
        reason = say("a quote is not closed where it should be ({cause})", cause=str(error))
        raise Refusal(located(path, line, reason)) from None
