"""Weapons: the ones carried, and taking another. Players give the values on their cards."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from companion.engine.rules import LONGEST_NAME
from companion.games.traque.actions import Arm, FindAmmo, Reload
from companion.games.traque.deck import WeaponCard
from companion.games.traque.state import MOST_DICE, MOST_RELOADS, Sides, Weapon
from companion.i18n import Message, Refusal, say, say_n
from ui.touch import theme
from ui.touch.games.traque.base import Base
from ui.touch.kit.controls import Button, choice, primary, remove_button, stepper
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, PLAIN

_DECK = "traque"


def _known(board: Base) -> list[tuple[str, WeaponCard]]:
    cards = board.shell.store.cards.values(_DECK)
    return [(name, card) for name, card in sorted(cards.items()) if isinstance(card, WeaponCard)]


def ammunition(weapon: Weapon) -> Message:
    reloads = say_n("{n} reload", "{n} reloads", weapon.reloads)
    if not weapon.loaded:
        return say("empty · {reloads}", reloads=reloads)
    return say(
        "{dice} d{sides} · {reloads}", dice=weapon.loaded, sides=weapon.sides, reloads=reloads
    )


class WeaponsDialog(ListDialog[int]):
    def __init__(self, board: Base) -> None:
        self._board = board
        super().__init__(
            say("Weapons"),
            lambda _: range(len(board.hero.weapons)),
            self._weapon,
            per_page=4,
            empty=say("Only bare hands."),
        )

    def rows(self) -> Sequence[Child]:
        take = primary(say("Take a weapon"), self.then_close(self._take), self._board.colour)
        return [*super().rows(), take.sized(theme.BAR)]

    def _weapon(self, slot: int) -> Element:
        board = self._board
        weapon = board.hero.weapons[slot]
        reload, find = (self.then_close(board.plays(kind(slot))) for kind in (Reload, FindAmmo))
        correct = partial(board.open, Dialog(weapon.label, partial(self._counts, slot, weapon)))
        return Row(
            Button(
                weapon.label,
                correct,
                name=f"weapon {slot}",
                note=ammunition(weapon),
                style=BOLD.left,
            ),
            Button(say("Reload"), reload, note=say("−1 Time"), idle=not weapon.can_reload).sized(
                160
            ),
            Button(say("Ammo found"), find, note=say("+1 reload")).sized(200),
        ).sized(theme.BAR + 8)

    def _counts(self, slot: int, opened: Weapon) -> list[Element]:
        board = self._board
        if [weapon.name for weapon in board.hero.weapons[slot : slot + 1]] != [opened.name]:
            return [Label(say("With nothing left to fire, it is discarded.")).sized(theme.BAR)]
        names = f"loaded_{slot}", f"reloads_{slot}"
        return [board.corrector(board.track(name, board.seat)) for name in names]

    def _take(self) -> None:
        self._board.open(_Armoury(self._board) if _known(self._board) else _NewWeapon(self._board))


class _Armoury(ListDialog[tuple[str, WeaponCard]]):
    """The weapons that were entered before."""

    def __init__(self, board: Base) -> None:
        self._board = board
        super().__init__(
            say("Take a weapon"),
            lambda _: _known(board),
            self._model,
            per_page=5,
        )

    def rows(self) -> Sequence[Child]:
        new = self.then_close(lambda: self._board.open(_NewWeapon(self._board)))
        return [*super().rows(), Button(say("Another weapon…"), new).sized(theme.BAR)]

    def _model(self, item: tuple[str, WeaponCard]) -> Element:
        name, model = item
        take = self.then_close(
            self._board.plays(Arm(name[:LONGEST_NAME], model.sides, model.dice, model.reloads))
        )
        note = ammunition(Weapon(name, model.sides, model.dice, model.dice, model.reloads))
        forget = remove_button(f"forget {name}", partial(self._forget, name))
        return Row(Button(name, take, note=note, style=BOLD.left), forget).sized(theme.BAR)

    def _forget(self, name: str) -> None:
        self._board.shell.store.cards.forget(_DECK, name)
        self.refresh()


class _NewWeapon(Dialog):
    is_form = True

    def __init__(self, board: Base) -> None:
        super().__init__(say("Copy the weapon’s card"))
        self._board = board
        self.label = ""
        self.sides: Sides | None = None
        self.dice = 1
        self.reloads = 0

    def rows(self) -> Sequence[Child]:
        kinds = [
            choice(
                f"d{sides}", partial(self.change, sides=sides), chosen=sides == self.sides
            ).sized(96)
            for sides in get_args(Sides)
        ]
        name = Button(self.label or say("Optional"), self._ask_name, name="name", style=PLAIN)
        return [
            Row(Label(say("Name"), PLAIN.left), name.sized(304)).sized(theme.TARGET),
            Row(Label(say("Kind of dice"), PLAIN.left), *kinds).sized(theme.TARGET),
            stepper(
                "dice", say("Number of dice"), self.dice, range(1, MOST_DICE + 1), self._add_dice
            ),
            stepper(
                "reloads", say("Reloads"), self.reloads, range(MOST_RELOADS + 1), self._add_reloads
            ),
            primary(say("Take it"), self.then_close(self._take), self._board.colour).sized(
                theme.BAR
            ),
        ]

    def _add_dice(self, by: int) -> None:
        self.change(dice=self.dice + by)

    def _add_reloads(self, by: int) -> None:
        self.change(reloads=self.reloads + by)

    def _ask_name(self) -> None:
        prompt = say("Name of the weapon")
        board = self._board
        board.open(Keyboard(prompt, self.label, lambda text: self.change(label=text), board.colour))

    def _take(self) -> None:
        if self.sides is None:
            raise Refusal(say("Choose the kind of dice."))
        name = self.label or str(say("Gun {dice}d{sides}", dice=self.dice, sides=self.sides))
        self._board.play(Arm(name, self.sides, self.dice, self.reloads))
        noise = next((card.noise for known, card in _known(self._board) if known == name), 0)
        card = WeaponCard(self.sides, self.dice, self.reloads, noise)
        self._board.shell.store.cards.save(_DECK, {name: card})
