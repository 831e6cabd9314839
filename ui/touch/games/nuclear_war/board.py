"""La guerre nucléaire's board: the spinner on the left; the news, the powers and the cards."""

from functools import partial

from companion.chance import draw
from companion.engine.spinner import resting_angle, sector_middle, sector_of
from companion.games.nuclear_war.actions import Begin, Next, Spin
from companion.games.nuclear_war.fallout import Sector
from companion.games.nuclear_war.state import State
from companion.games.nuclear_war.turns import ending
from companion.i18n import Refusal, Text, say
from companion.table import Moment
from ui.touch import theme
from ui.touch.frame.board import Board
from ui.touch.frame.podium import podium
from ui.touch.games.nuclear_war import dialogs, scan
from ui.touch.games.nuclear_war.census import CensusDialog, deal
from ui.touch.games.nuclear_war.news import news
from ui.touch.games.nuclear_war.powers import powers
from ui.touch.kit.controls import Button, Do
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.wheel import Flick, Following, Slice, Spinning, Wheel

_COMPACT = BOLD.font_size(16)


class WarBoard(Board[State]):
    read = scan.read

    _wheel: Wheel
    _flick = Flick()

    def build(self) -> Element:
        fallout = self.state.options.fallout
        strike = self.state.strike
        doomsday = (
            self.state.options.chain_reaction and strike is not None and strike.warhead == 100
        )
        slices = [
            _slice(index, sector, doomsday=doomsday) for index, sector in enumerate(fallout.sectors)
        ]
        self._wheel = Wheel(slices, self._angle(self.state), "☢", self._spin)
        actor = self.state.actor
        buttons = self.facing(actor, Row(*self._buttons(), gap=6).sized(theme.TARGET))
        side = Column(self.facing(actor, news(self)), *powers(self), buttons, gap=6)
        return Row(self._wheel.weighted(0.67), side)

    def phase(self) -> Text:
        state = self.state
        peace = say("At war: propaganda is void") if state.war else say("At peace")
        if state.avengers:
            return self.spell(say("Final retaliation of {who}", who=state.avengers[0]))
        if state.peace_restored:
            return say("Peace: face-down cards may be changed")
        return peace

    def is_urgent(self) -> bool:
        return self.state.war or bool(self.state.avengers)

    def primary(self) -> tuple[Text, Do]:
        state = self.state
        if state.uncounted:
            return say("Deal for us"), partial(deal, self)
        if state.strike:
            return say("Spin"), lambda: self._spin(Flick(self._wheel.needle.angle))
        if state.avengers:
            return say("Attack"), partial(dialogs.ask_attack, self)
        if not state.begun:
            return say("Begin"), self.plays(Begin())
        if self.has_handed_on:
            return self.take_note()
        return say("Next player"), self.plays(Next())

    def result(self) -> Element:
        state = self.state
        order = sorted(range(len(self.names)), key=lambda seat: state.powers[seat].out)
        standings: dict[int, Text] = {}
        for seat in order:
            power = state.powers[seat]
            survives = f"{power.population} M" if power.population else say("survives")
            standings[seat] = say("eliminated") if power.out else survives
        verdict = say("rules what is left") if state.alive else ending(state)
        return podium(self.names, state.alive, verdict, standings)

    def animation(self, moment: Moment[State]) -> tuple[Element, float] | None:
        if moment.step.action["do"] != "spin" or not moment.step.reveals:
            return None
        state = moment.step.state
        weights, motion = (
            state.options.fallout.weights,
            (self._wheel, self._flick, self._angle(state), self.tick),
        )
        # The motor has play in its gears, so it aims at the middle of the sector.
        middle = sector_middle(weights, sector_of(weights, moment.step.action["roll"]))
        if self.shell.dial.spin(middle, lambda _: following.land(self.shell.stage.uncover)):
            following = Following(*motion)
            return following, following.seconds
        spinning = Spinning(*motion)
        return spinning, spinning.seconds

    def moved(self) -> None:
        self._flick = Flick(self._angle(self.state))

    def _angle(self, state: State) -> float:
        """Before any spin it hangs down, clear of the narrow sectors' names."""
        return (
            180 if state.roll is None else resting_angle(state.options.fallout.weights, state.roll)
        )

    def _spin(self, flick: Flick) -> None:
        if not self.state.strike:
            self.refresh()
            raise Refusal(say("No attack has been launched."))
        self._flick = flick
        self.play(Spin(draw(100)))

    def _buttons(self) -> list[Element]:
        state = self.state
        attack = Button(say("Attack"), partial(dialogs.ask_attack, self), ground=theme.RAISED)
        secret = Button(say("Secret"), partial(dialogs.ask_secret, self), style=_COMPACT)
        if state.uncounted:
            text = self.spell(say("Count the cards of {who}", who=state.actor))
            return [Button(text, partial(self.open, CensusDialog(self, state.actor)), name="count")]
        if state.strike:
            return [
                Button(
                    say("Intercept"),
                    partial(dialogs.ask_interception, self, state.strike),
                    ground=theme.RAISED,
                ),
                Button(
                    say("Our own spinner"), partial(dialogs.ask_cardboard, self), style=_COMPACT
                ),
            ]
        if state.avengers:
            return [Button(say("End the retaliation"), self.plays(Next()))]
        if not state.begun:
            return [secret]
        propaganda = Button(
            say("Propaganda"), partial(dialogs.ask_propaganda, self), style=_COMPACT, idle=state.war
        )
        face_up = Button(
            say("Face up"), lambda: self.open(dialogs.FaceUpDialog(self)), style=_COMPACT
        )
        return [attack, propaganda, secret.weighted(0.8), face_up]


def _slice(index: int, sector: Sector, *, doomsday: bool) -> Slice:
    if sector.harmless:
        return Slice(
            sector.label, sector.percent, (theme.CONTROL, theme.RAISED)[index % 2], theme.INK
        )
    if doomsday and sector.event == "stockpile":
        return Slice(say("The end"), sector.percent, theme.RED)
    return Slice(
        sector.modifier or "0", sector.percent, theme.SECTORS[(index - 2) % len(theme.SECTORS)]
    )
