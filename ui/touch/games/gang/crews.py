"""Counting the pawns that enter a bank, or a rival's base."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, cast

from companion.engine.rules import with_item
from companion.games.gang.actions import Raid, Rob
from companion.games.gang.heists import LEAST_PAWNS
from companion.games.gang.money import BRIQUE, money
from companion.games.gang.raids import raid_takings
from companion.i18n import Text, say, say_n
from ui.touch import theme
from ui.touch.games.gang.common import WIDE, GangTable, pawn_counters, powers
from ui.touch.kit.controls import Button, choice, primary, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row
from ui.touch.kit.lettering import BOLD, CAPTION

_TOO_FEW = say("It takes at least 3 pawns, of any colours.")


class HeistDialog(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, board: GangTable) -> None:
        super().__init__(say("Pawns in the bank"))
        self._board = board
        self.banks: tuple[tuple[int, ...], ...] = ((0,) * len(board.names),) * 2
        self.gros: tuple[int, ...] = (0, 0)
        self.bank = 0

    def title_row(self) -> Sequence[Child]:
        tabs = [
            choice(
                text,
                partial(self.change, bank=bank),
                chosen=bank == self.bank,
                note=say_n("{n} pawn", "{n} pawns", sum(self.banks[bank])),
            ).sized(160)
            for bank, text in enumerate((say("First bank"), say("Second bank")))
        ]
        return [*super().title_row(), *tabs]

    def rows(self) -> Sequence[Child]:
        board, pawns, extra = self._board, self.banks[self.bank], self.gros[self.bank]
        loot = say("Loot: {amount}", amount=money((sum(pawns) + extra) * BRIQUE))
        trouble = Button(
            say("Orders and share-out"),
            partial(self._rob, home=False),
            note=say("a fight, or no car"),
        )
        return [
            *pawn_counters(board, pawns, self._count, range(len(pawns))),
            *(
                stepper("gros", board.spell(line), extra, range(3), self._reinforce)
                for line in powers(board.state, "gros")
            ),
            _total(loot if sum(pawns) >= LEAST_PAWNS else _TOO_FEW),
            Label(say("Driving home takes one Traction for every 4 men."), CAPTION).sized(20),
            Row(
                trouble, primary(say("All drive home"), partial(self._rob, home=True), board.colour)
            ).sized(theme.BAR),
        ]

    def _count(self, pawns: tuple[int, ...]) -> None:
        self.change(banks=with_item(self.banks, self.bank, pawns))

    def _reinforce(self, by: int) -> None:
        self.change(gros=with_item(self.gros, self.bank, self.gros[self.bank] + by))

    def _rob(self, *, home: bool) -> None:
        entered = [bank for bank in (0, 1) if sum(self.banks[bank]) >= LEAST_PAWNS] or [0]
        gros = cast(tuple[Literal[0, 1, 2], ...], tuple(self.gros[bank] for bank in entered))
        self._board.play(Rob(tuple(self.banks[bank] for bank in entered), gros, home))
        self.close()


class RaidDialog(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, board: GangTable) -> None:
        super().__init__(say("Whose base has fallen?"))
        self._board = board
        self.victim: int | None = None
        self.pawns = (0,) * len(board.names)

    def rows(self) -> Sequence[Child]:
        board, victim = self._board, self.victim
        if victim is None:
            return board.seat_buttons(self._choose, range(len(board.names)))
        taken = money(sum(raid_takings(board.state, victim, self.pawns)))
        summary = board.spell(say("{who} pays {amount}", who=victim, amount=taken))
        hint = say("Count every attacker who went in. The victim pays no more than they have.")
        do = self.then_close(board.plays(Raid(victim, self.pawns)))
        return [
            *pawn_counters(
                board, self.pawns, lambda pawns: self.change(pawns=pawns), board.rivals(victim)
            ),
            _total(summary if sum(self.pawns) >= LEAST_PAWNS else _TOO_FEW),
            Label(hint, CAPTION).sized(20),
            primary(say("Take the money"), do, board.colour).sized(theme.BAR),
        ]

    def _choose(self, victim: int) -> None:
        title = self._board.spell(say("Pawns that raided {who}", who=victim))
        self.change(victim=victim, title=title)


def _total(text: Text) -> Label:
    return Label(text, BOLD.font_size(theme.LARGE)).sized(36)
