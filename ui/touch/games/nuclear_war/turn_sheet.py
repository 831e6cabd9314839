"""All that one power may turn up, on one sheet. Opening it changes nothing."""

from collections.abc import Sequence
from functools import partial

from companion.engine.cards import Named
from companion.engine.offers import Reading
from companion.games.nuclear_war import offers
from companion.games.nuclear_war.actions import ShowCarrier
from companion.games.nuclear_war.arsenal import WARHEADS, Warhead
from companion.games.nuclear_war.deck import PROPAGANDA
from companion.games.nuclear_war.scanning import read_table
from companion.games.nuclear_war.situation import VOID_PROPAGANDA
from companion.games.nuclear_war.state import State
from companion.i18n import Refusal, say, say_n
from ui.touch import theme
from ui.touch.frame.card_forms import CardsForm
from ui.touch.frame.choices import choice_button
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.scanning import scan_button
from ui.touch.games.nuclear_war import dialogs, icons
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import Art
from ui.touch.kit.controls import Button, Control
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Child, Column, Element, Row
from ui.touch.kit.lettering import BOLD, HEADING, PLAIN

_AMOUNT = BOLD.font_size(theme.READABLE)
_CARRIER_WIDTH = 160


def open_turn(game: LiveGame[State], seat: int) -> None:
    state = game.state
    if state.avengers and seat != state.actor:
        raise Refusal(say("First end {who}’s final retaliation, below.", who=state.actor))
    if state.begun or state.avengers:
        game.open(TurnSheet(game, seat), seat)
    else:
        dialogs.ask_secret(game, seat)


class TurnSheet(CardsForm):
    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(game.names[seat], breadth=560 if game.state.avengers else 784)
        self._game, self._seat = game, seat
        self.tool = partial(scan_button, game)

    def read_cards(self, cards: Sequence[Named]) -> Reading:
        return read_table(self._game.state, cards, self._seat)

    def title_row(self) -> Sequence[Child]:
        owed = self._game.state.powers[self._seat].lost_turns
        remark = say_n("misses {n} turn", "misses {n} turns", owed) if owed else ""
        style, badge = BOLD.font_size(theme.LARGE).left, self._game.badges[self._seat]
        heading = Heading(self.title, remark, style, badge)
        heading.remark_style = BOLD.inked(theme.AMBER)
        return [Column(heading.sized(theme.TARGET))]

    def rows(self) -> Sequence[Child]:
        state = self._game.state
        carrier = say("Carrier") if state.avengers else say("Carrier alone")
        attacks = Column(
            Row(
                Heading(caps(carrier)).sized(_CARRIER_WIDTH),
                Label(caps(say("Attack, with a warhead")), HEADING),
                gap=6,
            ).sized(20),
            *map(self._launcher, offers.launchers(state.powers[self._seat])),
            gap=6,
        )
        return [Row(attacks, None if state.avengers else self._other_cards().sized(264), gap=18)]

    def _launcher(self, launcher: offers.Launcher) -> Element:
        """Only the pairs that can fly are offered."""
        game, seat = self._game, self._seat
        label, carrier, room, new = launcher
        is_in_flight = carrier == "b70" and not new
        is_ready = is_in_flight or carrier == game.state.powers[seat].face_up

        def load(warhead: Warhead) -> Element:
            attack = offers.attack(game.state, seat, carrier, warhead, new=new)
            return Button(
                attack.label,
                self.then_close(partial(dialogs.aim, game, attack, seat)),
                name=f"{'same ' * is_in_flight}{carrier} {warhead}",
                style=_AMOUNT,
                fill=game.colour if is_ready else None,
            )

        drawing = Art(f"nuclear-war/{carrier}", game.badges[seat].colour)
        caption: Element = Column(
            drawing, Label(label, BOLD.font_size(theme.COMPACT)).fitted(), gap=0
        )
        if not (is_in_flight or game.state.avengers):
            turn_up = self.then_close(game.plays(ShowCarrier(carrier, seat=seat)))
            caption = _PictureKey(f"turn up {carrier}", turn_up, caption)
        loads = (load(warhead) if warhead <= room else Element() for warhead in WARHEADS)
        return Row(caption.sized(_CARRIER_WIDTH), *loads, gap=6).sized(theme.BAR + 2)

    def _other_cards(self) -> Element:
        game, seat = self._game, self._seat
        secret = self.then_close(partial(dialogs.ask_secret, game, seat))
        deter = self.then_close(partial(game.open, dialogs.DeterrentDialog(game, seat), seat))
        rows = (
            self._propaganda(),
            Button(say("Secret"), secret, icon=icons.SECRET, style=_AMOUNT.left),
            Button(say("Deterrent force"), deter, icon=icons.DETERRENT, style=_AMOUNT.left),
            choice_button(game, offers.quiet_turn(game.state, seat), self, seat),
        )
        heading = Heading(caps(say("Propaganda")))
        return Column(heading, *(row.sized(theme.BAR + 2) for row in rows), gap=6)

    def _propaganda(self) -> Element:
        game, seat = self._game, self._seat
        if game.state.war:
            return Label(VOID_PROPAGANDA, PLAIN.inked(theme.RED).left)

        def play(millions: int) -> None:
            dialogs.aim(game, offers.propaganda(game.state, seat, millions), seat)

        amounts = (
            Button(f"{n} M", self.then_close(partial(play, n)), style=_AMOUNT) for n in PROPAGANDA
        )
        typed = self.then_close(partial(dialogs.ask_millions, game, seat, play))
        other = Button("", typed, name="other amount", icon=theme.Icon.EDIT).sized(theme.TARGET)
        return Row(*amounts, other, gap=6)


class _PictureKey(Control):
    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.control)

    def arrange(self, area: Area) -> None:
        super().arrange(area.cut(top=4))
