"""A card's short form, drawn from the fields that its kind declares."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import asdict

from companion.engine.cards import Field, fields_of
from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.kit.controls import Button, Check, choice, icon_button, primary, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.stage import Stage
from ui.touch.theme import Colour, Icon

_LABEL = 128


class CardForm(Dialog):
    breadth = 784
    is_form = True

    def __init__(
        self,
        stage: Stage,
        title: Text,
        start: Struct | type[Struct],
        done: Callable[[Any], object],
        colour: Colour,
    ) -> None:
        super().__init__(title)
        self._stage, self._done, self._colour = stage, done, colour
        self._kind = start if isinstance(start, type) else type(start)
        self.values: Mapping[str, Any] = {} if isinstance(start, type) else asdict(start)

    def rows(self) -> Sequence[Child]:
        rows: list[Element] = []
        for are_numbers, fields in groupby(
            fields_of(self._kind), lambda field: isinstance(field.kind, inspect.IntType)
        ):
            if are_numbers:
                rows.append(Row(*map(self._number, fields), gap=12).fitted())
            else:
                rows += [row for field in fields for row in self._other(field)]
        return [
            *rows,
            primary(say("OK"), self.then_close(self._finish), self._colour).sized(theme.BAR),
        ]

    def _number(self, field: Field) -> Element:
        assert isinstance(field.kind, inspect.IntType)
        bounds = range(field.kind.ge or 0, (field.kind.le or 99) + 1)
        value = self.values.get(field.name, bounds.start)
        buttons = stepper(field.name, "", value, bounds, lambda by: self._set(field, value + by))
        return Column(Label(field.label, CAPTION.font_size(theme.BODY)), buttons, gap=2).sized(141)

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
                inner = CardForm(
                    self._stage, field.label, value or kind, partial(self._set, field), self._colour
                )
                inner.far = self.far
                note = say("Entered") if value else say("Now, or when it is first played")
                return [
                    Button(field.label, partial(self._stage.open, inner), note=note).sized(
                        theme.BAR
                    )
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
        return [Row(_label(field), *buttons).sized(theme.TARGET)]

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
            Row(*keys, gap=6).sized(theme.TARGET),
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
        self._done(self._kind(**values))


def _label(field: Field) -> Element:
    return Label(field.label, PLAIN.left).sized(_LABEL)
