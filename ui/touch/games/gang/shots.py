"""Noting a shot, where one tap says with what, at whom and how many bullets; and showing it."""

from collections import Counter
from collections.abc import Sequence

from companion.games.gang.actions import Shoot
from companion.games.gang.fight_state import Order
from companion.games.gang.state import STEN_BULLETS, State
from companion.i18n import Text, say, say_n
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang import icons
from ui.touch.games.gang.pieces import WIDE, Magazine, draw_chips
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label, caps
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, HEADING, ICON
from ui.touch.kit.seats import seat_heading

_MOST_COLTS = 4
_NAME = 210
_WEAPON = 38
_VOLLEY = 44
_SMALL = BOLD.font_size(theme.COMPACT)


class ShotDialog(Dialog):
    breadth = WIDE

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        super().__init__(game.spell(say("{who} fires at…", who=seat)))
        self._game, self._seat = game, seat

    def title_row(self) -> Sequence[Child]:
        magazines = self._game.state.magazines_of(self._seat)[:3]
        return [*super().title_row(), *(Magazine(each).sized(88) for each in magazines)]

    def rows(self) -> Sequence[Child]:
        if not (fight := self._game.state.fight):
            return []
        colts = min(_MOST_COLTS, fight.pawns[self._seat])
        titles = Row(
            Element().sized(_NAME),
            Label(caps(say("Colts")), HEADING).weighted(_MOST_COLTS),
            Label(caps(say("Sten bullets")), HEADING).weighted(STEN_BULLETS),
            gap=16,
        )
        rivals = (self._target(rival, colts) for rival in fight.within_reach_of(self._seat))
        return [titles, *rivals, Label(self._which_sten(), CAPTION.right)]

    def _which_sten(self) -> Text:
        state = self._game.state
        if not (magazines := state.magazines_of(self._seat)):
            if state.has_a_free_sten(self._seat):
                return say("A burst takes the free Sten. What is left of it lasts the turn.")
            return say("A burst takes a Sten card. What is left of it lasts the turn.")
        return say_n(
            "The Sten has {n} bullet left: a longer burst takes another card.",
            "The Sten has {n} bullets left: a longer burst takes another card.",
            magazines[0],
        )

    def _target(self, rival: int, colts: int) -> Element:
        def shots(weapon: str, most: int, places: int) -> Element:
            keys = [self._shot(weapon, rival, bullets) for bullets in range(1, most + 1)]
            return Row(*keys, *(Element() for _ in range(places - most)), gap=4).weighted(places)

        return Row(
            Element(seat_heading(self._game.badges[rival], size=theme.READABLE)).sized(_NAME),
            shots("colt", colts, _MOST_COLTS),
            shots("sten", STEN_BULLETS, STEN_BULLETS),
            gap=16,
        ).sized(theme.TARGET + 4)

    def _shot(self, weapon: str, rival: int, bullets: int) -> Element:
        shot = Shoot(rival, bullets, weapon == "sten", seat=self._seat)
        return Button(
            str(bullets),
            self.then_close(self._game.plays(shot)),
            name=f"{weapon} {bullets} at {rival}",
            style=BOLD.font_size(theme.LARGE),
        )


class Volleys(Element):
    """What a gang has fired in this round. Short of room, it drops the weapons, then the counts."""

    def __init__(self, game: LiveGame[State], orders: Sequence[Order]) -> None:
        super().__init__()
        self._badges = game.badges
        colts = Counter(target for order in orders for target in order.colts)
        bullets = Counter(target for order in orders for target in order.bullets)
        self._weapons = [each for each in ((say("Colt"), colts), (say("Sten"), bullets)) if each[1]]
        self._shots = colts + bullets

    def draw(self, area: Area) -> None:
        if sum(_WEAPON + _VOLLEY * len(shots) for _, shots in self._weapons) > area.width:
            self.write(
                area.left(22), icons.PISTOL, ICON.font_size(theme.COMPACT).inked(theme.MUTED)
            )
            self._targets(area.cut(left=24), self._shots, is_named=False)
            return
        is_named = len(self._weapons) == len(self._shots) == 1
        for weapon, shots in self._weapons:
            self.write(area.left(_WEAPON), weapon, _SMALL.left)
            area = self._targets(area.cut(left=_WEAPON), shots, is_named=is_named)

    def _targets(self, area: Area, shots: Counter[int], *, is_named: bool) -> Area:
        is_counted = _VOLLEY * len(shots) <= area.width
        for target, count in shots.items():
            if is_counted:
                self.write(area.left(19), str(count), _SMALL)
                area = area.cut(left=20)
            area = draw_chips(self, area, [self._badges[target]], area.width if is_named else 0)
        return area
