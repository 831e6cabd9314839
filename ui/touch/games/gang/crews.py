"""Counting the men in a bank, a base or a street: one tap for each gang."""

from collections.abc import Sequence
from functools import partial

from companion.engine.actions import Action
from companion.engine.rules import with_item
from companion.games.gang.actions import Raid, Rob, StartFight
from companion.games.gang.heists import LEAST_PAWNS
from companion.games.gang.money import BRIQUE, money
from companion.games.gang.raids import raid_takings
from companion.games.gang.state import PAWNS, Phase, State
from companion.i18n import Text, say, say_n
from ui.touch import theme
from ui.touch.frame.choices import seat_buttons
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang.pieces import WIDE
from ui.touch.games.gang.roulette import RouletteDialog
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.controls import Button, Control, Do, choice, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.numberpad import NumberPad
from ui.touch.kit.seats import seat_heading

_IN_A_ROW = 10


class _Crews(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, game: LiveGame[State], title: Text) -> None:
        super().__init__(title)
        self._game = game
        self.pawns = self.watch((0,) * len(game.names))

    def _counters(self, notes: dict[int | None, Text]) -> Element:
        seats = range(len(self._game.names))
        return Column(*(self._counter(seat, notes.get(seat, "")) for seat in seats), gap=3)

    def _counter(self, seat: int, note: Text) -> Element:
        game, men = self._game, self.pawns.value[seat]
        badge, count = game.badges[seat], partial(self._count, seat)
        places = [
            _Place(f"{n} of {seat}", n, men, badge.colour, partial(count, 0 if n == men else n))
            for n in range(1, _IN_A_ROW + 1)
        ]
        pad = partial(NumberPad, badge.name, count, game.colour, least=0, most=PAWNS)
        more = choice(
            str(men) if men > _IN_A_ROW else "…",
            lambda: self.open_over(pad()),
            chosen=men > _IN_A_ROW,
            colour=badge.colour,
            name=f"more of {seat}",
        )
        caption = Label(note, CAPTION.inked(game.colour).left).fitted() if note else None
        name = Column(Element(), seat_heading(badge, size=theme.BODY), caption, Element(), gap=0)
        return Row(name.sized(200), *places, more, gap=2).sized(theme.TARGET)

    def _count(self, seat: int, men: int) -> None:
        self.pawns.set(with_item(self.pawns.value, seat, men))

    def _plays(self, action: Action) -> Do:
        return self.then_close(self._game.plays(action))

    def _ways_on(self, other: Child, text: Text, action: Action) -> Element:
        main = primary(text, self._plays(action), self._game.colour)
        return Row(other, main.weighted(1.5)).sized(theme.BAR)


class _Place(Control):
    """The nth place in a gang's row: a man if he is there, and otherwise his number."""

    def __init__(self, name: str, number: int, men: int, colour: theme.Colour, do: Do) -> None:
        super().__init__(name, do)
        self._number, self._men, self._colour = number, men, colour

    def draw(self, area: Area) -> None:
        is_last = self._number == self._men
        paint.box(area, self._colour if is_last else theme.palette.control, radius=6)
        if self._number < self._men:
            draw_art(area.middle(28, 36), "gang/man", self._colour)
        else:
            style = BOLD.inked(theme.DARK_INK) if is_last else PLAIN
            self.write(area, str(self._number), style.font_size(theme.LARGE))


class HeistDialog(_Crews):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game, say("Pawns in the bank"))
        self._bank = 0
        self._other = self.pawns.value

    @property
    def _banks(self) -> tuple[tuple[int, ...], ...]:
        both = self.pawns.value, self._other
        return both[::-1] if self._bank else both

    def title_row(self) -> Sequence[Child]:
        tabs = [
            choice(
                text,
                partial(self._look_in, bank),
                chosen=bank == self._bank,
                note=_headcount(sum(self._banks[bank])),
            ).sized(190)
            for bank, text in enumerate((say("First bank"), say("Second bank")))
        ]
        return [*super().title_row(), *tabs]

    def rows(self) -> Sequence[Child]:
        robbed = tuple(pawns for pawns in self._banks if sum(pawns) >= LEAST_PAWNS)
        heist = Rob(robbed or (self.pawns.value,))
        loot = money(sum(map(sum, robbed)) * BRIQUE)
        home = say("All drive home: {amount}", amount=loot) if robbed else say("All drive home")
        trouble = Button(say("Fight or bargain"), self._plays(heist), note=say("or no Traction"))
        return [
            self._counters({self._game.state.seat_of("gros"): say("may bring 2 more")}),
            self._ways_on(trouble, home, Rob(heist.banks, home=True)),
        ]

    def _look_in(self, bank: int) -> None:
        if bank != self._bank:
            self._bank, pawns, self._other = bank, self._other, self.pawns.value
            self.pawns.set(pawns)


class RaidDialog(_Crews):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game, say("Whose base is raided?"))
        self._victim: int | None = None

    def rows(self) -> Sequence[Child]:
        game, victim = self._game, self._victim
        if victim is None:
            return seat_buttons(game, self._choose, range(len(game.names)))
        raiders = with_item(self.pawns.value, victim, 0)
        taken = sum(raid_takings(game.state, victim, raiders))
        take = say("Take {amount}", amount=money(taken)) if any(raiders) else say("Take the money")
        if taken < sum(raiders) * BRIQUE:
            take = say("Take all there is: {amount}", amount=money(taken))
        fight = Button(say("Fight it out"), self._plays(StartFight(self.pawns.value, victim)))
        return [
            self._counters({victim: say("defenders, for a fight")}),
            self._ways_on(fight, take, Raid(victim, raiders)),
        ]

    def _choose(self, victim: int) -> None:
        self._victim = victim
        self.title = self._game.spell(say("Pawns in {who}’s base", who=victim))
        self.refresh()


class StreetDialog(_Crews):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game, say("Men in the fight"))
        if game.state.phase is Phase.MOVEMENT:
            self.pawns.value = with_item(self.pawns.value, game.turn, 1)

    def rows(self) -> Sequence[Child]:
        game = self._game
        roulette = Button(
            say("Russian roulette"), self.then_close(lambda: game.open(RouletteDialog(game)))
        )
        other = roulette if game.state.options.roulette else None
        start = StartFight(self.pawns.value)
        return [self._counters({}), self._ways_on(other, say("Fight it out"), start)]


def _headcount(pawns: int) -> Text:
    if 0 < pawns < LEAST_PAWNS:
        return say("too few: it takes 3")
    return say_n("{n} pawn", "{n} pawns", pawns)
