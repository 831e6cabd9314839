"""The numbers of a faction's panel. A tap on one corrects it."""

from functools import partial

from companion.games.la_traque.ambitions import AMBITIONS, PRINTED
from companion.games.la_traque.state import GOAL, INFLUENCES, MARKERS, Influence, State
from companion.i18n import signed
from ui.touch import theme
from ui.touch.frame.corrections import correct
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.la_traque import colours, icons
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.labels import CHANGE_SECONDS
from ui.touch.kit.lettering import BOLD, CAPTION, ICON, NUMBER
from ui.touch.theme import Colour

# The length of the real Apollo track is not known.
_STEPS = {"usa": 8, "cccp": len(MARKERS), "tzaar": max(PRINTED["tzaar"])}
_PLOT_STEP = max(PRINTED["reseau"])


class _Track(Control):
    """For a moment after it has moved, it says by how much."""

    def __init__(self, game: LiveGame[State], seat: int, track: str) -> None:
        super().__init__(f"{track} {seat}", partial(correct, game, track, seat))
        player = game.state.players[seat]
        self.value: int = getattr(player, track)
        self.ink = theme.MUTED if player.passed else theme.INK
        self.change = self.value - getattr((game.before or game.state).players[seat], track)
        if self.change:
            self.later(CHANGE_SECONDS, self._settle)

    def write_change(self, area: Area) -> None:
        paint.box(area, theme.INK)
        self.write(area, signed(self.change), BOLD.font_size(theme.LARGE).inked(theme.DARK_INK))

    def _settle(self) -> None:
        self.change = 0
        self.redraw()


class Score(_Track):
    """Domination, above its way to twelve."""

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(game, seat, "domination")
        self._colour = game.badges[seat].colour

    def draw(self, area: Area) -> None:
        rail, area = area.bottom(5).inset(4, 0), area.cut(bottom=7)
        paint.box(rail, theme.palette.raised, radius=0)
        paint.box(rail.left(rail.width * min(1, self.value / GOAL)), self._colour, radius=0)
        if self.change:
            self.write_change(area.right(32).top(26))
            area = area.cut(right=32)
        self.write(area, str(self.value), NUMBER.inked(self.ink))


class InfluenceTile(_Track):
    def __init__(self, game: LiveGame[State], seat: int, track: Influence) -> None:
        super().__init__(game, seat, track)
        self._track = track

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.panel)
        area = area.inset(3)
        if area.height > min(area.width, 90):
            icon, number = area.top(30), area.cut(top=30, bottom=2)
        else:
            area = area.middle(min(area.width, 100), min(area.height, area.width / 2))
            icon, number = area.left(28), area.cut(left=28)
        if self.change:
            self.write_change(icon)
        else:
            style = ICON.font_size(24).inked(colours.CATEGORIES[self._track])
            self.write(icon, icons.CATEGORIES[self._track], style)
        size = 80 if number.height > 70 else theme.HEADLINE
        self.write(number, str(self.value), NUMBER.font_size(size).inked(self.ink))


class Ambition(Control):
    """Its steps as cells, of which the taller are the rulebook's thresholds."""

    def __init__(self, game: LiveGame[State], seat: int, do: Do) -> None:
        super().__init__(f"ambition {seat}", do)
        self._player, self._colour = game.state.players[seat], game.badges[seat].colour

    def draw(self, area: Area) -> None:
        faction = self._player.faction
        paint.box(area, theme.palette.control)
        area = area.middle(area.width, min(area.height, 100)).inset(3, 2)
        if area.width > 74:
            self.write(area.top(18), AMBITIONS[faction], CAPTION)
            area = area.cut(top=18)
        area = area.cut(left=4, right=4, bottom=3)
        if faction == "reseau":
            self._draw_lanes(area.middle(area.width, min(area.height, 48)))
            return
        reach = self._player.reach("ambition")
        for step, cell in enumerate(area.bottom(8).columns(_STEPS[faction], gap=2), 1):
            bar = cell if step in PRINTED[faction] else cell.bottom(5)
            _cell(bar, self._colour, reached=step <= reach)
        self.write(area.cut(bottom=9), str(reach), NUMBER.font_size(theme.BANNER))

    def _draw_lanes(self, area: Area) -> None:
        height = area.height / len(INFLUENCES)
        for index, lane in enumerate(INFLUENCES):
            row = area.cut(top=index * height + 2).top(height - 2)
            for step, cell in enumerate(row.columns(_PLOT_STEP, gap=2), 1):
                _cell(cell, colours.CATEGORIES[lane], reached=step <= self._player.reach(lane))


def _cell(area: Area, colour: Colour, *, reached: bool) -> None:
    paint.box(area, colour if reached else theme.faded(colour, 0.2), radius=0)
