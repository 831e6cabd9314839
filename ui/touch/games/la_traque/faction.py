"""A faction's own business: its ambition, Destin, the tribunal and recurring powers."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.la_traque import offers
from companion.games.la_traque.actions import ListPower, UsePower
from companion.games.la_traque.state import MARKERS, Power, State, field_of
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.corrections import corrector
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.la_traque.effects import BonusDialog, EffectDialog
from ui.touch.games.la_traque.forms import WIDE, faction_heading, title_of
from ui.touch.kit.controls import Button, choice, primary
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.layout import Child, Element, Row


class FactionDialog(Dialog):
    breadth = WIDE

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(title_of(game, seat))
        self._game, self._seat = game, seat

    def title_row(self) -> Sequence[Child]:
        return [faction_heading(self._game, self._seat), self._take_over()]

    def rows(self) -> Sequence[Child]:
        game, seat = self._game, self._seat
        spent = game.state.players[seat].destiny_spent
        buttons = Row(
            self._opens(say("Card effect"), EffectDialog),
            choice_button(game, offers.destiny(game.state, seat), self, seat, idle=spent),
            self._tribunal(),
            self._opens(say("Recurring powers"), _Powers),
            self._opens(say("Board bonuses"), BonusDialog),
        )
        return [
            *self._ambition(),
            *(corrector(game, game.track(name, seat)) for name in ("agents", "objectives")),
            buttons.sized(theme.TILE),
        ]

    def _opens(self, text: Text, dialog: Callable[[LiveGame[State], int], Dialog]) -> Element:
        game, seat = self._game, self._seat
        return Button(text, self.then_close(lambda: game.open(dialog(game, seat), seat)))

    def _take_over(self) -> Child:
        game = self._game
        if self._seat == game.turn:
            return None
        text = say("Take the token") if game.state.by_seat else say("Take the turn")
        return Button(text, self.then_close(partial(game.take_turn, self._seat))).fitted()

    def _ambition(self) -> list[Element]:
        game, seat = self._game, self._seat
        player = game.state.players[seat]
        if player.faction != "cccp":
            return [corrector(game, game.track(field_of(lane), seat)) for lane in player.lanes]
        tracks = [game.track(f"marker_{marker}", seat) for marker in MARKERS]
        markers = [
            choice(
                track.label,
                partial(game.toggle, track),
                chosen=bool(track.value),
                colour=game.badges[seat].colour,
                name=track.name,
            )
            for track in tracks
        ]
        return [Row(*markers).sized(theme.BAR)]

    def _tribunal(self) -> Child:
        player = self._game.state.players[self._seat]
        if (tribunal := offers.tribunal(self._game.state, self._seat)) is None:
            return None
        return choice_button(
            self._game, tribunal, self, self._seat, idle=not player.can_use_tribunal
        )


class _Powers(ListDialog[tuple[int, Power]]):
    def __init__(self, game: LiveGame[State], seat: int) -> None:
        self._game, self._seat = game, seat
        super().__init__(
            say("Recurring powers"),
            lambda _: list(enumerate(game.state.players[seat].powers)),
            self._power,
            per_page=5,
            empty=say("List a card here, and the companion keeps it to once a round."),
        )

    def rows(self) -> Sequence[Child]:
        return [
            *super().rows(),
            primary(say("List a power"), self._ask, self._game.colour).sized(theme.BAR),
        ]

    def _power(self, item: tuple[int, Power]) -> Element:
        index, power = item
        game, seat = self._game, self._seat
        use = self.then_close(game.plays(UsePower(index, seat=seat, late=game.state.is_late(seat))))
        note = say("used this round") if power.used else say("once a round")
        return Button(power.name, use, note=note, idle=power.used).sized(theme.BAR)

    def _ask(self) -> None:
        game, seat = self._game, self._seat
        name = Keyboard(
            say("Name of the card"),
            "",
            lambda name: game.play(ListPower(name, seat=seat)),
            game.colour,
            longest=28,
        )
        game.open(name, seat)
