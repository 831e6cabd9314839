"""The log: what mattered, by round, for everyone or for one player."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from companion.engine.log import Entry
from companion.i18n import dotted, say, say_n
from ui.touch import theme
from ui.touch.frame.amending import WhatIsWrong
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Button, icon_button
from ui.touch.kit.dialog import Dialog, ListDialog, Pager
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import CAPTION, HEADING, PLAIN
from ui.touch.kit.seats import SeatButton
from ui.touch.theme import Icon

_PER_PAGE = 6


def game_log(game: LiveGame[Any]) -> Dialog:
    return LogDialog(
        game.table.entries,
        game.names,
        game.badges,
        lambda entry: game.open(WhatIsWrong(game, entry)),
    )


class LogDialog(Dialog):
    breadth = 784

    def __init__(
        self,
        entries: Callable[[], Iterator[Entry[Any]]],
        names: Sequence[str],
        badges: Sequence[Badge],
        put_right: Callable[[Entry[Any]], None] | None = None,
    ) -> None:
        super().__init__(say("Log"))
        self._entries, self._badges, self._put_right = entries, badges, put_right
        self._names = names
        self._seat: int | None = None
        self._pager = Pager(self._fetch, _PER_PAGE, self.refresh)

    def title_row(self) -> Sequence[Child]:
        if len(self._badges) == 1:
            return [*super().title_row(), *self._pager.arrows()]
        if self._seat is None:
            who: Element = Button(say("Everyone"), self._ask_who, name="whose", icon=Icon.GROUP)
        else:
            who = SeatButton(self._badges[self._seat], self._ask_who, name="whose", chosen=True)
        return [*super().title_row(), who.sized(230), *self._pager.arrows()]

    def rows(self) -> Sequence[Child]:
        entries = self._pager.items()
        if not entries:
            return [
                Label(say("Nothing has happened yet."), CAPTION.font_size(theme.BODY)).sized(80)
            ]
        rows = [
            self._row(entry, starts_round=before is None or before.round != entry.round)
            for before, entry in zip([None, *entries], entries, strict=False)
        ]
        missing = _PER_PAGE - len(rows) if self._pager.page else 0
        return [*rows, *(Element().sized(theme.BAR) for _ in range(missing))]

    def _fetch(self, count: int) -> list[Entry[Any]]:
        seat = self._seat
        return list(islice((e for e in self._entries() if seat is None or e.concerns(seat)), count))

    def _row(self, entry: Entry[Any], *, starts_round: bool) -> Element:
        first, *others = (line.render(self._names) for line in entry.lines)
        more = say_n("{n} more line", "{n} more lines", len(others) - 1) if others[1:] else None
        note = dotted(*others[:1], more)
        can_change = self._put_right and entry.played and not entry.played.told_a_secret
        read = partial(self._read, first, others) if more else self.refresh
        line = Button(
            first,
            partial(self._put_right, entry) if self._put_right and can_change else read,
            name=f"step {entry.played.step.number}" if entry.played else "note",
            note=note,
            style=PLAIN.inked(theme.INK if entry.played else theme.AMBER).left,
            ground=None if can_change else theme.palette.panel,
        )
        heading = Label(entry.round if starts_round else "", HEADING).sized(84)
        rest = icon_button(f"all of {line.name}", Icon.MORE, read) if more else None
        return Row(heading, line, rest).sized(theme.BAR)

    def _read(self, title: str, lines: Sequence[str]) -> None:
        def row(line: str) -> Element:
            return Label(line, PLAIN.font_size(theme.READABLE).left).sized(theme.TARGET)

        self.open_over(ListDialog(title, lambda count: lines[:count], row, per_page=_PER_PAGE))

    def _ask_who(self) -> None:
        def narrow(seat: int | None) -> None:
            self._seat, self._pager.page = seat, 0
            question.close()
            self.refresh()

        def rows() -> list[Element]:
            seats = [
                SeatButton(each, partial(narrow, each.seat), name="pick") for each in self._badges
            ]
            return grid([Button(say("Everyone"), partial(narrow, None)), *seats], 3, theme.BAR)

        question = Dialog(say("Whose steps?"), rows, breadth=700)
        self.open_over(question)
