"""Making a game on screen: a sheet of rounds, of categories or of counters, kept as a file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import get_args

from companion.engine.rules import Frozen
from companion.games.shelf import file_writer
from companion.games.shelf.game_file import Colour, Emblem
from companion.games.shelf.options import FARTHEST, Options
from companion.games.shelf.rules import ShelfRules
from companion.i18n import Refusal, Text, say
from companion.people import MOST_SEATS
from companion.store.library import Library
from companion.store.shelf import add_file, new_id
from ui.touch import theme
from ui.touch.games.shelf import look
from ui.touch.games.shelf.free_table import counter_rows, fresh_options
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.controls import Button, Control, Do, choice, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.numberpad import NumberPad
from ui.touch.kit.stage import Stage

_MOST_CATEGORIES = 12
_KINDS = {
    "rounds": (say("Rounds"), say("a score each round")),
    "categories": (say("Categories"), say("added up at the end")),
    "counters": (say("Live counters"), say("moved during play")),
}
_NUMBERS = {
    "ends_at": (say("Ends at"), FARTHEST),
    "rounds": (say("Rounds to play"), 99),
    "teams": (say("Teams"), MOST_SEATS // 2),
}


class _Draft(Frozen, frozen=True, kw_only=True):
    name: str = ""
    kind: str = "rounds"
    colour: Colour = "blue"
    emblem: Emblem = "meeple"
    lowest_wins: bool = False
    ends_at: int = 0
    rounds: int = 0
    teams: int = 0
    categories: tuple[str, ...] = ()
    counters: Options


class Maker(Dialog):
    breadth = 784
    is_form = True

    def __init__(
        self, stage: Stage, library: Library, made: Callable[[ShelfRules], object]
    ) -> None:
        super().__init__(say("Your own game"))
        self._stage, self._library, self._made = stage, library, made
        self._draft = _Draft(counters=fresh_options())

    @property
    def _colour(self) -> theme.Colour:
        return look.COLOURS[self._draft.colour]

    def rows(self) -> Sequence[Child]:
        draft = self._draft
        kinds = (
            choice(
                text,
                partial(self._set, "kind", kind),
                chosen=kind == draft.kind,
                colour=self._colour,
                name=kind,
                note=note,
            )
            for kind, (text, note) in _KINDS.items()
        )
        name = Button(
            draft.name or say("Name it…"),
            self._ask_name,
            name="name",
            style=BOLD.font_size(theme.READABLE),
        )
        emblem = _Swatch("look", self._ask_look, draft.emblem, self._colour)
        left = Column(Row(emblem.sized(theme.TILE), name).sized(theme.TILE), *kinds)
        parts = {"rounds": self._rounds, "categories": self._categories, "counters": self._counters}
        right = Column(*parts[draft.kind](), Element(), gap=6)
        save = primary(say("Put it on the shelf"), self._save, self._colour)
        return [Row(left.sized(280), right, gap=16).sized(300), save.sized(theme.BAR)]

    def _rounds(self) -> list[Element]:
        hint = say("With no end, the game is ended from its menu.")
        return [
            self._winner(),
            Row(*map(self._number, _NUMBERS)).sized(theme.TILE + 16),
            Label(hint, CAPTION.font_size(theme.BODY)).sized(theme.BAR),
        ]

    def _categories(self) -> list[Element]:
        names = self._draft.categories
        buttons: list[Element] = [
            Button(name, partial(self._ask_category, at), name=f"category {at}", style=PLAIN)
            for at, name in enumerate(names)
        ]
        if len(names) < _MOST_CATEGORIES:
            buttons.append(Button(say("+ Category"), partial(self._ask_category, len(names))))
        return [self._winner(), *grid(buttons, 3, theme.TARGET + 4, gap=6)]

    def _counters(self) -> list[Element]:
        return counter_rows(self._stage, self._draft.counters, partial(self._set, "counters"))

    def _winner(self) -> Element:
        ways = (
            choice(
                text,
                partial(self._set, "lowest_wins", lowest),
                chosen=lowest == self._draft.lowest_wins,
            )
            for text, lowest in ((say("Highest wins"), False), (say("Lowest wins"), True))
        )
        return Row(*ways).sized(theme.BAR)

    def _number(self, field: str) -> Element:
        (label, most), value = _NUMBERS[field], getattr(self._draft, field)
        pad = NumberPad(label, partial(self._set, field), self._colour, most=most)
        pad.without = partial(self._set, field, 0)
        style = BOLD.font_size(theme.TITLE)
        return Button(
            str(value or "–"), partial(self._stage.open, pad), name=field, note=label, style=style
        )

    def _set(self, field: str, value: object) -> None:
        self._draft = self._draft.but(**{field: value})
        self._stage.refresh()

    def _ask(self, prompt: Text, text: str, done: Callable[[str], object]) -> Keyboard:
        keyboard = Keyboard(prompt, text, done, self._colour, longest=24)
        self._stage.open(keyboard)
        return keyboard

    def _ask_name(self) -> None:
        self._ask(say("Name of the game"), self._draft.name, partial(self._set, "name"))

    def _ask_category(self, place: int) -> None:
        """No name takes it off the sheet."""
        names = self._draft.categories

        def rename(name: str) -> None:
            self._set(
                "categories", tuple(filter(None, (*names[:place], name, *names[place + 1 :])))
            )

        keyboard = self._ask(say("Name of the category"), (*names, "")[place], rename)
        if place < len(names):
            keyboard.remove = partial(rename, "")
            keyboard.refresh()

    def _ask_look(self) -> None:
        def rows() -> list[Element]:
            colours = [
                _Swatch(name, partial(self._set, "colour", name), None, colour)
                for name, colour in look.COLOURS.items()
            ]
            emblems = [
                _Swatch(
                    each, dialog.then_close(partial(self._set, "emblem", each)), each, self._colour
                )
                for each in get_args(Emblem)
            ]
            return [Row(*colours).sized(theme.BAR), *grid(emblems, 6, 90)]

        dialog = Dialog(say("Its colour and its emblem"), rows, breadth=740)
        self._stage.open(dialog)

    def _save(self) -> None:
        draft = self._draft
        if draft.kind == "categories" and not draft.categories:
            raise Refusal(say("Add a category first."))
        if draft.kind == "counters":
            draft.counters.check()
        if not draft.name:
            self._ask(say("Name of the game"), "", self._save_as)
            return
        cover = file_writer.Cover(
            new_id(self._library, draft.name), draft.name, draft.colour, draft.emblem
        )
        if draft.kind == "counters":
            text = file_writer.counters_file(cover, draft.counters)
        elif draft.kind == "categories":
            text = file_writer.categories_file(
                cover, draft.categories, lowest_wins=draft.lowest_wins
            )
        else:
            numbers = {field: getattr(draft, field) for field in _NUMBERS}
            text = file_writer.rounds_file(cover, lowest_wins=draft.lowest_wins, **numbers)
        rules = add_file(self._library, text.encode(), Path(cover.id)).rules
        self.close()
        self._made(rules)

    def _save_as(self, name: str) -> None:
        if not name:
            raise Refusal(say("Give the game a name."))
        self._set("name", name)
        self._save()


class _Swatch(Control):
    """An emblem in a colour, or the colour alone."""

    def __init__(self, name: str, do: Do, emblem: str | None, colour: theme.Colour) -> None:
        super().__init__(name, do)
        self._emblem, self._colour = emblem, colour

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.control if self._emblem else self._colour)
        if self._emblem:
            draw_art(area.inset(10), look.art_of(self._emblem), self._colour)
