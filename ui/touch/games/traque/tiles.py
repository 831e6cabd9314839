"""The things in an inventory, drawn: a weapon with its dice and reloads, a token with its count."""

from companion.games.traque.state import Weapon
from companion.i18n import Text
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.controls import Control, Do
from ui.touch.kit.lettering import BOLD, ICON, width_of
from ui.touch.theme import Colour

BRASS = theme.rgb("f0c562")
_NAME = BOLD.font_size(theme.SMALL).left
_GLYPH = ICON.font_size(25)
_COUNT = BOLD.font_size(theme.LARGE)
_NONE = _COUNT.inked(theme.MUTED)
_DIE, _BULLET = 18, 10


class Tile(Control):
    def __init__(self, name: str, do: Do, *, chosen: bool = False) -> None:
        super().__init__(name, do)
        self.chosen = chosen

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.control)
        if self.chosen:
            paint.box(area, theme.ORANGE, stroke=2.5)


class TokenTile(Tile):
    """`symbol` is a glyph, or the name of a drawing."""

    def __init__(
        self, name: str, symbol: str, colour: Colour, text: str, do: Do, *, chosen: bool = False
    ) -> None:
        super().__init__(name, do, chosen=chosen)
        self.symbol, self.colour, self.count = symbol, colour, text

    def draw(self, area: Area) -> None:
        super().draw(area)
        held = self.count != "0"
        colour = self.colour if held else theme.MUTED
        place = area.cut(left=3).left(26) if self.count else area
        if "/" in self.symbol:
            draw_art(place.middle(22, 26), self.symbol, colour)
        else:
            self.write(place, self.symbol, _GLYPH.inked(colour))
        if self.count:
            self.write(area.cut(left=29, right=2), self.count, _COUNT if held else _NONE)


class WeaponTile(Tile):
    """As it narrows, its name gives way to its kind of dice, and its pieces to their numbers."""

    def __init__(self, slot: int, weapon: Weapon, do: Do, suffix: str, *, chosen: bool) -> None:
        super().__init__(f"weapon {slot}{suffix}", do, chosen=chosen)
        self.weapon = weapon

    def draw(self, area: Area) -> None:
        super().draw(area)
        weapon = self.weapon
        area = area.middle(area.width - 14, 42)
        self.write(area.top(20), self._title(area), _NAME)
        row = area.bottom(20)
        if weapon.capacity * _DIE + weapon.reloads * _BULLET + 4 <= row.width:
            self._draw_pieces(row)
        else:
            loaded, reloads = row.middle(min(row.width, 84), 20).columns(2)
            self._draw_count(loaded, f"traque/d{weapon.sides}", weapon.loaded, theme.BLUE)
            self._draw_count(reloads, "traque/bullet", weapon.reloads, BRASS)

    def _title(self, area: Area) -> Text:
        kind, name = f"d{self.weapon.sides}", str(self.weapon.label)
        titles = (name if kind in name else f"{name} · {kind}", name)
        return next((t for t in titles if width_of(t, _NAME, area.scale) <= area.width), kind)

    def _draw_pieces(self, row: Area) -> None:
        weapon = self.weapon
        for die in range(weapon.capacity):
            colour = theme.BLUE if die < weapon.loaded else theme.palette.raised
            draw_art(row.left(_DIE - 1).moved(right=die * _DIE), f"traque/d{weapon.sides}", colour)
        reserve = row.cut(left=weapon.capacity * _DIE + 6).left(8)
        for bullet in range(weapon.reloads):
            draw_art(reserve.moved(right=bullet * _BULLET), "traque/bullet", BRASS)

    def _draw_count(self, area: Area, art: str, count: int, colour: Colour) -> None:
        if area.width >= 34:
            draw_art(area.left(15), art, colour)
            area = area.cut(left=17)
        self.write(area, str(count), BOLD.font_size(theme.COMPACT).inked(colour).left)
