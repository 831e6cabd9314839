"""Between fights: a test, and the way into a fight."""

from functools import partial

from companion.games.traque import dice
from companion.games.traque.chance import RollTest
from companion.games.traque.odds import chance, percent
from companion.games.traque.offers import USUAL_TARGETS
from companion.games.traque.state import TEST_TARGET, State
from companion.i18n import Text, dotted, say, say_n
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.banner import banner
from ui.touch.games.traque.encounter import open_encounter
from ui.touch.games.traque.roll import TOKEN_HINT, reroll_button
from ui.touch.games.traque.targets import Target
from ui.touch.games.traque.tiles import Tile
from ui.touch.games.traque.weapons import suffix
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Button, Do
from ui.touch.kit.dice import draw_die, spread
from ui.touch.kit.layout import Element, Row
from ui.touch.kit.lettering import BOLD


def exploring_banner(game: LiveGame[State], hint: Text) -> Element:
    """Beside it, for as long as a failed test stands, is its reroll."""
    roll = game.state.roll
    line = banner(game, TOKEN_HINT if game.state.waiting else "" if roll else hint)
    if roll is None or dice.succeeds(roll):
        return line
    return Row(Element(line), reroll_button(game).sized(104), gap=4).fitted()


def test_button(game: LiveGame[State], seat: int, *, real_dice: bool) -> Element:
    count = game.state.test_dice(seat)
    do: Do = game.plays(RollTest(seat=seat))
    if real_dice:
        hint = say_n("Roll {n} die: 5 or more passes.", "Roll {n} dice: one 5 or 6 passes.", count)
        do = partial(game.stage.toast, hint)
    if game.state.solo:
        return _TestTile(game.state, do)
    note = say_n("{n} die", "{n} dice", count)
    return Button(say("Test"), do, name=f"Test{suffix(game, seat)}", note=note)


def fight_button(game: LiveGame[State], seat: int) -> Element:
    return Button(
        say("Fight"),
        partial(open_encounter, game, seat),
        name=f"Fight{suffix(game, seat)}",
        style=BOLD.font_size(theme.READABLE),
    )


def usual_targets(game: LiveGame[State]) -> list[Element]:
    """Each starts a fight with its own number entered."""
    return [
        Target(f"fight {n}", n, partial(open_encounter, game, 0, "card", n), raised=True)
        for n in USUAL_TARGETS
    ]


class _TestTile(Tile):
    """The dice that a test rolls, as they last fell."""

    def __init__(self, state: State, do: Do) -> None:
        super().__init__("Test", do)
        count, roll = state.test_dice(0), state.roll
        self.title = dotted(say("Test 5+"), percent(chance([TEST_TARGET], count)))
        self.faces = dice.values(roll) if roll and roll.purpose == "test" else (0,) * count

    def draw(self, area: Area) -> None:
        super().draw(area)
        area = area.middle(area.width - 8, 84)
        self.write(area.bottom(28), self.title, BOLD.font_size(theme.READABLE))
        for face, place in zip(self.faces, spread(area.top(50), len(self.faces), 48), strict=True):
            colour = theme.GREEN if face >= TEST_TARGET else theme.INK
            draw_die(self, place, face, 6, colour if face else theme.palette.raised)
