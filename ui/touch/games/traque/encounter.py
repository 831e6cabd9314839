"""The dialogs that start a fight, and that let a card decide one."""

from collections.abc import Sequence
from functools import partial

from companion.games.traque.actions import Eliminate, EndFight, StartFight
from companion.games.traque.combat import strength
from companion.games.traque.state import HIGHEST_TARGET, LARS_HITS, MOST_TARGETS, Enemy, Fight
from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.games.traque.base import Base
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


class Encounter(Dialog):
    breadth = 700
    is_form = True

    def __init__(self, board: Base, enemy: Enemy) -> None:
        super().__init__(say("Fight"))
        self._board = board
        self.tool = board.scan_button
        self.takes_hostages = False
        self.enemy = enemy
        self.targets = self._known(enemy)
        self.other: tuple[int, ...] = ()
        """In an ambush by two cards, the one that is not being entered."""

    def rows(self) -> Sequence[Child]:
        colour = self._board.colour
        enemies = [
            choice(text, partial(self._choose, enemy), chosen=enemy == self.enemy)
            for enemy, text in _ENEMIES.items()
        ]
        keys = [
            Button(str(value), partial(self._add, value), style=BOLD.font_size(26))
            for value in range(1, HIGHEST_TARGET + 1)
        ]
        hostages = partial(self.change, takes_hostages=not self.takes_hostages)
        last = Row(
            Check(say("Attacks hostages first"), hostages, on=self.takes_hostages, colour=colour),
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
        swap = partial(self.change, targets=self.other, other=self.targets)
        hint = say("Tap a target to remove it.")
        second = Button(say("Second card"), swap, name="other card", note=say("to compare them"))
        if self.other:
            hint = say("The stronger: {targets}", targets=self.stronger)
            note = " · ".join(f"{value}+" for value in self.other)
            second = Button(say("Other card"), swap, name="other card", note=note)
        return Row(
            *tokens,
            Label(hint, CAPTION.font_size(16).right),
            second.sized(170) if self.enemy == "card" else None,
        )

    def _known(self, enemy: Enemy) -> tuple[int, ...]:
        """Lars's targets are the same every evening, so they are asked for once."""
        return self._board.shell.store.library.shelf(_SHELF, tuple[int, ...]).get(enemy, ())

    def _choose(self, enemy: Enemy) -> None:
        kept = () if "lars" in (enemy, self.enemy) and self._known("lars") else self.targets
        self.change(enemy=enemy, targets=kept or self._known(enemy), other=())

    def _add(self, value: int) -> None:
        most = LARS_HITS if self.enemy == "lars" else MOST_TARGETS
        if len(self.targets) >= most:
            raise Refusal(say("No more than {most} targets.", most=most))
        self.change(targets=(*self.targets, value))

    def _remove(self, place: int) -> None:
        self.change(targets=self.targets[:place] + self.targets[place + 1 :])

    def _start(self) -> None:
        self._board.play(StartFight(self.stronger, self.enemy, self.takes_hostages))
        if self.enemy == "lars":
            self._board.shell.store.library.remember(_SHELF, "lars", self.targets)


class CardEffect(Dialog):
    def __init__(self, board: Base, fight: Fight) -> None:
        super().__init__(say("A card decides"))
        self._board, self._fight = board, fight

    def rows(self) -> Sequence[Child]:
        board, fight = self._board, self._fight

        def play(action: Eliminate | EndFight) -> Do:
            return self.then_close(board.plays(action))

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
