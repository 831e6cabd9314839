"""A card's short form, drawn from the fields that its kind declares."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import asdict

from companion.cards.vision.geometry import Image
from companion.engine.cards import Field, fields_of
from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.cards.pictures import Photo
from ui.touch.kit.controls import Button, Check, choice, icon_button, primary, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.theme import Colour, Icon

_LABEL = 104
_BESIDE = 150
_LEAST_HEIGHT = 274
_NUMBERS_IN_A_ROW = 4


class CardForm(Dialog):
    breadth = 784
    is_form = True

    def __init__(
        self,
        title: Text,
        start: Struct | type[Struct],
        done: Callable[[Any], object],
        colour: Colour,
        picture: Image | None,
    ) -> None:
        super().__init__(title)
        self._done, self._colour, self._picture = done, colour, picture
        self.around: Mapping[str, Any] = {}
        """The values of the form that this one is a part of."""
        self._kind = start if isinstance(start, type) else type(start)
        self.values: Mapping[str, Any] = {} if isinstance(start, type) else asdict(start)

    def rows(self) -> Sequence[Child]:
        rows: list[Element] = []
        asked = (field for field in fields_of(self._kind) if self._applies(field))
        for are_numbers, fields in groupby(
            asked, lambda each: isinstance(each.kind, inspect.IntType)
        ):
            if are_numbers:
                rows += grid(list(map(self._number, fields)), _NUMBERS_IN_A_ROW, 72)
            else:
                rows += [row for field in fields for row in self._other(field)]
        form = Column(*rows, gap=6)
        done = primary(say("OK"), self.then_close(self._finish), self._colour).sized(theme.BAR)
        beside = Column(Element() if self._picture is None else Photo(self._picture), done)
        height = sum((row.span or 0) + 6 for row in rows) - 6
        return [Row(form, beside.sized(_BESIDE), gap=12).sized(max(height, _LEAST_HEIGHT))]

    def _applies(self, field: Field) -> bool:
        values = {**self.around, **self.values}
        return all(values.get(name) == value for name, value in field.only_if.items())

    def _number(self, field: Field) -> Element:
        assert isinstance(field.kind, inspect.IntType)
        bounds = range(field.kind.ge or 0, (field.kind.le or 99) + 1)
        value = self.values.get(field.name, bounds.start)
        buttons = stepper(field.name, "", value, bounds, lambda by: self._set(field, value + by))
        return Column(Label(field.label, CAPTION.font_size(theme.BODY)), buttons, gap=2)

    def _other(self, field: Field) -> list[Element]:
        value = self.values.get(field.name)
        match field.kind:
            case inspect.LiteralType(values=known):
                return self._one_of(field, known)
            case inspect.VarTupleType():
                return self._several(field, field.kind, value or ())
            case inspect.BoolType():
                toggle = partial(self._set, field, not value)
                return [
                    Check(field.label, toggle, on=bool(value), colour=self._colour).sized(
                        theme.TARGET
                    )
                ]
            case inspect.StructType(cls=kind):
                done = partial(self._set, field)
                inner = CardForm(field.label, value or kind, done, self._colour, self._picture)
                inner.around = self.values
                note = say("Entered") if value else say("Now, or when it is first played")
                return [
                    Button(field.label, partial(self.open_over, inner), note=note).sized(theme.BAR)
                ]
        return []

    def _one_of(self, field: Field, known: Sequence[Any]) -> list[Element]:
        now = self.values.get(field.name)
        buttons = [
            choice(
                field.words.get(each, str(each)),
                partial(self._set, field, None if each == now and field.is_optional else each),
                chosen=each == now,
                name=f"{field.name} {each}",
            )
            for each in field.words or known
        ]
        if len(buttons) > 5:
            return grid(buttons, 3, theme.TARGET)
        for button in buttons:
            button.weighted(button.natural_width(1))
        return [Row(_label(field), *buttons, gap=6).sized(theme.TARGET)]

    def _several(
        self, field: Field, kind: inspect.VarTupleType, now: tuple[Any, ...]
    ) -> list[Element]:
        item = kind.item_type
        known = (
            range(item.ge or 0, (item.le or 0) + 1)
            if isinstance(item, inspect.IntType)
            else field.words
        )
        keys = [
            Button(
                field.words.get(each, str(each)),
                partial(self._set, field, (*now, each)[: kind.max_length]),
                name=f"{field.name} {each}",
            )
            for each in known
        ]
        shown = Label(
            " · ".join(str(field.words.get(each, each)) for each in now),
            BOLD.font_size(theme.LARGE).left,
        )
        rub_out = icon_button(
            "delete", Icon.DELETE, partial(self._set, field, now[:-1]), idle=not now
        )
        return [
            Row(_label(field), shown, rub_out).sized(theme.TARGET),
            *grid(keys, min(len(keys), 6), theme.TARGET, gap=6),
        ]

    def _set(self, field: Field, value: object) -> None:
        self.values = {**self.values, field.name: value}
        self.refresh()

    def _finish(self) -> None:
        values = dict(self.values)
        for field in fields_of(self._kind):
            match field.kind:
                case inspect.IntType(ge=least):
                    values.setdefault(field.name, least or 0)
                case inspect.LiteralType() | inspect.VarTupleType(min_length=1):
                    if not (field.is_optional or values.get(field.name)):
                        raise Refusal(say("Missing: {what}", what=field.label))
        self._done(_without_strays(self._kind(**values), self.around))


def _without_strays(card: Struct, around: Mapping[str, Any]) -> Struct:
    """Values that were entered for one faction, say, go if another is then chosen."""
    values = {**around, **asdict(card)}
    kept = {
        field.name: _without_strays(value, values) if isinstance(value, Struct) else value
        for field in fields_of(type(card))
        for value in [values[field.name]]
        if all(values.get(name) in (None, wanted) for name, wanted in field.only_if.items())
    }
    return type(card)(**kept)


def _label(field: Field) -> Element:
    return Label(field.label, PLAIN.left).sized(_LABEL)
