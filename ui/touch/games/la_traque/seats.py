"""A panel for each faction: Domination, the three Influences and its ambition."""

from functools import partial

from companion.games.la_traque.state import FACTIONS, GOAL, INFLUENCES, Influence
from companion.i18n import Text, say, signed
from ui.touch import theme
from ui.touch.games.la_traque.common import ICONS, Hunt
from ui.touch.games.la_traque.faction import FactionDialog
from ui.touch.games.la_traque.pictures import Ambition
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Control, Figure
from ui.touch.kit.labels import CHANGE_SECONDS, Gauge, Heading
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, NUMBER, SYMBOL


def factions(board: Hunt) -> Element:
    """Clockwise. Flat on the table, the far side's panels are the upper ones."""
    panels = [board.facing(seat, _faction(board, seat)) for seat in range(len(board.names))]
    if len(panels) == 2:
        return Row(*panels)
    first, second, third, fourth = [*panels, Element()][:4]
    if board.shell.settings.current.flat:
        return Column(Row(third, fourth), Row(second, first), gap=6)
    return Column(Row(first, second), Row(fourth, third), gap=6)


def _faction(board: Hunt, seat: int) -> Element:
    state = board.state
    player, colour = state.players[seat], theme.SEATS[seat].colour
    acts = seat == state.turn and state.stage != "choosing"
    remark: Text = say("first") if seat == state.first and state.stage != "choosing" else ""
    remark = say("has passed") if player.passed else remark
    heading = Heading(
        f"{FACTIONS[player.faction]} · {board.names[seat]}",
        remark,
        BOLD.font_size(17).inked(colour).left,
        seat,
    )
    heading.announce(signed(board.change(board.track("domination", seat))))
    score = Figure(
        f"domination {seat}", str(player.domination), partial(board.correct, "domination", seat)
    )
    influences = [_Influence(board, seat, track) for track in INFLUENCES]
    ambition = Ambition(seat, player, lambda: board.open(FactionDialog(board, seat), seat))
    if len(state.players) == 2:
        body: Element = Column(Row(score, ambition.sized(130)).weighted(1.4), Row(*influences))
    else:
        body = Row(score, *(each.sized(54) for each in influences), ambition.sized(96), gap=5)
    gauge = Gauge(player.domination, GOAL, colour).sized(10)
    panel = Panel(
        heading.sized(26), body, gauge, outline=colour if acts else None, gap=5, padding=8
    )
    take_turn = partial(board.take_turn, seat)
    if state.stage == "choosing":  # The whole panel then means "this player starts".
        return Element(panel, Control(f"seat {seat}", take_turn))
    return Control(f"seat {seat}", take_turn, panel)


class _Influence(Control):
    def __init__(self, board: Hunt, seat: int, track: Influence) -> None:
        super().__init__(f"{track} {seat}", partial(board.correct, track, seat))
        self._icon, self._value = ICONS[track], getattr(board.state.players[seat], track)
        self._change = board.change(board.track(track, seat))
        if self._change:
            self.later(CHANGE_SECONDS, self._settle)

    def _settle(self) -> None:
        self._change = 0
        self.redraw()

    def draw(self, area: Area) -> None:
        paint.box(area, theme.CONTROL)
        area = area.inset(3, 4)
        if self._change:
            colour = theme.GREEN if self._change > 0 else theme.RED
            self.write(area.top(30), signed(self._change), BOLD.font_size(20).inked(colour))
        else:
            self.write(area.top(30), self._icon, SYMBOL.font_size(25).inked(theme.MUTED))
        self.write(
            area.cut(top=32, bottom=4),
            str(self._value),
            NUMBER.font_size(60 if area.width > 80 else 42),
        )
