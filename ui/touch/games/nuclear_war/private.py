"""Private populations on the shared screen: each is typed, seen and corrected behind a cover."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.engine.actions import Adjust
from companion.games.nuclear_war.actions import Census
from companion.games.nuclear_war.pages import counted_so_far, remark
from companion.games.nuclear_war.state import MOST_MILLIONS, State
from companion.i18n import dotted, say
from ui.touch import theme
from ui.touch.frame.cover import behind_a_cover
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.nuclear_war import icons
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Banner, Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, ICON, NUMBER, PLAIN
from ui.touch.kit.numberpad import NumberPad
from ui.touch.kit.seats import SeatButton
from ui.touch.theme import Icon

_GLANCE_SECONDS = 6


def private_census(game: LiveGame[State]) -> Element:
    """The board until everyone is counted: who has been, and never how many."""
    state = game.state

    def row(seat: int) -> Element:
        is_counted = seat not in state.uncounted
        ink = theme.GREEN if is_counted else theme.MUTED
        return Row(
            SeatButton(game.badges[seat], partial(count, game, seat)),
            Label(remark(state, seat), BOLD.font_size(theme.READABLE).inked(ink)).sized(140),
        )

    how = say("Type your total on your phone, or tap your name while the others look away.")
    words = Panel(
        Label(icons.PRIVATE, ICON.font_size(96).inked(game.colour)),
        Label(counted_so_far(state), BOLD.font_size(theme.TITLE)).fitted(),
        Label(how, PLAIN.font_size(theme.READABLE)),
    )
    advice = Column(Banner(game.situation.instructions[0], Icon.CARDS), words, gap=6)
    return Row(Column(*map(row, range(len(game.names))), gap=6), advice.sized(380))


def count(game: LiveGame[State], seat: int) -> None:
    keypad = partial(_keypad, game, seat, lambda millions: game.play(Census(millions, seat=seat)))
    behind_a_cover(game, seat, say("Type my population"), keypad)


def look(game: LiveGame[State], seat: int) -> None:
    behind_a_cover(game, seat, say("Show my population"), partial(_Glance, game, seat))


def _keypad(game: LiveGame[State], seat: int, done: Callable[[int], object]) -> Dialog:
    title = dotted(game.names[seat], say("Population"))
    return NumberPad(title, done, game.colour, spell="{} M".format, most=MOST_MILLIONS)


class _Glance(Dialog):
    """It closes by itself, so that no total is left on show."""

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(game.names[seat])
        self._game, self._seat = game, seat
        self.later(_GLANCE_SECONDS, self.close)

    def rows(self) -> Sequence[Child]:
        millions = self._game.state.powers[self._seat].population
        return [
            Label(f"{millions} M", NUMBER.font_size(120)).sized(140),
            Label(say("for your eyes only"), CAPTION.font_size(theme.READABLE)),
            Row(
                Button(
                    say("Correct it"), self.then_close(partial(recount, self._game, self._seat))
                ),
                primary(say("Hide it"), self.close, self._game.colour),
            ).sized(theme.BAR),
        ]


def recount(game: LiveGame[State], seat: int) -> None:
    """Its player already has the screen, or is out and has nothing to hide."""

    def correct(millions: int) -> None:
        by = millions - (game.state.powers[seat].population or 0)
        game.play(Adjust("population", by, seat=seat))

    game.open(_keypad(game, seat, correct), seat)
