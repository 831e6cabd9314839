"""La guerre nucléaire's board: the spinner on the left; the news, the powers and the cards."""

from functools import partial

from companion.engine.offers import Offer
from companion.engine.spinner import resting_angle
from companion.games.nuclear_war import offers
from companion.games.nuclear_war.actions import Begin
from companion.games.nuclear_war.chance import DealPopulation
from companion.games.nuclear_war.fallout import Sector
from companion.games.nuclear_war.state import State
from companion.games.nuclear_war.turns import ending
from companion.i18n import Refusal, Text, say
from companion.table.moment import Hold
from ui.touch import theme
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.frame.choices import choice_button
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.podium import podium
from ui.touch.frame.spinning import spin_animation
from ui.touch.frame.turns import HandOver
from ui.touch.games.nuclear_war import dialogs
from ui.touch.games.nuclear_war.census import CensusDialog
from ui.touch.games.nuclear_war.news import news
from ui.touch.games.nuclear_war.powers import powers
from ui.touch.kit.controls import Button
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.wheel import Flick, Slice, Wheel

_COMPACT = BOLD.font_size(theme.COMPACT)


class NuclearWarBoard(Board[State]):
    _wheel: Wheel

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game)
        self._hand_over = HandOver(game, Begin)
        self._flick = Flick()

    def build(self) -> Element:
        fallout = self.game.state.options.fallout
        strike = self.game.state.strike
        doomsday = (
            self.game.state.options.chain_reaction and strike is not None and strike.warhead == 100
        )
        slices = [
            _slice(index, sector, doomsday=doomsday) for index, sector in enumerate(fallout.sectors)
        ]
        self._wheel = Wheel(slices, self._angle(self.game.state), "☢", self._spin)
        actor = self.game.state.actor
        buttons = self.game.facing(actor, Row(*self._buttons(), gap=6).sized(theme.TARGET))
        side = Column(self.game.facing(actor, news(self.game)), *powers(self.game), buttons, gap=6)
        return Row(self._wheel.weighted(0.67), side)

    def primary(self) -> Command | Offer:
        state = self.game.state
        if state.uncounted:
            return Offer(say("Deal for us"), DealPopulation())
        if state.strike:
            return Command(offers.SPIN.label, lambda: self._spin(Flick(self._wheel.needle.angle)))
        if state.avengers:
            return Command(say("Attack"), partial(dialogs.ask_attack, self.game))
        if not state.begun:
            return Offer(say("Begin"), Begin())
        return self._hand_over.command() if self._hand_over.is_unnoticed else offers.NEXT_PLAYER

    def result(self) -> Element:
        state = self.game.state
        order = sorted(range(len(self.game.names)), key=lambda seat: state.powers[seat].out)
        standings: dict[int, Text] = {}
        for seat in order:
            power = state.powers[seat]
            survives = f"{power.population} M" if power.population else say("survives")
            standings[seat] = say("eliminated") if power.out else survives
        verdict = say("rules what is left") if state.alive else ending(state)
        return podium(self.game.badges, state.alive, verdict, standings)

    def animation(self, hold: Hold[State]) -> Animation | None:
        return spin_animation(self.game, hold, self._wheel, self._flick)

    def moved(self) -> None:
        self._hand_over.moved()
        self._flick = Flick(self._angle(self.game.state))

    def _angle(self, state: State) -> float:
        """Before any spin it hangs down, clear of the narrow sectors' names."""
        return (
            180 if state.roll is None else resting_angle(state.options.fallout.weights, state.roll)
        )

    def _spin(self, flick: Flick) -> None:
        if not self.game.state.strike:
            self.game.stage.refresh()
            raise Refusal(say("No attack has been launched."))
        self._flick = flick
        self.game.play(offers.SPIN.action)

    def _buttons(self) -> list[Element]:
        state = self.game.state
        attack = Button(
            say("Attack"), partial(dialogs.ask_attack, self.game), ground=theme.palette.raised
        )
        secret = Button(say("Secret"), partial(dialogs.ask_secret, self.game), style=_COMPACT)
        if state.uncounted:
            text = self.game.spell(say("Count the cards of {who}", who=state.actor))
            return [
                Button(
                    text,
                    partial(self.game.open, CensusDialog(self.game, state.actor)),
                    name="count",
                )
            ]
        if state.strike:
            intercept, own = (
                offers.interceptions(state.strike),
                offers.cardboard_spins(state.options.fallout),
            )
            return [
                choice_button(
                    self.game, intercept, seat=state.strike.target, ground=theme.palette.raised
                ),
                choice_button(self.game, own, style=_COMPACT),
            ]
        if state.avengers:
            return [choice_button(self.game, offers.END_RETALIATION)]
        if not state.begun:
            return [secret]
        propaganda = Button(
            say("Propaganda"),
            partial(dialogs.ask_propaganda, self.game),
            style=_COMPACT,
            idle=state.war,
        )
        face_up = Button(
            say("Face up"), lambda: self.game.open(dialogs.FaceUpDialog(self.game)), style=_COMPACT
        )
        return [attack, propaganda, secret.weighted(0.8), face_up]


def _slice(index: int, sector: Sector, *, doomsday: bool) -> Slice:
    if sector.harmless:
        return Slice(
            sector.label,
            sector.percent,
            (theme.palette.control, theme.palette.raised)[index % 2],
            theme.INK,
        )
    if doomsday and sector.event == "stockpile":
        return Slice(say("The end"), sector.percent, theme.RED)
    return Slice(
        sector.modifier or "0", sector.percent, theme.SECTORS[(index - 2) % len(theme.SECTORS)]
    )
