"""The free table: players on the left; the timer, shared counters and tools on the right."""

from collections.abc import Sequence
from functools import partial

from companion.chance import draw
from companion.games.free_table.rules import DrawFirst, End, Next, Spin, State
from companion.i18n import Text, say
from companion.table import Moment
from ui.touch import theme
from ui.touch.frame.board import Board
from ui.touch.frame.podium import podium
from ui.touch.games.free_table import tools
from ui.touch.games.free_table.counters import player_rows, shared_cards
from ui.touch.kit.animations import Lottery
from ui.touch.kit.controls import Button, Do, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.dice import Tumble
from ui.touch.kit.hourglass import Timer, timer_colour, timer_hint
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import CAPTION
from ui.touch.kit.seats import SeatButton
from ui.touch.kit.wheel import Flick, Spinning, Wheel

_WIDTH, _NARROW, _WIDE = 768, 110, 276


class FreeBoard(Board[State]):
    _dice = 1
    _wheel: Wheel | None = None
    _flick = Flick()

    def build(self) -> Element:
        options = self.state.options
        own = sum(not counter.shared for counter in options.counters)
        furnished = options.timer != "none" or own < len(options.counters)
        side = _NARROW if not furnished else _WIDE if own else _WIDTH - 220
        panels = [self._timer(), *shared_cards(self, roomy=not own)]
        buttons = self._buttons()
        right = (
            Column(*panels, Row(*buttons, gap=6).sized(theme.TARGET), gap=6)
            if furnished
            else Column(*buttons)
        )
        return Row(player_rows(self, _WIDTH - side), right.sized(side))

    def phase(self) -> Text:
        state = self.state
        turn = self.spell(say("{who} to play", who=state.turn)) if state.options.turns else ""
        return " · ".join(filter(None, (state.options.name, turn)))

    def primary(self) -> tuple[Text, Do]:
        state = self.state
        if state.options.turns and len(state.alive) > 1:
            return self.spell(say("Over to {who}", who=state.after(state.turn))), self.plays(Next())
        if state.options.timer == "turn":
            return say("Turn the glass"), self.plays(Next())
        return say("End the game"), self._ask_winners

    def menu(self) -> Sequence[Element]:
        return [Button(say("End the game"), self._ask_winners)]

    def result(self) -> Element:
        view = self.moment.view
        order = sorted(range(len(self.names)), key=lambda seat: seat not in view.winners)
        standings = {
            seat: "\u00a0·\u00a0".join(map(str, view.players[seat].tracks.values()))
            for seat in order
        }
        shared = ", ".join(f"{name} {value}" for name, value in view.shared.items())
        columns = " · ".join(view.players[0].tracks)
        won = str(say("Victory!")) if view.winners else ""
        verdict = "\n".join(filter(None, (won, shared)))
        return podium(self.names, view.winners, verdict, standings, columns)

    def animation(self, moment: Moment[State]) -> tuple[Element, float] | None:
        state, done = moment.step.state, moment.step.action["do"]
        if done == "first":
            return Lottery(self.names, state.turn, self.tick), Lottery.SECONDS
        if done == "roll" and state.roll:
            return tools.tumble(state.roll), Tumble.SECONDS
        if done == "spin" and self._wheel and self._wheel.on_screen:
            spinning = Spinning(
                self._wheel, self._flick, tools.angle(state.options.spinner, state.spin), self.tick
            )
            return spinning, spinning.seconds
        return None

    def _timer(self) -> Child:
        timer = self.table.timer
        if self.state.options.timer == "none":
            return None
        hint = Label(timer_hint(timer), CAPTION.inked(timer_colour(timer) or theme.MUTED)).sized(22)
        face = Timer(timer, self.toggle_timer, self.state.options.seconds, hint)
        return self.facing(self.state.turn, Panel(face, outline=timer_colour(timer)).weighted(1.5))

    def _buttons(self) -> list[Child]:
        state = self.state
        lots = Button(
            say("Who?"),
            lambda: self.play(DrawFirst(seat=state.alive[draw(len(state.alive))])),
            note=say("draw lots"),
        )
        return [
            Button(say("Dice"), self._open_dice),
            Button(say("Spinner"), self._open_spinner) if state.options.spinner else None,
            lots if len(state.alive) > 1 else None,
        ]

    def _open_dice(self) -> None:
        def recount(count: int) -> None:
            self._dice = count
            dialog.refresh()

        dialog = Dialog(
            say("Dice"),
            lambda: [tools.dice_tray(self.state.roll, self._dice, recount, self.play).sized(310)],
            breadth=720,
        )
        self.open(dialog)

    def _open_spinner(self) -> None:
        def rows() -> list[Element]:
            sectors, roll = self.state.options.spinner, self.state.spin
            self._wheel = wheel = tools.wheel(sectors, roll, self._spin)
            spin = primary(say("Spin"), lambda: self._spin(Flick(wheel.needle.angle)), self.colour)
            return [
                Row(
                    wheel.sized(380), Column(tools.outcome(sectors, roll), spin.sized(theme.BAR))
                ).sized(380)
            ]

        dialog = Dialog(say("Spinner"), rows, breadth=740)
        self.open(dialog, seat=0)  # A wheel has no near side.

    def _spin(self, flick: Flick) -> None:
        self._flick = flick
        self.play(Spin(draw(sum(tools.weights(self.state.options.spinner)))))

    def _ask_winners(self) -> None:
        winners: set[int] = set()

        def toggle(seat: int) -> None:
            winners.symmetric_difference_update({seat})
            dialog.refresh()

        def rows() -> list[Element]:
            seats = [
                SeatButton(seat, name, partial(toggle, seat), name="pick", chosen=seat in winners)
                for seat, name in enumerate(self.names)
            ]
            text = say("End the game") if winners else say("Nobody wins")
            end = primary(text, self.plays(End(tuple(sorted(winners)))), self.colour)
            return [*grid(seats, 3, theme.BAR), end.sized(theme.BAR)]

        dialog = Dialog(say("Who has won?"), rows, breadth=720)
        self.open(dialog)
