"""What can still be done to dice on the screen: a Récupérer token, or a card's reroll."""

from collections.abc import Sequence

from companion.games.traque import dice, offers
from companion.games.traque.actions import Boost
from companion.games.traque.chance import RollAgain
from companion.games.traque.rolls import to_reroll
from companion.games.traque.state import Roll, State
from companion.games.traque.tactics import missed_dice
from companion.i18n import Refusal, say, say_n
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.dice import DieButton
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION

TOKEN_HINT = say("A Recover token adds 2 to the die you tap.")
_DIE = 72


def waiting_roll(game: LiveGame[State], roll: Roll) -> Element:
    """A tap on a die spends one token there; the green button spends as many as it says."""
    faces = [
        DieButton(f"die {die}", game.plays(Boost((die,))), value, roll.sides, _tint(tokens))
        for die, (value, tokens) in enumerate(zip(dice.values(roll), roll.tokens, strict=True))
    ]
    columns = len(faces) if len(faces) <= 3 else (len(faces) + 1) // 2
    thrown = Column(*grid(faces, columns, gap=2), gap=2) if game.state.fight else _centred(faces)
    return Row(Panel(thrown, padding=1), _spend(game, roll), gap=4)


def _spend(game: LiveGame[State], roll: Roll) -> Element | None:
    if (boost := offers.boost(game.state, roll)) is None:
        return None
    text = f"{boost.label} {boost.note}"
    button = Button(text, game.plays(boost.action), name="boost", fill=theme.GREEN)
    return button.sized(104 if game.state.fight else 220)


def reroll_button(game: LiveGame[State]) -> Element:
    def reroll() -> None:
        roll = to_reroll(game.state)
        if len(roll.faces) == 1:
            game.play(RollAgain((0,)))
        else:
            game.open(_RerollDialog(game, roll), roll.seat)

    style = BOLD.font_size(theme.COMPACT)
    return Button(
        say("Reroll"), reroll, note=say("by a card"), style=style, idle=game.state.roll is None
    )


class _RerollDialog(Dialog):
    def __init__(self, game: LiveGame[State], roll: Roll) -> None:
        super().__init__(say("A card grants a reroll"))
        self._game, self._roll = game, roll
        self.chosen = self.watch(set(missed_dice(roll)))

    def rows(self) -> Sequence[Child]:
        roll = self._roll
        faces = [
            DieButton(
                f"die {die}",
                self.chosen.setter(self.chosen.value ^ {die}),
                0 if die in self.chosen.value else value,
                roll.sides,
                self._game.colour if die in self.chosen.value else theme.INK,
            )
            for die, value in enumerate(dice.values(roll))
        ]
        text = say_n("Reroll {n} die", "Reroll {n} dice", len(self.chosen.value))
        hint = say("Blank dice are rerolled, at no cost in Time. Tap a die to change that.")
        return [
            _centred(faces).sized(_DIE),
            Label(hint, CAPTION.font_size(theme.COMPACT)),
            primary(text, self.then_close(self._reroll), self._game.colour).sized(theme.BAR),
        ]

    def _reroll(self) -> None:
        if not self.chosen.value:
            raise Refusal(say("Tap the dice to reroll."))
        self._game.play(RollAgain(tuple(self.chosen.value)))


def _centred(faces: Sequence[Element]) -> Element:
    if len(faces) > 4:
        return Row(*faces, gap=4)
    return Row(Element(), *(face.sized(_DIE) for face in faces), Element())


def _tint(tokens: int) -> theme.Colour:
    return theme.GREEN if tokens else theme.INK
