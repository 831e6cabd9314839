"""What every game from the shelf has: dice, a spinner, a clock, the end and the result."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.engine.actions import Action, TakeTurn
from companion.engine.chance import DrawLots
from companion.games.shelf.actions import End, Finish, Roll
from companion.games.shelf.chance import SpinNeedle
from companion.games.shelf.game_file import GameFile
from companion.games.shelf.rules import ShelfRules
from companion.games.shelf.state import State
from companion.i18n import Text, number_text, say
from companion.table.moment import Hold
from ui.touch import theme
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.frame.choices import ask_seat
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.podium import podium
from ui.touch.frame.spinning import spin_animation
from ui.touch.games.shelf import look, tools
from ui.touch.games.shelf.held_dice import HeldDice
from ui.touch.kit.animations import Fanfare
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.dice import Tumble
from ui.touch.kit.layout import Column, Element, Row, grid
from ui.touch.kit.seats import SeatButton
from ui.touch.kit.wheel import Flick, Wheel


def file_of(game: LiveGame[State]) -> GameFile:
    rules = game.table.setup.rules
    assert isinstance(rules, ShelfRules)
    return rules.game_of(game.state)


class ShelfBoard(Board[State]):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game)
        self.file = file = file_of(game)
        self.dice = HeldDice(game, file.dice) if file.dice else None
        self._count = 1
        self._wheel: Wheel | None = None
        self._flick = Flick()

    def moved(self) -> None:
        if self.dice:
            self.dice.follow()

    def menu(self) -> Sequence[Element]:
        game, file = self.game, self.file
        question = say("Give the turn to…") if file.is_by_turns else say("Give the deal to…")
        give = partial(self.ask_who, question, lambda seat: TakeTurn(seat=seat))
        entries = [Button(*self.ending()), Button(say("Dice"), self.open_dice)]
        if file.spinner:
            entries.append(Button(say("Spinner"), self.open_spinner))
        if (file.is_by_turns or file.dealer != "none") and len(game.state.alive) > 1:
            entries += [Button(question, give), Button(say("Draw lots"), self._draw_lots)]
        return entries

    def ending(self) -> Command:
        """The totals decide if they can. Otherwise the table does."""
        state = self.game.state
        if state.phase == "verdict":
            return Command(say("Who has won?"), self._ask_winners)
        is_counted = state.terms.is_a_race or self.file.kind != "counters"
        return Command(say("End the game"), self._finish if is_counted else self._ask_winners)

    def result(self) -> Element:
        return self.ranking(self.game.table.setup.rules.verdict(self.game.state), self._total)

    def ranking(self, verdict: Text, standing: Callable[[int], Text], titles: Text = "") -> Element:
        game, state = self.game, self.game.state
        ranks = {seat: state.ranks[state.column_of(seat)] for seat in range(state.players)}
        standings = {seat: standing(seat) for seat in sorted(ranks, key=ranks.__getitem__)}
        art = look.art_of(self.file.emblem)
        return podium(game.badges, state.winners or (), verdict, standings, titles, art, ranks)

    def animation(self, hold: Hold[State]) -> Animation | None:
        game, action, winners = self.game, hold.moment.action, hold.moment.view.winners
        if isinstance(action, Roll):
            return Animation(tools.tumble(action), Tumble.SECONDS)
        if len(winners) == 1 < len(game.names) and game.table.setup.rules.file:
            words = game.spell(say("{who} wins", who=winners[0]))
            art, colour = look.art_of(self.file.emblem), game.badges[winners[0]].colour
            return Animation(Fanfare(art, words, colour), Fanfare.SECONDS)
        return spin_animation(game, hold, self._wheel, self._flick) if self._wheel else None

    def ask_who(self, question: Text, action: Callable[[int], Action]) -> None:
        self.game.stage.close_dialogs()
        ask_seat(self.game, question, action, self.game.state.alive)

    def open_dice(self) -> None:
        game = self.game

        def recount(count: int) -> None:
            self._count = count
            dialog.refresh()

        def rows() -> list[Element]:
            if self.dice:
                roll = primary(*self.dice.command(), game.colour)
                return [self.dice.tray(columns=5).sized(250), roll.sized(theme.BAR)]
            return [tools.dice_tray(game.state.roll, self._count, recount, game.play).sized(310)]

        dialog = Dialog(say("Dice"), rows, breadth=720)
        game.stage.close_dialogs()
        game.open(dialog)

    def open_spinner(self) -> None:
        game, sectors = self.game, [(each.label, each.weight) for each in self.file.spinner]

        def rows() -> list[Element]:
            self._wheel = wheel = tools.wheel(sectors, game.state.spin, self._spin)
            spin = primary(say("Spin"), lambda: self._spin(Flick(wheel.needle.angle)), game.colour)
            words = Column(tools.outcome(sectors, game.state.spin), spin.sized(theme.BAR))
            return [Row(wheel.sized(380), words).sized(380)]

        game.stage.close_dialogs()
        game.open(Dialog(say("Spinner"), rows, breadth=740), seat=0)  # A wheel has no near side.

    def _spin(self, flick: Flick) -> None:
        self._flick = flick
        self.game.play(SpinNeedle())

    def _draw_lots(self) -> None:
        self.game.stage.close_dialogs()
        self.game.play(DrawLots(tuple(self.game.state.alive)))

    def _finish(self) -> None:
        self.game.stage.close_dialogs()
        self.game.play(Finish())

    def _total(self, seat: int) -> str:
        return number_text(self.game.state.totals[self.game.state.column_of(seat)])

    def _ask_winners(self) -> None:
        game, winners = self.game, set[int]()
        has_totals = self.file.kind != "counters" or self.file.score or self.file.main_counter

        def toggle(seat: int) -> None:
            winners.symmetric_difference_update(game.state.seats_of(game.state.column_of(seat)))
            dialog.refresh()

        def rows() -> list[Element]:
            seats = [
                SeatButton(
                    badge,
                    partial(toggle, badge.seat),
                    name="pick",
                    chosen=badge.seat in winners,
                    note=self._total(badge.seat) if has_totals else "",
                )
                for badge in game.badges
            ]
            text = say("End the game") if winners else say("Nobody wins")
            end = primary(text, game.plays(End(tuple(sorted(winners)))), game.colour)
            return [*grid(seats, 3, theme.BAR), end.sized(theme.BAR)]

        dialog = Dialog(say("Who has won?"), rows, breadth=720)
        game.open(dialog)
