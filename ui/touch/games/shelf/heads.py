"""The top of a sheet's column: who it is, their total, and whether they lead or deal."""

from collections.abc import Iterator, Sequence

from companion.engine.timer import clock_text
from companion.games.shelf.sheet import Column, Sheet
from companion.games.shelf.state import State
from companion.i18n import Text, number_text, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.shelf import look
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.badge import Badge
from ui.touch.kit.fitting import fits, folded
from ui.touch.kit.layout import Element
from ui.touch.kit.lettering import BOLD, ICON, NUMBER, SYMBOL, Style, width_of

HEIGHT = 112
_NAME, _TAG, _SHAPE = 38, 24, 18
_READABLE = BOLD.font_size(theme.READABLE)
_SMALL = BOLD.font_size(theme.SMALL)


class Head(Element):
    def __init__(
        self, game: LiveGame[State], sheet: Sheet, column: Column, *, is_lit: bool
    ) -> None:
        super().__init__()
        self._badges = [game.badges[seat] for seat in column.seats]
        self._column, self._is_lit = column, is_lit
        self._figures = max(len(number_text(each.total)) for each in sheet.columns)
        self._tags = list(_tags(game, sheet, column))

    def draw(self, area: Area) -> None:
        area, colour = area.inset(1, 0), self._badges[0].colour
        if self._is_lit:
            paint.box(area, theme.palette.control)
        shapes_left = self._draw_names(area.top(_NAME))
        number = area.cut(top=_NAME, bottom=_TAG)
        # One size for every column, which the longest total decides.
        size = min(62, 0.8 * number.width / (0.57 * self._figures))
        ink = theme.MUTED if self._column.is_out else theme.INK
        self.write(number, number_text(self._column.total), NUMBER.font_size(int(size)).inked(ink))
        words, style = " · ".join(str(text) for text, _ in self._tags), _READABLE.inked(colour)
        line = area.bottom(_TAG)
        if not fits(words, _SMALL, line.cut(left=_SHAPE * len(shapes_left))):
            words = "".join(icon for _, icon in self._tags)
            style = ICON.font_size(theme.READABLE).inked(colour)
        self._after_shapes(line, shapes_left, words, style)

    def _draw_names(self, area: Area) -> Sequence[Badge]:
        """As large as this column allows. Returns the players whose shapes found no room there."""
        badges = self._badges
        upper, lower = area.top(_NAME / 2), area.bottom(_NAME / 2)

        beside_a_shape = area.cut(left=_SHAPE + 8)

        def all_fit(room: Area, style: Style = _SMALL) -> bool:
            return all(fits(badge.name, style, room) for badge in badges)

        if len(badges) <= 2 and all_fit(beside_a_shape):
            style = _READABLE if all_fit(beside_a_shape, _READABLE) else _SMALL
            lines = [(area, style)] if len(badges) == 1 else [(upper, _SMALL), (lower, _SMALL)]
            for badge, (line, style) in zip(badges, lines, strict=True):
                self._after_shapes(line, [badge], badge.name, style.inked(badge.colour))
            return ()
        names, style = ", ".join(badge.name for badge in badges), _SMALL.inked(badges[0].colour)
        if len(badges) == 1 and all_fit(area):
            self._after_shapes(upper, badges, "", style)
            self.write(lower, names, style)
            return ()
        self.write(area, folded(names, style, area), style)
        return badges

    def _after_shapes(self, area: Area, badges: Sequence[Badge], text: str, style: Style) -> None:
        """Centred together."""
        width = _SHAPE * len(badges) + (width_of(text, style, area.scale) if text else 0)
        area = area.middle(min(area.width, width), area.height)
        for badge in badges:
            self.write(
                area.left(_SHAPE), badge.shape, SYMBOL.font_size(theme.SMALL).inked(badge.colour)
            )
            area = area.cut(left=_SHAPE)
        if text:
            self.write(area, text, style)


def _tags(game: LiveGame[State], sheet: Sheet, column: Column) -> Iterator[tuple[Text, str]]:
    """Each in words, and as an icon for a narrow column."""
    seat, timer, is_a_team = column.seats[0], game.table.timer, len(column.seats) > 1
    if column.is_out:
        yield say("out"), look.OUT
    if column.leads:
        yield say("leads"), look.LEADS
    if sheet.dealer is not None and sheet.dealer in column.seats:
        yield say("deals"), look.DEALS
    if timer.limit and timer.limit.is_bank and seat != game.turn and not is_a_team:
        yield clock_text(timer.left_in(game.state.bank(seat))), ""
