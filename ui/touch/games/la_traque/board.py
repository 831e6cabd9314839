"""La Traque's board: the factions, and above them anything that the table must do by hand."""

from companion.engine.actions import Amend
from companion.engine.chance import DrawLots
from companion.engine.offers import Offer
from companion.games.la_traque.actions import Act, EndRound, Pass
from companion.games.la_traque.offers import moving_on
from companion.games.la_traque.rounds import ranking, winners
from companion.games.la_traque.situation import verdict
from companion.games.la_traque.state import FACTIONS, State
from companion.i18n import joined, say
from companion.table.moment import Hold
from ui.touch import theme
from ui.touch.frame.board import Animation, Board, Command
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.podium import podium
from ui.touch.games.la_traque import colours
from ui.touch.games.la_traque.capture import CaptureDialog
from ui.touch.games.la_traque.forms import title_of
from ui.touch.games.la_traque.reminders import reminder
from ui.touch.games.la_traque.seats import GAP, factions
from ui.touch.kit.animations import Fanfare
from ui.touch.kit.dialog import Question
from ui.touch.kit.layout import Column, Element

_EMBLEM = "la-traque/emblem"


class LaTraqueBoard(Board[State]):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(game)
        # Here a colour is a faction's, in the frame's log and chart too. Shapes stay the players'.
        game.badges = [
            badge._replace(colour=colours.FACTIONS[player.faction])
            for badge, player in zip(game.badges, game.state.players, strict=True)
        ]

    def build(self) -> Element:
        return Column(reminder(self.game), factions(self.game), gap=GAP)

    def primary(self) -> Command | Offer:
        state = self.game.state
        if state.stage == "choosing":
            return Offer(say("Draw lots"), DrawLots(tuple(range(len(self.game.names)))))
        offer = moving_on(state)
        if state.by_seat and state.stage == "maintenance" and self._last_was_a_pass():
            return Command(offer.label, self._confirm_empty_round)
        return offer

    def secondary(self) -> Offer | None:
        state = self.game.state
        counts = not state.by_seat and state.stage != "choosing"
        return Offer(say("Other action"), Act()) if counts else None

    def result(self) -> Element:
        game, state = self.game, self.game.state
        badges = [badge._replace(name=title_of(game, badge.seat)) for badge in game.badges]
        standings = {
            seat: say(
                "{n} pts · {influence} inf.",
                n=state.players[seat].domination,
                influence=state.players[seat].influence,
            )
            for seat in ranking(state)
        }
        return podium(badges, game.moment.view.winners, verdict(state), standings, art=_EMBLEM)

    def animation(self, hold: Hold[State]) -> Animation | None:
        state = hold.moment.step.state
        if state.stage == "over":
            seats = winners(state)
            names = joined(FACTIONS[state.players[seat].faction] for seat in seats)
            colour = self.game.badges[seats[0]].colour if len(seats) == 1 else theme.INK
            fanfare = Fanfare(_EMBLEM, say("Victory: {factions}", factions=names), colour)
        elif state.last_round and not self.game.state.last_round:
            fanfare = Fanfare(_EMBLEM, say("LAST ROUND"), self.game.colour)
        else:
            return None
        return Animation(fanfare, Fanfare.SECONDS)

    def moved(self) -> None:
        """A capture that has just been granted is asked for at once."""
        game, moment = self.game, self.game.moment
        if not (moment.played and game.before) or isinstance(moment.action, Amend):
            return
        for seat, (was, now) in enumerate(
            zip(game.before.players, game.state.players, strict=True)
        ):
            if now.captures_owed > was.captures_owed:
                game.open(CaptureDialog(game, seat), seat)

    def _last_was_a_pass(self) -> bool:
        return self.game.moment.step.action.get("do") == Pass.__struct_config__.tag

    def _confirm_empty_round(self) -> None:
        game = self.game
        title = say("End round {n} as well?", n=game.state.round)
        text = say("The round before it has already ended, with the last pass.")
        game.open(Question(title, text, say("Yes"), game.plays(EndRound()), game.colour))
