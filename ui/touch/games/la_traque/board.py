"""La Traque's board: the factions, and below them what the player in turn can report."""

from functools import partial

from companion.chance import draw
from companion.engine.rules import TakeTurn
from companion.games.la_traque.actions import Act, DrawFirst, Next, Pass
from companion.games.la_traque.rounds import ranking
from companion.games.la_traque.state import ACTIONS_A_TURN, State
from companion.i18n import Text, say
from companion.table import Moment
from ui.touch import theme
from ui.touch.frame.board import Board
from ui.touch.frame.podium import podium
from ui.touch.games.la_traque import scan
from ui.touch.games.la_traque.capture import CaptureDialog
from ui.touch.games.la_traque.effects import EffectDialog
from ui.touch.games.la_traque.faction import FactionDialog
from ui.touch.games.la_traque.objective import ask_objective
from ui.touch.games.la_traque.reminders import Prompts, maintenance, opening_hands
from ui.touch.games.la_traque.seats import factions
from ui.touch.kit.animations import Lottery
from ui.touch.kit.controls import Button, Do
from ui.touch.kit.dialog import Question
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import CAPTION

_REMINDERS = {"dealing": opening_hands, "maintenance": maintenance}


class HuntBoard(Board[State]):
    read = scan.read

    _dismissed: tuple[str, int, int] | None = None

    def build(self) -> Element:
        if self._reminding:
            return _REMINDERS[self.state.stage](self)
        return Column(factions(self), self.facing(self.state.turn, self._buttons()), gap=6)

    def phase(self) -> Text:
        state = self.state
        if state.stage == "choosing":
            return say("Who starts?")
        rounds = say("LAST ROUND") if state.last_round else say("Round {n}", n=state.round)
        turn = say("{who} to play", who=state.turn)
        actions = say("action {n} of {all}", n=state.actions + 1, all=ACTIONS_A_TURN)
        return " · ".join(map(self.spell, (rounds, turn, actions)))

    def is_urgent(self) -> bool:
        return self.state.last_round

    def primary(self) -> tuple[Text, Do]:
        if self.state.stage == "choosing":
            return say("Draw lots"), lambda: self.play(DrawFirst(seat=draw(len(self.names))))
        if self._reminding:
            return say("Done"), self._dismiss
        if self.has_handed_on:
            return self.take_note()
        return say("End turn"), self.plays(Next())

    def result(self) -> Element:
        state, winners = self.state, self.moment.view.winners
        standings = {
            seat: say(
                "{n} pts · {influence} inf.",
                n=state.players[seat].domination,
                influence=state.players[seat].influence,
            )
            for seat in ranking(state)
        }
        first, second = (state.players[seat] for seat in ranking(state)[:2])
        verdict = say("wins on points")
        if first.domination == second.domination:
            verdict = (
                say("share the win") if len(winners) > 1 else say("wins on remaining influence")
            )
        return podium(self.names, winners, verdict, standings)

    def animation(self, moment: Moment[State]) -> tuple[Element, float] | None:
        if moment.step.action["do"] != "first":
            return None
        return Lottery(self.names, moment.step.state.first, self.tick), Lottery.SECONDS

    def take_turn(self, seat: int) -> None:
        if seat != self.state.turn or self.state.stage == "choosing":
            self.play(TakeTurn(seat=seat))

    def moved(self) -> None:
        if self.state.stage not in _REMINDERS:
            self._dismissed = None
        if self.moment.played and self.state.prompts and self.before and not self.moment.view.over:
            seat = self.moment.step.action.get("seat", self.before.turn)
            self.open(Prompts(self, self.before, seat), seat)

    @property
    def _reminder(self) -> tuple[str, int, int]:
        return self.state.stage, self.state.round, self.state.first

    @property
    def _reminding(self) -> bool:
        return self.state.stage in _REMINDERS and self._dismissed != self._reminder

    def _dismiss(self) -> None:
        self._dismissed = self._reminder
        self.refresh()

    def _confirm_pass(self) -> None:
        title = self.spell(say("Does {who} pass?", who=self.state.turn))
        text = say("The last turn ended by itself, after its third action.")
        self.open(Question(title, text, say("Yes"), self.plays(Pass()), self.colour))

    def _buttons(self) -> Element:
        if self.state.stage == "choosing":
            return Label(say("Draw lots, or tap the first player."), CAPTION.font_size(20)).sized(
                theme.TARGET
            )
        capture = partial(self.open, CaptureDialog(self, self.state.turn))
        return Row(
            Button(say("Capture"), capture),
            Button(say("Objective"), partial(ask_objective, self)),
            Button(say("Card effect"), lambda: self.open(EffectDialog(self))),
            Button(
                say("Destiny, powers…"), lambda: self.open(FactionDialog(self, self.state.turn))
            ),
            Button(say("Other action"), self.plays(Act())),
            Button(say("Pass"), self._confirm_pass if self.has_handed_on else self.plays(Pass())),
        ).sized(theme.TARGET)
