"""A score sheet on the left, and its keypad on the right."""

from collections.abc import Sequence
from functools import partial

from companion.engine.actions import Next
from companion.games.shelf.fields import as_shown
from companion.games.shelf.game_file import NOBODY
from companion.games.shelf.sheet import Sheet, explanation, sheet_of
from companion.games.shelf.state import State
from companion.i18n import Message, Text, say
from ui.touch import theme
from ui.touch.frame.board import Command
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.shelf.board import ShelfBoard
from ui.touch.games.shelf.boxes import ScoreCard
from ui.touch.games.shelf.pad import is_typed, pad, pad_width
from ui.touch.games.shelf.pen import Pen
from ui.touch.games.shelf.ruled import HEIGHT, RuledSheet
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.hourglass import Timer
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Element, Row
from ui.touch.kit.lettering import BOLD, PLAIN
from ui.touch.theme import Icon

_FOOT = 56
_MOST_NOTES = 2
_LONGEST_ON_A_BUTTON = 24


class SheetBoard(ShelfBoard):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game)
        self._pen = Pen(game, self.file)
        self._card, self._ruled = ScoreCard(game, self._pen), RuledSheet(game, self.file, self._pen)
        self._sheet = sheet_of(self.file, game.state)
        self._drawn_for = game.state

    def moved(self) -> None:
        super().moved()
        before, state = self._drawn_for, self.game.state
        self._pen.follow()
        if state is not before:
            self._sheet, self._drawn_for = sheet_of(self.file, state), state
        if state.turns != before.turns or state.rolls != before.rolls:
            self._card.looked_at = None
            if self.file.kind == "boxes":
                self._pen.lift()

    def build(self) -> Element:
        game, file, sheet = self.game, self.file, self._sheet
        self._pen.settle(sheet.asks)
        paper = (self._card if file.kind == "boxes" else self._ruled).build(
            sheet, self._foot(sheet)
        )
        tray = self.dice if file.kind == "boxes" and game.state.is_in_play else None
        beside = tray.tray(columns=2) if tray and not self._pen.ask else pad(game, file, self._pen)
        both = Row(paper, beside.sized(pad_width(file, len(sheet.columns))), gap=6)
        return game.facing(game.turn, both)

    def type(self, text: str) -> None:
        pen = self._pen
        if pen.ask and is_typed(self.file, pen.ask) and not pen.is_covered:
            for key in text:
                pen.type(key)

    def primary(self) -> Command:
        game, pen = self.game, self._pen
        if pen.ask is None:
            return self._with_no_cell()
        if pen.is_covered:
            return Command(say("Show the keys"), pen.uncover)
        text: Text = say("Score the round")
        if pen.is_changing:
            text = say("OK")
        elif game.state.open.kind == "turn":
            text = say("Enter the score")
        elif next_ask := pen.next_ask:
            is_another = next_ask.seat not in (None, pen.ask.seat) and next_ask.seat is not None
            what = game.names[next_ask.seat or 0] if is_another else str(next_ask.field.label)
            # The label of a tick or of a player may be a verb, such as "Closed".
            is_a_name = is_another or next_ask.field.kind in ("number", "choice")
            is_short = len(what) <= _LONGEST_ON_A_BUTTON
            text = say("Next: {what}", what=what) if is_a_name and is_short else say("Next")
        elif self.file.kind == "categories" or game.state.open.kind == "final":
            text = say("See the result")
        return Command(text, pen.confirm)

    def secondary(self) -> Command | None:
        pen, ask = self._pen, self._pen.ask
        if ask and ask.field.kind == "player" and not pen.is_covered:
            return Command(as_shown(ask.field, NOBODY), partial(pen.write, NOBODY, may_close=False))
        if self.file.kind == "boxes":
            if ask and ask.is_filled:
                return Command(say("Rub out"), partial(pen.write, None, may_close=False))
            return Command(say("Cancel"), partial(self._card.look_at, None)) if ask else None
        if self.dice:
            return Command(say("Dice"), self.open_dice)
        return Command(say("Spinner"), self.open_spinner) if self.file.spinner else None

    def result(self) -> Element:
        review = Button(say("Sheet"), self._review, icon=Icon.EDIT)
        return Row(super().result(), review.sized(120), gap=6)

    def _with_no_cell(self) -> Command:
        game, sheet = self.game, self._sheet
        if not game.state.is_in_play:
            return self.ending()
        if self.file.kind != "boxes":  # No field applies in this round.
            return Command(say("Score the round"), game.plays(Next()))
        if self._card.looked_at is not None:
            back = game.spell(say("Back to {who}", who=game.turn))
            return Command(back, partial(self._card.look_at, None))
        if self.dice and sheet.rolls_left:
            return self.dice.command()
        hint = say("Tap the box to fill.")
        return Command(say("Choose a box"), partial(game.stage.toast, hint))

    def _foot(self, sheet: Sheet) -> Element | None:
        """It takes a row's place only in a game that has something to say there."""
        game, file, timer = self.game, self.file, self.game.table.timer
        has_help = any(field.help for field in (file.player | file.round | file.final).values())
        has_teams_dealer = game.state.terms.teams and sheet.dealer is not None
        if not (timer.limit or file.note or file.warning or has_help or has_teams_dealer):
            return None
        clock = (
            Timer(timer, game.table.toggle_timer, game.state.terms.seconds) if timer.limit else None
        )
        return Row(self._words(sheet), clock and clock.sized(160)).sized(_FOOT)

    def _words(self, sheet: Sheet) -> Element:
        """A warning, or the help of the field that is asked for, or else the arithmetic."""
        game, ask = self.game, self._pen.ask
        lines: Sequence[Message] = sheet.notes
        style = PLAIN.font_size(theme.READABLE)
        if ask and ask.line is not None:
            lines = explanation(self.file, game.state, ask.line)
        elif sheet.warnings:
            lines, style = sheet.warnings, BOLD.font_size(theme.READABLE).inked(theme.AMBER)
        elif ask and ask.field.help and not ask.is_filled:
            lines, style = [ask.field.help], style.inked(theme.MUTED)
        if (
            len(lines) > _MOST_NOTES
        ):  # One for each player: the others show as their cells are tapped.
            whose = ask.seat if ask and ask.line is not None else None
            own = [line for line in lines if all(seat == whose for seat in line.seats())]
            lines = (own or (lines if sheet.warnings else []))[:_MOST_NOTES]
        is_unclear = (
            game.state.terms.teams and sheet.dealer is not None and not self._pen.is_changing
        )
        dealer = [game.situation.headline] if is_unclear else []
        return Label(" · ".join(map(game.spell, (*dealer, *lines))), style)

    def _review(self) -> None:
        """The sheet of a finished game, whose cells can still be changed."""
        pen, colour = self._pen, self.game.colour

        def confirm() -> None:
            pen.confirm() if pen.ask else dialog.close()

        pen.lift()
        dialog = Dialog(self.file.name, lambda: [self.build().sized(HEIGHT)], breadth=800)
        dialog.tool = lambda: primary(say("OK"), confirm, colour).sized(160)
        self.game.open(dialog, seat=0)
