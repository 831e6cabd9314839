"""A faction's own business: its ambition, Destin, the tribunal and recurring powers."""

from collections.abc import Sequence
from functools import partial

from companion.games.la_traque import offers
from companion.games.la_traque.actions import ListPower, UsePower
from companion.games.la_traque.state import FACTIONS, MARKERS, Power, State, field_of
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.choices import choice_button
from ui.touch.frame.corrections import corrector
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.la_traque.common import WIDE
from ui.touch.games.la_traque.effects import BonusDialog
from ui.touch.kit.controls import Button, Check, choice, primary
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.layout import Child, Element, Row


class FactionDialog(Dialog):
    breadth = WIDE

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(f"{FACTIONS[game.state.players[seat].faction]} · {game.names[seat]}")
        self._game, self._seat = game, seat

    def rows(self) -> Sequence[Child]:
        game, seat = self._game, self._seat
        player = game.state.players[seat]
        destiny = choice_button(game, offers.destiny(player), self, seat, idle=player.destiny_spent)
        bonus = Button(
            say("Board bonuses"),
            self.then_close(lambda: game.open(BonusDialog(game, seat), seat)),
        )
        powers = Button(
            say("Recurring powers"), self.then_close(lambda: game.open(_Powers(game, seat), seat))
        )
        return [
            *self._ambition(),
            corrector(game, game.track("agents", seat)),
            Row(destiny, self._tribunal(), powers, bonus).sized(theme.TILE),
        ]

    def _ambition(self) -> list[Element]:
        game, seat = self._game, self._seat
        player = game.state.players[seat]
        if player.faction != "cccp":
            return [corrector(game, game.track(field_of(lane), seat)) for lane in player.lanes]
        tracks = [game.track(f"marker_{marker}", seat) for marker in MARKERS]
        markers = [
            choice(
                track.label,
                partial(game.adjust, track, 1 - 2 * track.value),
                chosen=bool(track.value),
                name=track.name,
            )
            for track in tracks
        ]
        return [Row(*markers).sized(theme.BAR)]

    def _tribunal(self) -> Child:
        player = self._game.state.players[self._seat]
        if (tribunal := offers.tribunal(player)) is None:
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
        use = self.then_close(self._game.plays(UsePower(index, seat=self._seat)))
        return Check(power.name, use, on=power.used, colour=self._game.colour).sized(theme.BAR)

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
