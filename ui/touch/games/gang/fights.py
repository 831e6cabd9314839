"""A fight at a glance: its rules, the Stens in play, and what the options add."""

from collections.abc import Sequence
from functools import partial

from companion.games.gang.actions import Burst, DrawSten, UsePower
from companion.games.gang.chance import PlayRoulette
from companion.games.gang.leaders import Leader
from companion.games.gang.situation import powers
from companion.games.gang.state import STEN_BULLETS, State, Sten
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.choices import ask_seat, seat_buttons
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.common import WIDE
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog, Pager
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, PLAIN
from ui.touch.kit.seats import seat_heading

_RULES = (
    (say("Colt"), say("One bullet, one man. It may be played out of turn.")),
    (say("Sten"), say("Five bullets, in any bursts, for one man and until the turn ends.")),
    (
        say("Dodge"),
        say("Stops one bullet. Shoot back at once after a Colt, or when a Sten’s burst ends."),
    ),
    (
        say("Rounds"),
        say("The attacker starts. One card a pawn, and no trading. The dead go to the reserve."),
    ),
)


class FightDialog(Dialog):
    breadth = WIDE

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(say("Fight"))
        self._game = game
        self._pager = Pager(lambda _: list(enumerate(game.state.stens)), 2, self.refresh)

    def title_row(self) -> Sequence[Child]:
        return [*super().title_row(), *self._pager.arrows()]

    def rows(self) -> Sequence[Child]:
        game = self._game
        rules: list[tuple[Text, Text]] = [*_RULES]
        rules += [("Mammouth", game.spell(line)) for line in powers(game.state, "mammouth")]
        draw = partial(
            ask_seat,
            game,
            say("Whose Sten?"),
            lambda seat: DrawSten(seat=seat),
            range(len(game.names)),
        )
        roulette = Button(
            say("Russian roulette"), self.then_close(lambda: game.open(_RouletteDialog(game)))
        )
        return [
            *map(self._rule, rules),
            *(self._sten(index, sten) for index, sten in self._pager.items()),
            Row(
                Button(say("Draw a Sten"), draw),
                self._power("pierrot", say("Free Sten")),
                self._power("moko", say("Bar a square")),
                roulette if game.state.options.roulette else None,
            ).sized(theme.BAR),
        ]

    def _rule(self, rule: tuple[Text, Text]) -> Element:
        heading = Label(rule[0], BOLD.inked(self._game.colour).left).sized(104)
        return Row(heading, Label(rule[1], PLAIN.font_size(theme.COMPACT).left)).fitted()

    def _sten(self, index: int, sten: Sten) -> Element:
        bursts = [
            Button(
                str(bullets),
                self._game.plays(Burst(index, bullets)),
                name=f"sten {index} fires {bullets}",
                fill=self._game.colour if bullets <= sten.bullets else None,
                idle=bullets > sten.bullets,
            ).sized(theme.BAR)
            for bullets in range(1, STEN_BULLETS + 1)
        ]
        left = say("{n} left. How many are fired?", n=sten.bullets)
        owner = seat_heading(self._game.badges[sten.seat], left, theme.BODY)
        return Row(Element(owner), *bursts).sized(theme.TARGET)

    def _power(self, leader: Leader, text: Text) -> Child:
        game = self._game
        seat = game.state.seat_of(leader)
        if seat is None:
            return None
        used = game.state.gangs[seat].power_used
        return Button(text, game.plays(UsePower(seat=seat)), note=game.names[seat], idle=used)


class _RouletteDialog(Dialog):
    breadth = 700

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(say("Russian roulette"))
        self._game = game
        self.proposer = self.watch(game.turn)

    def rows(self) -> Sequence[Child]:
        game = self._game
        everyone = range(len(game.names))
        return [
            Label(say("Who proposes it, and rolls first? The first 1 dies."), PLAIN.left),
            *seat_buttons(game, self.proposer.set, everyone, self.proposer.value, "from"),
            Label(say("Who accepts?"), PLAIN.left),
            *seat_buttons(game, self._pull, game.state.rivals_of(self.proposer.value), name="to"),
        ]

    def _pull(self, against: int) -> None:
        self._game.play(PlayRoulette(against, seat=self.proposer.value))
        self.close()
