"""What can still be done to dice on the screen: a Récupérer token, or a card's reroll."""

from collections.abc import Sequence
from functools import partial

from companion.chance import throw
from companion.games.traque import dice
from companion.games.traque.actions import Boost, Reroll
from companion.games.traque.state import Roll
from companion.i18n import Refusal, say, say_n
from ui.touch import theme
from ui.touch.games.traque.base import Base
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.dice import DieButton
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import CAPTION

_DIE = 72


def rolled_dice(board: Base, roll: Roll) -> Element:
    """While the roll waits, a tap on a die spends a token on it."""

    def boost(die: int) -> None:
        if roll.waiting:
            board.play(Boost((die,)))

    return _centred(
        [
            DieButton(f"die {die}", partial(boost, die), value, roll.sides, _tint(tokens))
            for die, (value, tokens) in enumerate(zip(dice.values(roll), roll.tokens, strict=True))
        ]
    )


def boost_button(board: Base, roll: Roll) -> Element | None:
    plan = dice.best_boost(roll, board.state.heroes[roll.seat].recovers)
    if not plan:
        return None
    note = say_n("{n} token", "{n} tokens", len(plan))
    return Button(
        say("Recover"), board.plays(Boost(plan)), note=note, name="boost", fill=theme.GREEN
    )


def reroll_button(board: Base) -> Element:
    def reroll() -> None:
        roll = board.state.roll
        if roll and len(roll.faces) == 1:
            board.play(Reroll(throw(1, roll.sides)))
        elif roll:
            board.open(_RerollDialog(board, roll))

    return Button(say("Reroll"), reroll, note=say("by a card"))


class _RerollDialog(Dialog):
    def __init__(self, board: Base, roll: Roll) -> None:
        super().__init__(say("A card grants a reroll"))
        self._board, self._roll = board, roll
        useful = list(dice.victims(roll))
        best_first = sorted(range(len(roll.faces)), key=lambda die: -dice.values(roll)[die])
        self.chosen = set(best_first[len(useful) :])

    def rows(self) -> Sequence[Child]:
        roll = self._roll
        faces = [
            DieButton(
                f"die {die}",
                partial(self.change, chosen=self.chosen ^ {die}),
                0 if die in self.chosen else value,
                roll.sides,
                self._board.colour if die in self.chosen else theme.INK,
            )
            for die, value in enumerate(dice.values(roll))
        ]
        text = say_n("Reroll {n} die", "Reroll {n} dice", len(self.chosen))
        hint = say("Blank dice are rerolled, at no cost in Time. Tap a die to change that.")
        return [
            _centred(faces).sized(_DIE),
            Label(hint, CAPTION.font_size(16)).sized(40),
            primary(text, self.then_close(self._reroll), self._board.colour).sized(theme.BAR),
        ]

    def _reroll(self) -> None:
        if not self.chosen:
            raise Refusal(say("Tap the dice to reroll."))
        fresh = enumerate(throw(len(self._roll.faces), self._roll.sides))
        self._board.play(Reroll(tuple(face if die in self.chosen else None for die, face in fresh)))


def _centred(faces: Sequence[Element]) -> Element:
    if len(faces) > 4:
        return Row(*faces, gap=4)
    return Row(Element(), *(face.sized(_DIE) for face in faces), Element())


def _tint(tokens: int) -> theme.Colour:
    return theme.GREEN if tokens else theme.INK
