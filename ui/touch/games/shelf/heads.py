"""The top of a sheet's column: who it is, their total, and whether they lead or deal."""

from companion.engine.timer import clock_text
from companion.games.shelf.sheet import Column, Sheet
from companion.games.shelf.state import State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.corrections import figure
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.shelf import look
from ui.touch.games.shelf.fitting import fits, squeezed
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD, ICON, NUMBER, SYMBOL, width_of

HEIGHT = 112
_NAME, _TAG, _SHAPE = 38, 24, 20
_READABLE = BOLD.font_size(theme.READABLE)
_SMALL = BOLD.font_size(theme.SMALL)


class Head(Element):
    def __init__(
        self, game: LiveGame[State], sheet: Sheet, column: Column, *, is_lit: bool
    ) -> None:
        super().__init__()
        self._badges = [game.badges[seat] for seat in column.seats]
        self._column, self._is_lit = column, is_lit
        self._figures = max(len(figure(each.total)) for each in sheet.columns)
        self._tags: list[tuple[Text, str]] = []
        """Each in words, and as an icon for a narrow column."""
        if column.is_out:
            self._tags.append((say("out"), look.OUT))
        if column.leads:
            self._tags.append((say("leads"), look.LEADS))
        if sheet.dealer in column.seats:
            who = game.names[sheet.dealer] if len(column.seats) > 1 else ""
            self._tags.append((f"{who} {say('deals')}".lstrip(), look.DEALS))
        limit, seat = game.table.timer.limit, column.seats[0]
        if limit and limit.is_bank and seat != game.turn and len(column.seats) == 1:
            self._tags.append((clock_text(game.table.timer.left_in(game.state.bank(seat))), ""))

    def draw(self, area: Area) -> None:
        if self._is_lit:
            paint.box(area.inset(1, 0), theme.palette.control)
        area = area.inset(1, 0)
        has_shapes = self._names(area.top(_NAME))
        number = area.cut(top=_NAME - 2, bottom=_TAG)
        # One size for every column, which the longest total decides.
        size = min(64, (number.width - 6) / (0.58 * self._figures))
        ink = theme.MUTED if self._column.is_out else theme.INK
        self.write(number, figure(self._column.total), NUMBER.font_size(int(size)).inked(ink))
        self._remarks(area.bottom(_TAG), with_shapes=not has_shapes)

    def _names(self, area: Area) -> bool:
        """Each after its shape, if there is room. Says whether there was."""
        badges, room = self._badges, area.cut(left=_SHAPE)
        if len(badges) > 2 or not all(fits(badge.name, _SMALL, room) for badge in badges):
            names = squeezed(", ".join(badge.name for badge in badges), _SMALL, area, lines=2)
            self.write(area, names, _SMALL.inked(badges[0].colour))
            return False
        lines = (
            [area.middle(area.width, 26)] if len(badges) == 1 else [area.top(19), area.bottom(19)]
        )
        for (_, name, colour, shape), line in zip(badges, lines, strict=True):
            style = _READABLE if len(badges) == 1 else _SMALL
            line = line.middle(
                min(line.width, width_of(name, style, area.scale) + _SHAPE), line.height
            )
            self.write(line.left(_SHAPE - 2), shape, SYMBOL.font_size(theme.SMALL).inked(colour))
            self.write(line.cut(left=_SHAPE - 1), name, style.inked(colour).left)
        return True

    def _remarks(self, area: Area, *, with_shapes: bool) -> None:
        colour = self._badges[0].colour
        for badge in self._badges if with_shapes else ():
            self.write(
                area.left(16), badge.shape, SYMBOL.font_size(theme.SMALL).inked(badge.colour)
            )
            area = area.cut(left=16)
        words = " · ".join(str(text) for text, _ in self._tags)
        if fits(words, _SMALL, area):
            self.write(area, words, _READABLE.inked(colour))
            return
        icons = "".join(icon for _, icon in self._tags)
        self.write(area, icons, ICON.font_size(theme.READABLE).inked(colour))
