"""One gang, close up: the loot that it carries, its Sten, and all that it may do out of turn."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.engine.actions import Action, TakeTurn
from companion.games.gang.actions import BringHome, Burst, DrawSten, Implant, Steal, UsePower
from companion.games.gang.deals import check_part_of_loot
from companion.games.gang.leaders import NAMES
from companion.games.gang.money import money
from companion.games.gang.state import LOOT, Phase, Source, State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.choices import ask_seat
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang import icons
from ui.touch.games.gang.amounts import amount_pad
from ui.touch.games.gang.deals import AllianceDialog, PayDialog
from ui.touch.games.gang.pieces import WIDE, Magazine
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row, grid
from ui.touch.kit.lettering import PLAIN
from ui.touch.kit.seats import seat_heading


class GangSheet(Dialog):
    breadth = WIDE

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(game.names[seat])
        self._game, self._seat = game, seat
        self._parts: dict[Source, int] = {}

    def title_row(self) -> Sequence[Child]:
        state = self._game.state
        leader = NAMES[state.gangs[self._seat].leader] if state.options.powers else ""
        return [Element(seat_heading(self._game.badges[self._seat], leader, theme.LARGE))]

    def rows(self) -> Sequence[Child]:
        return [*map(self._loot, LOOT), self._sten(), *grid(list(self._deeds()), 3, theme.BAR)]

    def _deeds(self) -> Iterator[Element]:
        game, state, seat = self._game, self._game.state, self._seat
        gang = state.gangs[seat]
        yield Button(say("Pay"), self.then_close(lambda: game.open(PayDialog(game, seat), seat)))
        allies = self.then_close(lambda: game.open(AllianceDialog(game, seat), seat))
        yield Button(say("Alliances"), allies)
        yield self._plays(say("Draw a Sten"), DrawSten(seat=seat))
        for places, text, icon in (
            (Implant("hotels", seat=seat), say("Hotels"), icons.HOTEL),
            (Implant("cafes", seat=seat), say("Cafés"), icons.CAFE),
        ):
            is_safe = places.shelters in gang.shelters
            note = say("safe for this turn") if is_safe else "Implantation"
            do = self.then_close(game.plays(places))
            yield Button(text, do, note=note, icon=icon, idle=is_safe)
        powers = {
            state.seat_of("pierrot"): say("Free Sten"),
            state.seat_of("moko"): say("Bar a square"),
        }
        if seat in powers:
            yield self._plays(powers[seat], UsePower(seat=seat), idle=gang.power_used)
        if seat != state.turn and state.phase in (Phase.FIRST_PLAYER, Phase.MOVEMENT):
            text = say("Move now") if state.phase is Phase.MOVEMENT else say("Take the marker")
            yield self._plays(text, TakeTurn(seat=seat))

    def _plays(self, text: Text, action: Action, *, idle: bool = False) -> Element:
        return Button(text, self.then_close(self._game.plays(action)), idle=idle)

    def _sten(self) -> Child:
        """For a table that fights with the cards alone, and wants only its bullets counted."""
        own = (each for each in enumerate(self._game.state.stens) if each[1].seat == self._seat)
        index, sten = next(own, (0, None))
        if not sten:
            return None
        bursts = [self._plays(str(n), Burst(index, n)) for n in range(1, sten.bullets + 1)]
        return Row(
            Magazine(sten.bullets).sized(90),
            Label(say("Sten bullets fired:"), PLAIN.right),
            *(each.sized(theme.BAR) for each in bursts),
        ).sized(theme.TARGET)

    def _loot(self, source: Source) -> Child:
        game, seat = self._game, self._seat
        if not (held := game.track(f"{source}_loot", seat).value):
            return None
        part = self._parts.get(source)
        thieves = partial(
            ask_seat,
            game,
            say("Who takes the loot?"),
            lambda thief: Steal(seat, source, part, seat=thief),
            game.state.rivals_of(seat),
        )
        pad = partial(amount_pad, game, LOOT[source], partial(self._choose_part, source, held))
        note = say("tap for a part") if part is None else say("of {amount}", amount=money(held))
        amount = Button(
            money(part or held), lambda: self.open_over(pad()), name=f"{source} loot", note=note
        )
        return Row(
            Label(LOOT[source], PLAIN.left),
            amount.sized(200),
            Button(say("Stolen"), self.then_close(thieves)).fitted(),
            self._plays(say("Home safe"), BringHome(source, part, seat=seat)).fitted(),
        ).sized(theme.BAR)

    def _choose_part(self, source: Source, held: int, part: int) -> None:
        check_part_of_loot(self._seat, part, held)
        self._parts[source] = part
        self.refresh()
