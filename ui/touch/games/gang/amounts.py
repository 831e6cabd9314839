"""Typing any amount of money, in briques like everything else on the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.engine.rules import Track
from companion.games.gang.money import BRIQUE, NOTE, in_briques, money
from companion.games.gang.state import State
from companion.i18n import Refusal, Text, dotted, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row, grid
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.numberpad import NumberPad, decimal_point, digit_keys, value_of, with_key

_MOST = 10_000 * BRIQUE - 1


def amount_pad(game: LiveGame[State], title: Text, done: Callable[[int], object]) -> Dialog:
    title = dotted(title, say("in bricks"))
    return NumberPad(title, done, game.colour, scale=BRIQUE, least=0, most=_MOST)


class FortunePad(Dialog):
    """Puts a gang's money right. The usual steps act at once; digits wait for their sign."""

    breadth = 700

    def __init__(self, game: LiveGame[State], track: Track) -> None:
        whose = game.names[track.seat or 0]
        super().__init__(dotted(whose, track.label if track.minor else None))
        self._game, self._track = game, track
        self._typed = self.watch("")

    def type(self, text: str) -> None:
        self._typed.set(with_key(self._typed.value, text, _MOST, BRIQUE))

    def rows(self) -> Sequence[Child]:
        held = self._game.as_it_stands(self._track).value
        steps = [self._step(by, held) for by in (-BRIQUE, -NOTE, NOTE, BRIQUE)]
        fortune = Label(money(held), BOLD.font_size(theme.BANNER)).weighted(3)
        ways = Column(
            self._way("+", "add", lambda amount: amount),
            self._way("−", "take", lambda amount: -amount),
            self._way("=", "set", lambda amount: amount - held),
        )
        keys = grid(digit_keys(self.type, decimal_point()), 3, theme.TARGET + 4)
        return [
            Row(*steps[:2], fortune, *steps[2:]).sized(theme.TILE),
            Row(Column(*keys).weighted(1.5), ways),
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
            f"{sign} {self._typed.value.replace('.', decimal_point()) or '…'}",
            partial(self._with_amount, lambda amount: game.adjust(self._track, change(amount))),
            name=name,
            style=BOLD.font_size(theme.KEY),
            fill=game.colour if is_ready else None,
            idle=not is_ready,
        )

    def _with_amount(self, do: Callable[[int], object]) -> None:
        if not self._typed.value:
            raise Refusal(say("Type a number."))
        do(value_of(self._typed.value, BRIQUE))
        self.close()
