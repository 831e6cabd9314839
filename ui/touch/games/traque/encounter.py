"""The dialogs that start a fight, and that let a card decide one."""

from collections.abc import Sequence
from functools import partial

from companion.engine.cards import Named
from companion.engine.offers import Reading
from companion.games.traque.actions import Eliminate, EndFight, StartFight
from companion.games.traque.combat import strength
from companion.games.traque.scanning import read_row
from companion.games.traque.state import (
    HIGHEST_TARGET,
    LARS_HITS,
    MOST_TARGETS,
    Enemy,
    Fight,
    State,
)
from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.frame.card_forms import CardsForm
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.scanning import scan_button
from ui.touch.games.traque.targets import Target, standing_places
from ui.touch.kit.controls import Button, Check, Do, choice, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION

_ENEMIES: dict[Enemy, Text] = {
    "card": say("Terrorist card"),
    "no-card": say("No card"),
    "lars": say("Lars"),
}
_HINTS = {
    "card": say(
        "Tap each target on the card. In an ambush, clear the row and fight the stronger card."
    ),
    "no-card": say("Tap the target that the Event or Location gives. The row stays as it is."),
    "lars": say("Tap the three targets on the Roof card."),
}
_SHELF = "traque-enemies"


class Encounter(CardsForm):
    breadth = 700
    is_form = True

    def __init__(self, game: LiveGame[State], enemy: Enemy) -> None:
        super().__init__(say("Fight"))
        self._game = game
        self.tool = partial(scan_button, game)
        self.takes_hostages = self.watch(False)
        self.enemy = enemy
        self.targets = self._known(enemy)
        self.other: tuple[int, ...] = ()
        """In an ambush by two cards, the one that is not being entered."""

    def read_cards(self, cards: Sequence[Named]) -> Reading:
        return read_row(self._game.state, cards, self.enemy)

    def rows(self) -> Sequence[Child]:
        colour = self._game.colour
        enemies = [
            choice(text, partial(self._choose, enemy), chosen=enemy == self.enemy)
            for enemy, text in _ENEMIES.items()
        ]
        keys = [
            Button(str(value), partial(self._add, value), style=BOLD.font_size(theme.KEY))
            for value in range(1, HIGHEST_TARGET + 1)
        ]
        hostages = self.takes_hostages.setter(not self.takes_hostages.value)
        last = Row(
            Check(
                say("Attacks hostages first"), hostages, on=self.takes_hostages.value, colour=colour
            ),
            primary(say("Start the fight"), self.then_close(self._start), colour),
        )
        return [
            Row(*enemies).sized(theme.TARGET),
            self._entered().sized(76),
            *grid(keys, 6, theme.BAR + 4),
            last.sized(theme.BAR),
        ]

    @property
    def stronger(self) -> tuple[int, ...]:
        """On a tie the player chooses: it is the card being entered."""
        return max(self.targets, self.other, key=strength)

    def _entered(self) -> Element:
        if not self.targets and not self.other:
            return Label(_HINTS[self.enemy], CAPTION.font_size(theme.BODY))
        tokens = [
            Target(place, value, partial(self._remove, place), "standing").sized(64)
            for place, value in enumerate(self.targets)
        ]
        hint = say("Tap a target to remove it.")
        second = Button(
            say("Second card"), self._swap, name="other card", note=say("to compare them")
        )
        if self.other:
            hint = say("The stronger: {targets}", targets=self.stronger)
            note = " · ".join(f"{value}+" for value in self.other)
            second = Button(say("Other card"), self._swap, name="other card", note=note)
        return Row(
            *tokens,
            Label(hint, CAPTION.font_size(theme.COMPACT).right),
            second.fitted() if self.enemy == "card" else None,
        )

    def _known(self, enemy: Enemy) -> tuple[int, ...]:
        """Lars's targets are the same every evening, so they are asked for once."""
        return self._game.library.shelf(_SHELF, tuple[int, ...]).get(enemy, ())

    def _choose(self, enemy: Enemy) -> None:
        kept = () if "lars" in (enemy, self.enemy) and self._known("lars") else self.targets
        self.enemy, self.targets, self.other = enemy, kept or self._known(enemy), ()
        self.refresh()

    def _add(self, value: int) -> None:
        most = LARS_HITS if self.enemy == "lars" else MOST_TARGETS
        if len(self.targets) >= most:
            raise Refusal(say("No more than {most} targets.", most=most))
        self.targets = (*self.targets, value)
        self.refresh()

    def _remove(self, place: int) -> None:
        self.targets = self.targets[:place] + self.targets[place + 1 :]
        self.refresh()

    def _swap(self) -> None:
        self.targets, self.other = self.other, self.targets
        self.refresh()

    def _start(self) -> None:
        self._game.play(StartFight(self.stronger, self.enemy, self.takes_hostages.value))
        if self.enemy == "lars":
            self._game.library.remember(_SHELF, "lars", self.targets)


class CardEffect(Dialog):
    def __init__(self, game: LiveGame[State], fight: Fight) -> None:
        super().__init__(say("A card decides"))
        self._game, self._fight = game, fight

    def rows(self) -> Sequence[Child]:
        game, fight = self._game, self._fight

        def play(action: Eliminate | EndFight) -> Do:
            return self.then_close(game.plays(action))

        tokens = [
            Target(
                place, fight.targets[place], play(Eliminate((fight.targets[place],))), "standing"
            )
            for place in standing_places(fight)
        ]
        one = Label(say("It eliminates one:"), BOLD.left)
        return [
            Row(one, *(token.sized(theme.BAR) for token in tokens)).sized(theme.BAR),
            Button(say("It eliminates them all"), play(Eliminate(fight.standing))).sized(theme.BAR),
            Button(say("It ends the fight"), play(EndFight()), note=say("no loot")).sized(
                theme.BAR
            ),
        ]
