"""A game's offers as buttons, and its menus as dialogs."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.engine.actions import Action
from companion.engine.offers import Choice, Menu, Offer, at_each
from companion.i18n import Text
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, name_of
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.layout import Child, Element, grid
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.seats import SeatButton


def take(game: LiveGame[Any], choice: Choice, seat: int | None = None) -> None:
    """Play an offer, or ask a menu's question. With a `seat`, it is that player who does."""
    offer = choice.only_target if isinstance(choice, Menu) else choice
    if offer:
        game.play(offer.action if seat is None else replace(offer.action, seat=seat))
    elif isinstance(choice, Menu):
        ask(game, choice, seat)


def choice_button(
    game: LiveGame[Any],
    choice: Choice,
    within: Dialog | None = None,
    seat: int | None = None,
    **appearance: Any,
) -> Button:
    """It closes the dialog that it is `within`."""
    do = partial(take, game, choice, seat)
    appearance = {"name": name_of(choice.label), "note": game.spell(choice.note), **appearance}
    return Button(game.spell(choice.label), within.then_close(do) if within else do, **appearance)


def ask(
    game: LiveGame[Any],
    menu: Menu,
    seat: int | None = None,
    more: Callable[[], Sequence[Child]] = tuple,
) -> None:
    """A dialog in which one tap answers, with `more` rows below."""
    choices = menu.choices
    targets = {
        each.target: each for each in choices if isinstance(each, Offer) and each.target is not None
    }

    def pick(target: int) -> None:
        take(game, targets[target], seat)
        dialog.close()

    def rows() -> list[Child]:
        if targets:
            return [*seat_buttons(game, pick, targets)]
        style = BOLD.font_size(theme.READABLE)
        buttons = [choice_button(game, each, dialog, seat, style=style) for each in choices]
        height = theme.TILE if len(buttons) <= 12 else theme.TARGET + 4
        return [*grid(buttons, len(buttons) if len(buttons) <= 4 else 3, height), *more()]

    breadth = 700 if targets or len(choices) > 3 else 560
    dialog = Dialog(game.spell(menu.question or menu.label), rows, breadth)
    game.open(dialog, seat)


def ask_seat(
    game: LiveGame[Any], question: Text, action: Callable[[int], Action], among: Iterable[int]
) -> None:
    ask(game, Menu(question, at_each(among, action)))


def seat_buttons(
    game: LiveGame[Any],
    pick: Callable[[int], object],
    among: Iterable[int],
    chosen: int | None = None,
    name: str = "pick",
    columns: int = 3,
) -> list[Element]:
    buttons = [
        SeatButton(game.badges[seat], partial(pick, seat), name=name, chosen=seat == chosen)
        for seat in among
    ]
    return grid(buttons, columns, theme.TARGET)
