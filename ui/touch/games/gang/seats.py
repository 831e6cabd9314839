"""A gang's panel: its name, its allies, what it carries, and how near it is to winning."""

from collections.abc import Iterator

from companion.engine.actions import TakeTurn
from companion.games.gang.money import in_briques
from companion.games.gang.state import GOAL, Phase, State
from companion.games.gang.victory import contenders
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.gang import icons
from ui.touch.games.gang.amounts import FortunePad
from ui.touch.games.gang.pieces import draw_chips
from ui.touch.games.gang.sheet import GangSheet
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Control
from ui.touch.kit.labels import CHANGE_SECONDS
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, ICON, NUMBER, SYMBOL, width_of
from ui.touch.theme import Icon

_SHELTERS = {"hotels": icons.HOTEL, "cafes": icons.CAFE}
_MARK = ICON.font_size(theme.BODY)
_NOTE = BOLD.font_size(theme.SMALL)


def gang_panels(game: LiveGame[State]) -> list[Element]:
    state, close = game.state, contenders(game.state)
    has_a_turn = state.phase in (Phase.FIRST_PLAYER, Phase.MOVEMENT) and state.has_first_player
    return [
        Panel(
            Row(_Name(game, seat), _Fortune(game, seat, is_close=seat in close).sized(92), gap=0),
            outline=badge.colour if has_a_turn and seat == game.turn else None,
            padding=0,
        )
        for seat, badge in enumerate(game.badges)
    ]


class _Name(Control):
    """A tap only looks, but for the one that says who starts the game."""

    def __init__(self, game: LiveGame[State], seat: int) -> None:
        starts = game.plays(TakeTurn(seat=seat))
        super().__init__(f"seat {seat}", self._look if game.state.has_first_player else starts)
        self._game, self._state, self._seat = game, game.state, seat

    def _look(self) -> None:
        self._game.open(GangSheet(self._game, self._seat), self._seat)

    def draw(self, area: Area) -> None:
        badges = self._game.badges
        _, name, colour, shape = badges[self._seat]
        allies = [badges[ally] for ally in self._state.allies_of(self._seat)]
        marks = list(self._marks())
        area = area.middle(area.width, 48 if allies or marks else 26).cut(left=8, right=3)
        self.write(area.top(25).left(20), shape, SYMBOL.font_size(theme.BODY).inked(colour))
        self.write(
            area.top(25).cut(left=24), name, BOLD.font_size(theme.READABLE).inked(colour).left
        )
        self._below(area.bottom(23), allies, marks)

    def _below(self, line: Area, allies: list[Badge], marks: list[tuple[str, str]]) -> None:
        widths = [21 + (width_of(text, _NOTE, line.scale) + 3 if text else 0) for _, text in marks]
        if allies:
            self.write(line.left(20), icons.ALLIANCE, _MARK)
            room = line.width - 26 - sum(widths)
            line = draw_chips(self, line.cut(left=24), allies, room).cut(left=2)
        for (icon, text), width in zip(marks, widths, strict=True):
            if width <= line.width:
                self.write(line.left(20), icon, _MARK.inked(self._game.colour))
                if text:
                    self.write(line.cut(left=21), text, _NOTE.left)
                line = line.cut(left=width)

    def _marks(self) -> Iterator[tuple[str, str]]:
        state, gang = self._state, self._state.gangs[self._seat]
        if gang.loot:
            yield icons.LOOT, f"+{in_briques(gang.loot)}"
        yield from ((_SHELTERS[each], "") for each in gang.shelters)
        if bullets := sum(state.magazines_of(self._seat)):
            yield icons.PISTOL, str(bullets)
        if state.phase is Phase.MOVEMENT and gang.moved:
            yield Icon.CHECK, ""


class _Fortune(Control):
    """In briques, over a bar that fills at 20, and in gold when victory is within reach.

    A change shows for a moment in the bar's place.
    """

    def __init__(self, game: LiveGame[State], seat: int, *, is_close: bool) -> None:
        track = game.track("thunes", seat)
        super().__init__(f"money {seat}", lambda: game.open(FortunePad(game, track), seat))
        self._colour = game.badges[seat].colour
        self._gold = game.colour if is_close else None
        self._thunes = track.value
        self._change = game.change(track)
        if self._change:
            self.later(CHANGE_SECONDS, self._settle)

    def draw(self, area: Area) -> None:
        if self._gold:
            paint.box(area.inset(2), self._gold)
        area = area.middle(area.width, min(area.height - 10, 56)).cut(left=6, right=8)
        number = NUMBER.font_size(theme.BANNER).right.inked(self._ink(theme.INK))
        self.write(area.cut(bottom=13), in_briques(self._thunes), number)
        if self._change:
            sign, colour = ("+", theme.GREEN) if self._change > 0 else ("−", theme.RED)
            style = number.font_size(theme.SMALL).inked(self._ink(colour))
            self.write(
                area.bottom(12).moved(up=-2), f"{sign}{in_briques(abs(self._change))}", style
            )
            return
        bar = area.bottom(6)
        paint.box(bar, theme.faded(self._ink(theme.INK), 0.18), radius=3)
        paint.box(bar.left(bar.width * min(1, self._thunes / GOAL)), self._ink(self._colour), 3)

    def _ink(self, usual: theme.Colour) -> theme.Colour:
        return theme.DARK_INK if self._gold else usual

    def _settle(self) -> None:
        self._change = 0
        self.redraw()
