"""Each ambition at a glance. The drawings are abstract on purpose: no insignia."""

from math import cos, pi, sin

from companion.games.la_traque.ambitions import AMBITIONS, PRINTED
from companion.games.la_traque.state import INFLUENCES, MARKERS, TRIBUNAL_STEP, Player
from ui.touch import theme
from ui.touch.games.la_traque.common import ICONS
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.lettering import BOLD, CAPTION, NUMBER, SYMBOL

_ARC_DOTS = 10
_TZAAR_STEPS = max(PRINTED["tzaar"])
_PLOT_STEP = max(PRINTED["reseau"])


class Ambition(Control):
    def __init__(self, badge: Badge, player: Player, do: Do) -> None:
        super().__init__(f"ambition {badge.seat}", do)
        self._player, self._colour = player, badge.colour

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.control)
        area = area.middle(area.width, min(area.height, 120)).inset(5, 3)
        self.write(area.bottom(19), AMBITIONS[self._player.faction], CAPTION)
        drawings = {
            "usa": self._apollo,
            "cccp": self._markers,
            "tzaar": self._tribunal,
            "reseau": self._lanes,
        }
        drawings[self._player.faction](area.cut(bottom=20))

    def _apollo(self, area: Area) -> None:
        """A trail towards the moon. The length of the real track is not known."""
        step, arc = self._player.ambition, area.inset(5).cut(right=10)
        for dot in range(_ARC_DOTS):
            angle = dot / _ARC_DOTS * pi / 2
            spot = Area(
                arc.x + arc.w * (1 - cos(angle)), arc.y + arc.h * sin(angle), 0, 0, area.scale
            )
            paint.disc(spot.inset(-3), self._colour if dot < step else theme.palette.raised)
        paint.disc(area.top(16).right(16), theme.INK)
        self.write(area.cut(left=26, top=20), str(step), NUMBER.font_size(theme.BANNER))

    def _markers(self, area: Area) -> None:
        ring = area.square()
        for index, marker in enumerate(MARKERS):
            angle, reach = 2 * pi * index / len(MARKERS), ring.width * 0.38
            spot = ring.square(ring.width * 0.26).moved(reach * sin(angle), reach * cos(angle) - 1)
            held = marker in self._player.markers
            paint.disc(spot, self._colour if held else theme.MUTED, stroke=0 if held else 1.5)
        self.write(
            ring.square(ring.width * 0.45),
            str(len(self._player.markers)),
            NUMBER.font_size(theme.LARGE),
        )

    def _tribunal(self, area: Area) -> None:
        player = self._player
        for step, cell in enumerate(area.bottom(16).columns(_TZAAR_STEPS, gap=2), 1):
            bar = cell if step in PRINTED["tzaar"] else cell.bottom(8)
            paint.box(
                bar, self._colour if step <= player.ambition else theme.palette.raised, radius=2
            )
        number, court = area.cut(bottom=19).columns(2)
        self.write(number, str(player.ambition), NUMBER.font_size(theme.BANNER))
        if player.ambition >= TRIBUNAL_STEP:
            sitting = player.has_tribunal and not player.trial_held
            self.write(
                court,
                "§",
                BOLD.font_size(theme.KEY).inked(self._colour if sitting else theme.MUTED),
            )

    def _lanes(self, area: Area) -> None:
        height = area.height / len(INFLUENCES)
        for index, lane in enumerate(INFLUENCES):
            row, reach = area.cut(top=index * height).top(height), self._player.reach(lane)
            self.write(row.left(18), ICONS[lane], SYMBOL.font_size(theme.SMALL).inked(theme.MUTED))
            cells = row.cut(left=21, right=22).middle(row.width - 43, 9).columns(_PLOT_STEP, gap=2)
            for step, cell in enumerate(cells, 1):
                paint.box(cell, self._colour if step <= reach else theme.palette.raised, radius=2)
            self.write(row.right(20), str(reach), BOLD.font_size(theme.COMPACT))
