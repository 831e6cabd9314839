"""Weapons: the ones carried, and taking another. Players give the values on their cards."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from companion.games.traque.actions import Arm, FindAmmo, Reload
from companion.games.traque.deck import WeaponCard
from companion.games.traque.state import MOST_DICE, MOST_RELOADS, Sides, State, Weapon
from companion.i18n import Refusal, say
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.corrections import corrector
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, choice, primary, remove_button, stepper
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row, Watched
from ui.touch.kit.lettering import BOLD, PLAIN

_DECK = "traque"


def _known(game: LiveGame[State]) -> list[tuple[str, WeaponCard]]:
    cards = game.equipment.cards.values(_DECK)
    return [(name, card) for name, card in sorted(cards.items()) if isinstance(card, WeaponCard)]


class WeaponsDialog(ListDialog[int]):
    def __init__(self, game: LiveGame[State]) -> None:
        self._game = game
        super().__init__(
            say("Weapons"),
            lambda _: range(len(game.state.hero.weapons)),
            self._weapon,
            per_page=4,
            empty=say("Only bare hands."),
        )

    def rows(self) -> Sequence[Child]:
        take = primary(say("Take a weapon"), self.then_close(self._take), self._game.colour)
        return [*super().rows(), take.sized(theme.BAR)]

    def _weapon(self, slot: int) -> Element:
        game = self._game
        weapon = game.state.hero.weapons[slot]
        reload, find = (self.then_close(game.plays(kind(slot))) for kind in (Reload, FindAmmo))
        correct = partial(game.open, Dialog(weapon.label, partial(self._counts, slot, weapon)))
        return Row(
            Button(
                weapon.label,
                correct,
                name=f"weapon {slot}",
                note=weapon.ammunition,
                style=BOLD.left,
            ),
            Button(say("Reload"), reload, note=say("−1 Time"), idle=not weapon.can_reload).fitted(),
            Button(say("Ammo found"), find, note=say("+1 reload")).fitted(),
        ).sized(theme.BAR + 8)

    def _counts(self, slot: int, opened: Weapon) -> list[Element]:
        game = self._game
        if [weapon.name for weapon in game.state.hero.weapons[slot : slot + 1]] != [opened.name]:
            return [Label(say("With nothing left to fire, it is discarded.")).sized(theme.BAR)]
        names = f"loaded_{slot}", f"reloads_{slot}"
        return [corrector(game, game.track(name, game.state.active)) for name in names]

    def _take(self) -> None:
        self._game.open(_Armoury(self._game) if _known(self._game) else _NewWeapon(self._game))


class _Armoury(ListDialog[tuple[str, WeaponCard]]):
    """The weapons that were entered before."""

    def __init__(self, game: LiveGame[State]) -> None:
        self._game = game
        super().__init__(
            say("Take a weapon"),
            lambda _: _known(game),
            self._model,
            per_page=5,
        )

    def rows(self) -> Sequence[Child]:
        new = self.then_close(lambda: self._game.open(_NewWeapon(self._game)))
        return [*super().rows(), Button(say("Another weapon…"), new).sized(theme.BAR)]

    def _model(self, item: tuple[str, WeaponCard]) -> Element:
        name, model = item
        take = choice_button(self._game, model.offer(name, name), self, style=BOLD.left)
        forget = remove_button(f"forget {name}", partial(self._forget, name))
        return Row(take, forget).sized(theme.BAR)

    def _forget(self, name: str) -> None:
        self._game.equipment.cards.forget(_DECK, name)
        self.refresh()


class _NewWeapon(Dialog):
    is_form = True

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(say("Copy the weapon’s card"))
        self._game = game
        self.label = self.watch("")
        self.sides: Watched[Sides | None] = self.watch(None)
        self.dice = 1
        self.reloads = 0

    def rows(self) -> Sequence[Child]:
        kinds = [
            choice(f"d{sides}", self.sides.setter(sides), chosen=sides == self.sides.value).fitted()
            for sides in get_args(Sides)
        ]
        name = Button(self.label.value or say("Optional"), self._ask_name, name="name", style=PLAIN)
        return [
            Row(Label(say("Name"), PLAIN.left), name.sized(304)).sized(theme.TARGET),
            Row(Label(say("Kind of dice"), PLAIN.left), *kinds).sized(theme.TARGET),
            stepper(
                "dice", say("Number of dice"), self.dice, range(1, MOST_DICE + 1), self._add_dice
            ),
            stepper(
                "reloads", say("Reloads"), self.reloads, range(MOST_RELOADS + 1), self._add_reloads
            ),
            primary(say("Take it"), self.then_close(self._take), self._game.colour).sized(
                theme.BAR
            ),
        ]

    def _add_dice(self, by: int) -> None:
        self.dice = self.dice + by
        self.refresh()

    def _add_reloads(self, by: int) -> None:
        self.reloads = self.reloads + by
        self.refresh()

    def _ask_name(self) -> None:
        prompt = say("Name of the weapon")
        game = self._game
        game.open(Keyboard(prompt, self.label.value, self.label.set, game.colour))

    def _take(self) -> None:
        if self.sides.value is None:
            raise Refusal(say("Choose the kind of dice."))
        name = self.label.value or str(
            say("Gun {dice}d{sides}", dice=self.dice, sides=self.sides.value)
        )
        self._game.play(Arm(name, self.sides.value, self.dice, self.reloads))
        noise = next((card.noise for known, card in _known(self._game) if known == name), 0)
        card = WeaponCard(self.sides.value, self.dice, self.reloads, noise)
        self._game.equipment.cards.save(_DECK, {name: card})
