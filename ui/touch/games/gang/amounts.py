"""Typing any amount of money, in briques like everything else on the screen."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial

from companion.engine.rules import Track
from companion.games.gang.money import BRIQUE, NOTE, in_briques, money
from companion.games.gang.state import State
from companion.i18n import Refusal, Text, dotted, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row, grid
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.numberpad import digit_keys

_AMOUNT = re.compile(r"\d{1,4}(\.\d{0,6})?")


class _Keypad(Dialog):
    def __init__(self, title: Text, game: LiveGame[State]) -> None:
        super().__init__(title)
        self._game = game
        self._typed = self.watch("")

    def type(self, text: str) -> None:
        typed = self._typed.value
        longer = f"{typed or 0}." if text in (".", ",") else typed + text
        if text == "\b" or _AMOUNT.fullmatch(longer):
            self._typed.set(typed[:-1] if text == "\b" else longer)

    @property
    def _shown(self) -> str:
        return self._typed.value.replace(".", _decimal_point()) or "…"

    def _keys(self) -> Element:
        return Column(*grid(digit_keys(self.type, _decimal_point()), 3, theme.TARGET + 4))

    def _with_amount(self, do: Callable[[int], object]) -> None:
        if not self._typed.value:
            raise Refusal(say("Type a number."))
        do(int(Decimal(self._typed.value) * BRIQUE))
        self.close()


class AmountPad(_Keypad):
    breadth = 520
    is_form = True

    def __init__(self, game: LiveGame[State], title: Text, done: Callable[[int], object]) -> None:
        super().__init__(dotted(title, say("in bricks")), game)
        self._done = done

    def rows(self) -> Sequence[Child]:
        agree = primary(say("OK"), partial(self._with_amount, self._done), self._game.colour)
        shown = Label(self._shown, BOLD.font_size(theme.BANNER))
        return [shown.sized(theme.TARGET), self._keys(), agree.sized(theme.BAR)]


class FortunePad(_Keypad):
    """Puts a gang's money right. The usual steps act at once; digits wait for their sign."""

    breadth = 700

    def __init__(self, game: LiveGame[State], track: Track) -> None:
        whose = game.names[track.seat or 0]
        super().__init__(dotted(whose, track.label if track.minor else None), game)
        self._track = track

    def rows(self) -> Sequence[Child]:
        held = self._game.as_it_stands(self._track).value
        steps = [self._step(by, held) for by in (-BRIQUE, -NOTE, NOTE, BRIQUE)]
        fortune = Label(money(held), BOLD.font_size(theme.BANNER)).weighted(3)
        ways = Column(
            self._way("+", "add", lambda amount: amount),
            self._way("−", "take", lambda amount: -amount),
            self._way("=", "set", lambda amount: amount - held),
        )
        return [
            Row(*steps[:2], fortune, *steps[2:]).sized(theme.TILE),
            Row(self._keys().weighted(1.5), ways),
        ]

    def _step(self, by: int, held: int) -> Element:
        return Button(
            f"{'+' if by > 0 else '−'}{in_briques(abs(by))}",
            self.then_close(partial(self._game.adjust, self._track, by)),
            name=f"thunes {by:+}",
            style=BOLD.font_size(theme.KEY),
            idle=by < 0 and not held,
        )

    def _way(self, sign: str, name: str, change: Callable[[int], int]) -> Element:
        game, is_ready = self._game, bool(self._typed.value)
        return Button(
            f"{sign} {self._shown}",
            partial(self._with_amount, lambda amount: game.adjust(self._track, change(amount))),
            name=name,
            style=BOLD.font_size(theme.KEY),
            fill=game.colour if is_ready else None,
            idle=not is_ready,
        )


def _decimal_point() -> str:
    return str(say("{whole}.{fraction}", whole="", fraction=""))
