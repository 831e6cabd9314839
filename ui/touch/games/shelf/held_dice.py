"""A game's own dice, any of which a tap holds for the next roll."""

from functools import partial

from companion.games.shelf.chance import RollDice
from companion.games.shelf.game_file import Dice
from companion.games.shelf.state import State
from companion.i18n import Refusal, Text, say, say_n
from ui.touch import theme
from ui.touch.frame.board import Command
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.dice import DieButton
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, grid
from ui.touch.kit.lettering import BOLD, CAPTION


class HeldDice:
    def __init__(self, game: LiveGame[State], dice: Dice) -> None:
        self._game, self._dice = game, dice
        self._held: set[int] = set()
        self.follow()

    def follow(self) -> None:
        roll = self._game.state.roll
        self._held = set(roll.held if roll else ())

    @property
    def _rolls_left(self) -> int:
        return self._dice.rolls - self._game.state.rolls

    def tray(self, columns: int) -> Element:
        game, roll = self._game, self._game.state.roll
        faces = roll.dice if roll else (0,) * self._dice.count
        hint: Text = say("With real dice, just enter the score.")
        if roll:
            hint = say("Tap a die to hold it.") if self._rolls_left else ""
        left = say_n("{n} roll left", "{n} rolls left", self._rolls_left)
        return Panel(
            Label(left, BOLD.font_size(theme.READABLE)).sized(28),
            Column(*grid([self._die(*each) for each in enumerate(faces)], columns, gap=4), gap=4),
            Label(hint, CAPTION).sized(56),
            outline=game.badges[game.turn].colour,
            padding=6,
            gap=4,
        )

    def command(self) -> Command:
        again = self._game.state.roll is not None
        return Command(say("Roll again") if again else say("Roll the dice"), self._roll)

    def _die(self, place: int, face: int) -> Element:
        is_held = place in self._held
        colour = self._game.colour if is_held else theme.INK if face else theme.palette.control
        toggle = partial(self._toggle, place)
        die = DieButton(f"die {place}", toggle, face, self._dice.sides, colour)
        if not face:
            return die
        return Column(die, Label(say("held") if is_held else "", CAPTION).sized(18), gap=0)

    def _toggle(self, place: int) -> None:
        if not self._game.state.roll:
            raise Refusal(say("Roll the dice first."))
        self._held ^= {place}
        self._game.stage.refresh()

    def _roll(self) -> None:
        self._game.play(RollDice(self._dice.count, self._dice.sides, tuple(sorted(self._held))))
