"""Counting the pawns that enter a bank, or a rival's base."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, cast

from companion.engine.rules import with_item
from companion.games.gang.actions import Raid, Rob
from companion.games.gang.heists import LEAST_PAWNS
from companion.games.gang.money import BRIQUE, money
from companion.games.gang.raids import raid_takings
from companion.games.gang.situation import powers
from companion.games.gang.state import State
from companion.i18n import Text, say, say_n
from ui.touch import theme
from ui.touch.frame.choices import seat_buttons
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.common import WIDE, pawn_counters
from ui.touch.kit.controls import Button, choice, primary, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row
from ui.touch.kit.lettering import BOLD, CAPTION

_TOO_FEW = say("It takes at least 3 pawns, of any colours.")


class HeistDialog(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(say("Pawns in the bank"))
        self._game = game
        self.banks: tuple[tuple[int, ...], ...] = ((0,) * len(game.names),) * 2
        self.gros: tuple[int, ...] = (0, 0)
        self.bank = self.watch(0)

    def title_row(self) -> Sequence[Child]:
        tabs = [
            choice(
                text,
                self.bank.setter(bank),
                chosen=bank == self.bank.value,
                note=say_n("{n} pawn", "{n} pawns", sum(self.banks[bank])),
            ).sized(160)
            for bank, text in enumerate((say("First bank"), say("Second bank")))
        ]
        return [*super().title_row(), *tabs]

    def rows(self) -> Sequence[Child]:
        game, pawns, extra = self._game, self.banks[self.bank.value], self.gros[self.bank.value]
        loot = say("Loot: {amount}", amount=money((sum(pawns) + extra) * BRIQUE))
        trouble = Button(
            say("Orders and share-out"),
            partial(self._rob, home=False),
            note=say("a fight, or no car"),
        )
        return [
            *pawn_counters(game, pawns, self._count, range(len(pawns))),
            *(
                stepper("gros", game.spell(line), extra, range(3), self._reinforce)
                for line in powers(game.state, "gros")
            ),
            _total(loot if sum(pawns) >= LEAST_PAWNS else _TOO_FEW),
            Label(say("Driving home takes one Traction for every 4 men."), CAPTION),
            Row(
                trouble, primary(say("All drive home"), partial(self._rob, home=True), game.colour)
            ).sized(theme.BAR),
        ]

    def _count(self, pawns: tuple[int, ...]) -> None:
        self.banks = with_item(self.banks, self.bank.value, pawns)
        self.refresh()

    def _reinforce(self, by: int) -> None:
        self.gros = with_item(self.gros, self.bank.value, self.gros[self.bank.value] + by)
        self.refresh()

    def _rob(self, *, home: bool) -> None:
        entered = [bank for bank in (0, 1) if sum(self.banks[bank]) >= LEAST_PAWNS] or [0]
        gros = cast(tuple[Literal[0, 1, 2], ...], tuple(self.gros[bank] for bank in entered))
        self._game.play(Rob(tuple(self.banks[bank] for bank in entered), gros, home))
        self.close()


class RaidDialog(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(say("Whose base has fallen?"))
        self._game = game
        self.victim: int | None = None
        self.pawns = self.watch((0,) * len(game.names))

    def rows(self) -> Sequence[Child]:
        game, victim = self._game, self.victim
        if victim is None:
            return seat_buttons(game, self._choose, range(len(game.names)))
        taken = money(sum(raid_takings(game.state, victim, self.pawns.value)))
        summary = game.spell(say("{who} pays {amount}", who=victim, amount=taken))
        hint = say("Count every attacker who went in. The victim pays no more than they have.")
        do = self.then_close(game.plays(Raid(victim, self.pawns.value)))
        return [
            *pawn_counters(
                game,
                self.pawns.value,
                self.pawns.set,
                game.state.rivals_of(victim),
            ),
            _total(summary if sum(self.pawns.value) >= LEAST_PAWNS else _TOO_FEW),
            Label(hint, CAPTION),
            primary(say("Take the money"), do, game.colour).sized(theme.BAR),
        ]

    def _choose(self, victim: int) -> None:
        title = self._game.spell(say("Pawns that raided {who}", who=victim))
        self.victim, self.title = (victim), (title)
        self.refresh()


def _total(text: Text) -> Label:
    return Label(text, BOLD.font_size(theme.LARGE)).fitted()
