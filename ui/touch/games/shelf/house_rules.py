"""A game file's options on the set-up screen, under its emblem."""

from functools import partial

from companion.games.shelf.actions import Entered
from companion.games.shelf.fields import as_number, figure
from companion.games.shelf.game_file import Field, GameFile
from companion.games.shelf.state import State
from companion.games.shelf.terms import attribute
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.game_ui import SetupForm
from ui.touch.games.shelf import look
from ui.touch.kit.art import Art
from ui.touch.kit.controls import Button, Check, choice
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.numberpad import NumberPad

_MOST_ROWS = 5


def house_rules(file: GameFile, form: SetupForm[State]) -> Element:
    rules = [_rule(file, form, name, field) for name, field in file.option.items()]
    emblem = Art(look.art_of(file.emblem), look.COLOURS[file.colour])
    has_room = len(rules) <= 2
    return Panel(
        emblem if has_room else None,
        Label(file.help[0], CAPTION.font_size(theme.COMPACT)).sized(84)
        if file.help and len(rules) <= 1
        else None,
        Heading(caps(say("House rules"))) if rules else None,
        *grid(rules, 1 if len(rules) <= _MOST_ROWS else 2, theme.TARGET + 2),
        None if has_room else Element(),
        gap=6,
    )


def _rule(file: GameFile, form: SetupForm[State], name: str, field: Field) -> Element:
    options, colour = form.setup.options, look.COLOURS[file.colour]
    value = getattr(options, attribute(name))

    def change(to: Entered) -> None:
        as_number(field, to, players=0)
        form.change(options.but(**{attribute(name): to}))

    def choices() -> list[Element]:
        buttons = [
            choice(label, dialog.then_close(partial(change, word)), chosen=word == value, name=word)
            for word, label in field.choices.items()
        ]
        return grid(buttons, min(3, len(buttons)), theme.TILE)

    if field.kind == "yes-no":
        check = Check(field.label, partial(change, not value), on=value, colour=colour)
        check.name = check.meaning = name
        return check
    if field.kind == "choice":
        dialog, shown = Dialog(field.label, choices, breadth=700), field.choices[value]
    else:
        dialog = NumberPad(field.label, change, colour, least=field.least, most=field.most)
        shown = figure(value)
    button = Button(
        shown, partial(form.stage.open, dialog), name=name, style=BOLD.font_size(theme.READABLE)
    )
    return Row(Label(field.label, PLAIN.left).weighted(1.5), button)
