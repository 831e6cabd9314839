"""A panel for each faction: Domination, the three Influences and its ambition."""

from functools import partial

from companion.engine.actions import TakeTurn
from companion.games.la_traque.state import FACTIONS, GOAL, INFLUENCES, Influence, State
from companion.i18n import Text, say, signed
from ui.touch import theme
from ui.touch.frame.corrections import correct
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.la_traque.common import ICONS
from ui.touch.games.la_traque.faction import FactionDialog
from ui.touch.games.la_traque.pictures import Ambition
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Control, Figure
from ui.touch.kit.labels import CHANGE_SECONDS, Gauge, Heading
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, NUMBER, SYMBOL


def factions(game: LiveGame[State]) -> Element:
    """Clockwise. Flat on the table, the far side's panels are the upper ones."""
    panels = [game.facing(seat, _faction(game, seat)) for seat in range(len(game.names))]
    if len(panels) == 2:
        return Row(*panels)
    first, second, third, fourth = [*panels, Element()][:4]
    if game.is_flat:
        return Column(Row(third, fourth), Row(second, first), gap=6)
    return Column(Row(first, second), Row(fourth, third), gap=6)


def _faction(game: LiveGame[State], seat: int) -> Element:
    state = game.state
    player, colour = state.players[seat], game.badges[seat].colour
    acts = seat == state.turn and state.stage != "choosing"
    remark: Text = say("first") if seat == state.first and state.stage != "choosing" else ""
    remark = say("has passed") if player.passed else remark
    heading = Heading(
        f"{FACTIONS[player.faction]} · {game.names[seat]}",
        remark,
        BOLD.inked(colour).left,
        game.badges[seat],
    )
    heading.announce(signed(game.change(game.track("domination", seat))))
    score = Figure(
        f"domination {seat}", str(player.domination), partial(correct, game, "domination", seat)
    )
    influences = [_Influence(game, seat, track) for track in INFLUENCES]
    ambition = Ambition(
        game.badges[seat], player, lambda: game.open(FactionDialog(game, seat), seat)
    )
    if len(state.players) == 2:
        body: Element = Column(Row(score, ambition.sized(130)).weighted(1.4), Row(*influences))
    else:
        body = Row(score, *(each.sized(54) for each in influences), ambition.sized(96), gap=5)
    gauge = Gauge(player.domination, GOAL, colour).sized(10)
    panel = Panel(
        heading.sized(26), body, gauge, outline=colour if acts else None, gap=5, padding=8
    )
    if state.stage == "choosing":  # The whole panel then means "this player starts".
        return Element(panel, Control(f"seat {seat}", game.plays(TakeTurn(seat=seat))))
    return Control(f"seat {seat}", partial(game.take_turn, seat), panel)


class _Influence(Control):
    def __init__(self, game: LiveGame[State], seat: int, track: Influence) -> None:
        super().__init__(f"{track} {seat}", partial(correct, game, track, seat))
        self._icon, self._value = ICONS[track], getattr(game.state.players[seat], track)
        self._change = game.change(game.track(track, seat))
        if self._change:
            self.later(CHANGE_SECONDS, self._settle)

    def _settle(self) -> None:
        self._change = 0
        self.redraw()

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.control)
        area = area.inset(3, 4)
        if self._change:
            colour = theme.GREEN if self._change > 0 else theme.RED
            self.write(
                area.top(30), signed(self._change), BOLD.font_size(theme.READABLE).inked(colour)
            )
        else:
            self.write(area.top(30), self._icon, SYMBOL.font_size(theme.KEY).inked(theme.MUTED))
        self.write(
            area.cut(top=32, bottom=4),
            str(self._value),
            NUMBER.font_size(60 if area.width > 80 else 42),
        )
