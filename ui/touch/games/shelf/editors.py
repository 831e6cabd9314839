"""Making a set-up on screen: its counters, its timer and its spinner."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.engine.rules import with_item
from companion.engine.timer import clock_text
from companion.games.shelf.options import (
    FARTHEST,
    LONGEST_TIMER,
    MOST_SECTORS,
    SHORTEST_TIMER,
    Counter,
    Options,
    Sector,
)
from companion.i18n import Refusal, Text, joined, say
from ui.touch import theme
from ui.touch.games.shelf.faces import stakes
from ui.touch.games.shelf.look import COLOUR
from ui.touch.kit.controls import Button, Check, choice, primary, remove_button, stepper
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.numberpad import NumberPad
from ui.touch.kit.stage import Stage

_PER_PAGE = 5
TIMERS = {"none": say("No timer"), "turn": say("Each turn"), "bank": say("A bank each")}
_NUMBERS = {
    "start": say("Start value"),
    "least": say("Lowest"),
    "most": say("Highest"),
    "end": say("Ends at"),
    "win": say("Wins at"),
    "lose": say("Loses at"),
}
_MARKS = say(
    "“Ends at” lets the round finish, and then ranks everyone. "
    "“Wins at” and “Loses at” count at once."
)


class _Editor(ListDialog[int]):
    """Edits a copy of the options, handing each sound change back."""

    def __init__(
        self, title: Text, stage: Stage, options: Options, change: Callable[[Options], object]
    ) -> None:
        self.stage, self.options, self._change = stage, options, change
        super().__init__(
            title,
            lambda _: range(self.count()),
            self.row,
            per_page=_PER_PAGE,
            empty=say("None yet."),
        )

    def count(self) -> int:
        raise NotImplementedError

    def row(self, index: int) -> Element:
        raise NotImplementedError

    def store(self, **changes: object) -> None:
        self.options = self.options.but(**changes)
        self._change(self.options)


class CountersDialog(_Editor):
    def __init__(self, stage: Stage, options: Options, change: Callable[[Options], object]) -> None:
        super().__init__(say("Counters"), stage, options, change)

    def count(self) -> int:
        return len(self.options.counters)

    def rows(self) -> Sequence[Child]:
        add = partial(self._edit, self.count(), Counter("", least=None))
        return [*super().rows(), primary(say("Add a counter"), add, COLOUR).sized(theme.BAR)]

    def row(self, index: int) -> Element:
        counters = self.options.counters
        counter = counters[index]
        whose = (
            say("shared, from {n}", n=counter.start)
            if counter.shared
            else say("each player, from {n}", n=counter.start)
        )
        edit = Button(
            counter.name,
            partial(self._edit, index, counter),
            note=joined([whose, *stakes(counter)]),
            style=BOLD.left,
        )
        remove = partial(self._keep, counters[:index] + counters[index + 1 :], self.options.wins)
        return Row(edit, remove_button(f"remove {counter.name}", remove)).sized(theme.BAR)

    def _keep(self, counters: tuple[Counter, ...], wins: str) -> None:
        can_rank = not all(counter.shared for counter in counters)
        self.store(counters=counters, wins=wins if can_rank else "table")

    def _edit(self, index: int, counter: Counter) -> None:
        def save(edited: Counter) -> None:
            if not edited.name:
                raise Refusal(say("Give the counter a name."))
            counters = with_item(self.options.counters, index, edited)
            Options(counters=counters).check()
            is_a_race = edited.end is not None and not edited.shared
            by_default = "highest" if is_a_race else "table"
            wins = by_default if self.options.wins == "table" else self.options.wins
            self._keep(counters, wins)

        self.stage.open(_CounterForm(self.stage, counter, save))


class _CounterForm(Dialog):
    breadth = 720
    is_form = True

    def __init__(self, stage: Stage, counter: Counter, save: Callable[[Counter], None]) -> None:
        super().__init__(say("A counter"))
        self._stage, self._save = stage, save
        self.counter = counter

    def rows(self) -> Sequence[Child]:
        counter = self.counter
        name = Keyboard(
            say("Name of the counter"), counter.name, partial(self._set, "name"), COLOUR
        )
        shared = partial(self._set, "shared", not counter.shared)
        return [
            Row(
                Button(
                    counter.name or say("Name it…"),
                    partial(self._stage.open, name),
                    name="name",
                    style=PLAIN,
                ),
                Check(say("Shared by everyone"), shared, on=counter.shared, colour=COLOUR),
            ).sized(theme.BAR),
            Row(*map(self._number, _NUMBERS)).sized(theme.TILE),
            Label(_MARKS, CAPTION.font_size(theme.BODY).left),
            primary(say("OK"), self.then_close(partial(self._save, counter)), COLOUR).sized(
                theme.BAR
            ),
        ]

    def _number(self, field: str) -> Element:
        value = getattr(self.counter, field)
        pad = NumberPad(
            _NUMBERS[field], partial(self._set, field), COLOUR, least=-FARTHEST, most=FARTHEST
        )
        pad.without = None if field == "start" else partial(self._set, field, None)
        text = "–" if value is None else str(value).replace("-", "−")
        return Button(
            text,
            partial(self._stage.open, pad),
            name=field,
            note=_NUMBERS[field],
            style=BOLD.font_size(theme.TITLE),
        )

    def _set(self, field: str, value: object) -> None:
        self.counter = self.counter.but(**{field: value})
        self.refresh()


class SpinnerDialog(_Editor):
    def __init__(self, stage: Stage, options: Options, change: Callable[[Options], object]) -> None:
        super().__init__(say("Sectors and their weights"), stage, options, change)

    def count(self) -> int:
        return len(self.options.spinner)

    def rows(self) -> Sequence[Child]:
        return [*super().rows(), primary(say("Add a sector"), self._ask, COLOUR).sized(theme.BAR)]

    def row(self, index: int) -> Element:
        sectors = self.options.spinner
        sector = sectors[index]

        def weigh(by: int) -> None:
            self.store(spinner=with_item(sectors, index, sector.but(weight=sector.weight + by)))

        share = round(100 * sector.weight / sum(each.weight for each in sectors))
        percent = say("{n}%", n=share)
        label = f"{sector.name} · {percent}"
        remove = partial(self.store, spinner=sectors[:index] + sectors[index + 1 :])
        weight = stepper(
            f"weight {index}", label, sector.weight, range(1, 100), weigh, meaning=sector.name
        )
        return Row(Element(weight), remove_button(f"remove {sector.name}", remove), gap=24).sized(
            theme.TARGET
        )

    def _ask(self) -> None:
        def add(name: str) -> None:
            if name:
                self._pager.page = self.count() // _PER_PAGE
                self.store(spinner=(*self.options.spinner, Sector(name)))

        if self.count() == MOST_SECTORS:
            raise Refusal(say("A spinner has {n} sectors at most.", n=MOST_SECTORS))
        self.stage.open(Keyboard(say("Name of the sector"), "", add, COLOUR))


class TimerDialog(Dialog):
    def __init__(self, options: Options, change: Callable[[Options], object]) -> None:
        super().__init__(say("Sand timer"))
        self.breadth = 680
        self.options, self._change = options, change

    def rows(self) -> Sequence[Child]:
        options = self.options
        kinds = [
            choice(
                text,
                partial(
                    self._store, options.but(timer=kind, turns=options.turns or kind == "bank")
                ),
                chosen=kind == options.timer,
            )
            for kind, text in TIMERS.items()
        ]
        length = duration(
            options.seconds, lambda seconds: self._store(options.but(seconds=seconds))
        )
        added = stepper(
            "increment",
            say("Seconds added after each turn"),
            options.increment,
            range(0, 601, 5),
            lambda by: self._store(options.but(increment=options.increment + by)),
        )
        return [Row(*kinds).sized(theme.BAR), length, added if options.timer == "bank" else None]

    def _store(self, options: Options) -> None:
        self.options = options
        self._change(options)


def duration(seconds: int, change: Callable[[int], object]) -> Element:
    def add(by: int) -> None:
        change(min(LONGEST_TIMER, max(SHORTEST_TIMER, seconds + by)))

    steps = [
        Button(f"{'+' if by > 0 else '−'}{clock_text(abs(by))}", partial(add, by))
        for by in (-300, -30, -5, 5, 30, 300)
    ]
    shown = Label(clock_text(seconds), BOLD.font_size(theme.TITLE))
    return Row(*steps[:3], shown, *steps[3:], gap=4).sized(theme.BAR)
