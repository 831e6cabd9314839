"""The free table: players on the left; the timer, shared counters and tools on the right."""

from collections.abc import Sequence
from functools import partial

from companion.engine.chance import DrawLots
from companion.engine.offers import Offer
from companion.games.free_table.actions import End, Roll
from companion.games.free_table.chance import SpinNeedle
from companion.games.free_table.offers import next_turn
from companion.games.free_table.state import State
from companion.i18n import Text, say
from companion.table.moment import Hold
from ui.touch import theme
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.frame.podium import podium
from ui.touch.frame.spinning import spin_animation
from ui.touch.games.shelf import look, tiles, tools
from ui.touch.games.shelf.counters import is_furnished, player_rows, shared_cards, shared_tiles
from ui.touch.kit.controls import Button, Do, name_of, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.dice import Tumble
from ui.touch.kit.hourglass import Timer, timer_colour, timer_hint
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import CAPTION, ICON
from ui.touch.kit.seats import SeatButton
from ui.touch.kit.wheel import Flick, Wheel

_WIDTH, _NARROW, _WIDE = 768, 110, 276
_BAR, _DEEP_BAR = 100, 250
_MOST_ROWS = 6


class FreeBoard(Board[State]):
    _dice = 1
    _wheel: Wheel | None = None
    _flick = Flick()

    def build(self) -> Element:
        if self.game.is_flat:
            return tiles.round_the_table(self.game, self._shared_bar())
        if len(self.game.names) > _MOST_ROWS:
            return tiles.in_two_rows(self.game, self._shared_bar())
        return self._rows()

    def _shared_bar(self) -> Element:
        """It takes the depth that the players do not need for counters of their own."""
        game, gap, options = self.game, tiles.GAP, self.game.state.options
        dice, *others = self._buttons()
        if not is_furnished(options):
            return game.facing(game.turn, Row(dice, *others, gap=gap).sized(theme.TARGET))
        roomy = all(counter.shared for counter in options.counters)
        shared = shared_tiles(game, roomy=roomy)
        if roomy and len(shared) > 2:
            shared = [Column(*grid(shared, 2, gap=gap), gap=gap).weighted(3)]
        corner = Column(dice, Row(*others, gap=gap) if others else None, gap=gap)
        bar = Row(self._timer(share=2.3), *shared, corner.sized(124), gap=gap)
        return game.facing(game.turn, bar.sized(_DEEP_BAR if roomy else _BAR))

    def _rows(self) -> Element:
        options = self.game.state.options
        own = sum(not counter.shared for counter in options.counters)
        furnished = is_furnished(options)
        side = _NARROW if not furnished else _WIDE if own else _WIDTH - 220
        panels = [self._timer(share=1.5), *shared_cards(self.game, roomy=not own)]
        buttons = self._buttons()
        right = (
            Column(*panels, Row(*buttons, gap=6).sized(theme.TARGET), gap=6)
            if furnished
            else Column(*buttons)
        )
        return Row(player_rows(self.game, _WIDTH - side), right.sized(side))

    def primary(self) -> Command | Offer:
        return next_turn(self.game.state) or Command(say("End the game"), self._ask_winners)

    def menu(self) -> Sequence[Element]:
        end = Button(say("End the game"), self._ask_winners)
        if not self.game.state.options.turns:
            return [end]
        return [Button(say("Give the turn to…"), self._ask_whose_turn), end]

    def result(self) -> Element:
        view = self.game.moment.view
        order = sorted(range(len(self.game.names)), key=lambda seat: seat not in view.winners)
        standings = {
            seat: "\u00a0·\u00a0".join(map(str, view.players[seat].tracks.values()))
            for seat in order
        }
        shared = ", ".join(f"{name} {value}" for name, value in view.shared.items())
        columns = " · ".join(view.players[0].tracks)
        won = str(say("Victory!")) if view.winners else ""
        verdict = "\n".join(filter(None, (won, shared)))
        return podium(self.game.badges, view.winners, verdict, standings, columns)

    def animation(self, hold: Hold[State]) -> Animation | None:
        if isinstance(action := hold.moment.action, Roll):
            return Animation(tools.tumble(action), Tumble.SECONDS)
        return spin_animation(self.game, hold, self._wheel, self._flick) if self._wheel else None

    def _timer(self, share: float) -> Child:
        timer = self.game.table.timer
        if self.game.state.options.timer == "none":
            return None
        hint = Label(timer_hint(timer), CAPTION.inked(timer_colour(timer) or theme.MUTED)).fitted()
        face = Timer(timer, self.game.table.toggle_timer, self.game.state.options.seconds, hint)
        return Panel(face, outline=timer_colour(timer), padding=6).weighted(share)

    def _buttons(self) -> list[Element]:
        state = self.game.state
        buttons = [_tool(say("Dice"), look.DICE, self._open_dice)]
        if state.options.spinner:
            buttons.append(_tool(say("Spinner"), look.SPINNER, self._open_spinner))
        if len(state.alive) > 1:
            lots = self.game.plays(DrawLots(tuple(state.alive)))
            buttons.append(_tool(say("Who?"), look.LOTS, lots))
        return buttons

    def _open_dice(self) -> None:
        def recount(count: int) -> None:
            self._dice = count
            dialog.refresh()

        dialog = Dialog(
            say("Dice"),
            lambda: [
                tools.dice_tray(self.game.state.roll, self._dice, recount, self.game.play).sized(
                    310
                )
            ],
            breadth=720,
        )
        self.game.open(dialog)

    def _open_spinner(self) -> None:
        def rows() -> list[Element]:
            options, roll = self.game.state.options, self.game.state.spin
            self._wheel = wheel = tools.wheel(options, roll, self._spin)
            spin = primary(
                say("Spin"), lambda: self._spin(Flick(wheel.needle.angle)), self.game.colour
            )
            return [
                Row(
                    wheel.sized(380), Column(tools.outcome(options, roll), spin.sized(theme.BAR))
                ).sized(380)
            ]

        dialog = Dialog(say("Spinner"), rows, breadth=740)
        self.game.open(dialog, seat=0)  # A wheel has no near side.

    def _spin(self, flick: Flick) -> None:
        self._flick = flick
        self.game.play(SpinNeedle())

    def _ask_whose_turn(self) -> None:
        """On a crowded tile, the name is too thin for some fingers."""
        game = self.game

        def give(seat: int) -> None:
            game.stage.close_dialogs()
            game.take_turn(seat)

        def rows() -> list[Element]:
            seats = [
                SeatButton(game.badges[seat], partial(give, seat), name="pick")
                for seat in game.state.alive
            ]
            return grid(seats, 3, theme.BAR)

        game.open(Dialog(say("Give the turn to…"), rows, breadth=720))

    def _ask_winners(self) -> None:
        winners: set[int] = set()

        def toggle(seat: int) -> None:
            winners.symmetric_difference_update({seat})
            dialog.refresh()

        def rows() -> list[Element]:
            seats = [
                SeatButton(
                    self.game.badges[seat],
                    partial(toggle, seat),
                    name="pick",
                    chosen=seat in winners,
                )
                for seat in range(len(self.game.names))
            ]
            text = say("End the game") if winners else say("Nobody wins")
            end = primary(text, self.game.plays(End(tuple(sorted(winners)))), self.game.colour)
            return [*grid(seats, 3, theme.BAR), end.sized(theme.BAR)]

        dialog = Dialog(say("Who has won?"), rows, breadth=720)
        self.game.open(dialog)


def _tool(text: Text, icon: str, do: Do) -> Element:
    style = ICON.font_size(theme.BANNER).inked(look.COLOUR)
    button = Button(icon, do, name=name_of(text), note=text, style=style)
    button.note_style = CAPTION.inked(theme.INK)
    return button
