"""La Traque's board: the factions, and below them what the player in turn can report."""

from functools import partial

from companion.engine.chance import DrawLots
from companion.engine.offers import Offer
from companion.games.la_traque.actions import Act, Pass
from companion.games.la_traque.offers import END_TURN, PASS
from companion.games.la_traque.rounds import ranking
from companion.games.la_traque.situation import verdict
from companion.games.la_traque.state import State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.board import Board, Command
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.podium import podium
from ui.touch.frame.turns import HandOver
from ui.touch.games.la_traque.capture import CaptureDialog
from ui.touch.games.la_traque.effects import EffectDialog
from ui.touch.games.la_traque.faction import FactionDialog
from ui.touch.games.la_traque.objective import ask_objective
from ui.touch.games.la_traque.reminders import Prompts, steps_by_hand
from ui.touch.games.la_traque.seats import factions
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Question
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import CAPTION

_STAGES_BY_HAND = ("dealing", "maintenance")


class LaTraqueBoard(Board[State]):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game)
        self._hand_over = HandOver(game, Pass)
        self._dismissed: tuple[str, int, int] | None = None

    def build(self) -> Element:
        if self._reminding:
            return steps_by_hand(self.game)
        return Column(
            factions(self.game), self.game.facing(self.game.state.turn, self._buttons()), gap=6
        )

    def primary(self) -> Command | Offer:
        if self.game.state.stage == "choosing":
            return Offer(say("Draw lots"), DrawLots(tuple(range(len(self.game.names)))))
        if self._reminding:
            return Command(say("Done"), self._dismiss)
        return self._hand_over.command() if self._hand_over.is_unnoticed else END_TURN

    def secondary(self) -> Command | None:
        seat = self.game.state.owed_a_capture
        return (
            None if seat is None else Command(say("Capture owed"), partial(self._ask_capture, seat))
        )

    def result(self) -> Element:
        state, winners = self.game.state, self.game.moment.view.winners
        standings = {
            seat: say(
                "{n} pts · {influence} inf.",
                n=state.players[seat].domination,
                influence=state.players[seat].influence,
            )
            for seat in ranking(state)
        }
        return podium(self.game.badges, winners, verdict(state), standings)

    def moved(self) -> None:
        game, state = self.game, self.game.state
        self._hand_over.moved()
        if state.stage not in _STAGES_BY_HAND:
            self._dismissed = None
        action, before = game.moment.action, game.before
        if not (game.moment.played and action and before) or game.moment.view.over:
            return
        seat = before.turn if action.seat is None else action.seat
        if state.players[seat].captures_owed > before.players[seat].captures_owed:
            self._ask_capture(seat)
        if state.prompts:
            game.open(Prompts(game, before, seat), seat)

    def _ask_capture(self, seat: int) -> None:
        self.game.open(CaptureDialog(self.game, seat, granted=True), seat)

    @property
    def _reminder(self) -> tuple[str, int, int]:
        return self.game.state.stage, self.game.state.round, self.game.state.first

    @property
    def _reminding(self) -> bool:
        return self.game.state.stage in _STAGES_BY_HAND and self._dismissed != self._reminder

    def _dismiss(self) -> None:
        self._dismissed = self._reminder
        self.game.stage.refresh()

    def _confirm_pass(self) -> None:
        title = self.game.spell(say("Does {who} pass?", who=self.game.state.turn))
        text = say("The last turn ended by itself, after its third action.")
        self.game.open(Question(title, text, say("Yes"), self.game.plays(Pass()), self.game.colour))

    def _buttons(self) -> Element:
        if self.game.state.stage == "choosing":
            return Label(
                say("Draw lots, or tap the first player."), CAPTION.font_size(theme.READABLE)
            ).sized(theme.TARGET)
        capture = partial(self.game.open, CaptureDialog(self.game, self.game.state.turn))
        return Row(
            Button(say("Capture"), capture),
            Button(say("Objective"), partial(ask_objective, self.game)),
            Button(say("Card effect"), lambda: self.game.open(EffectDialog(self.game))),
            Button(
                say("Destiny, powers…"),
                lambda: self.game.open(FactionDialog(self.game, self.game.state.turn)),
            ),
            Button(say("Other action"), self.game.plays(Act())),
            Button(
                PASS.label,
                self._confirm_pass if self._hand_over.is_unnoticed else self.game.plays(Pass()),
            ),
        ).sized(theme.TARGET)
