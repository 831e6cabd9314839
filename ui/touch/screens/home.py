"""The first screen: tonight's group, the last game to resume, and a cover for each game."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games import players_of
from companion.i18n import Message, say
from companion.store.games import SavedGames
from companion.store.people import People
from ui.touch import theme
from ui.touch.games import COVERS, SHELF, Cover
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import Art, draw_art
from ui.touch.kit.badge import Badge, badges_of
from ui.touch.kit.controls import Button, Control, Do, icon_button, primary
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, ICON, SYMBOL, width_of
from ui.touch.kit.screen import Screen
from ui.touch.navigator import Navigator
from ui.touch.screens.describing import describe
from ui.touch.theme import Icon

_COLUMNS = 3
_TALLEST_COVER = 175
"""A cover fills its tile up to this height. In a taller one, it stands above the title."""


class HomeScreen(Screen):
    def __init__(
        self,
        go: Navigator,
        games: SavedGames,
        people: People,
        trouble: Callable[[], Message | None],
    ) -> None:
        super().__init__()
        self._go, self._games, self._people, self._trouble = go, games, people, trouble

    def build(self) -> Element:
        covers = [
            *(_Tile(game, cover, partial(self._go.set_up, game)) for game, cover in COVERS.items()),
            _Tile("shelf", SHELF, self._go.open_shelf),
        ]
        return Column(self._top(), self._last_game(), *grid(covers, _COLUMNS), self._warning())

    def _top(self) -> Element:
        return Row(
            _Group(badges_of(self._people.group), self._go.open_group),
            Button(say("Tools"), self._go.open_tools).fitted(),
            Button(say("Games"), self._go.open_saved_games).fitted(),
            Button(say("Cards"), self._go.open_decks).fitted(),
            icon_button("phones", Icon.PHONE, self._go.open_phones),
            icon_button("settings", Icon.SETTINGS, self._go.open_settings),
        ).sized(theme.BAR)

    def _last_game(self) -> Element | None:
        game = next(self._games.recent(1, over=False), None)
        if game is None:
            return None
        title, summary, colour, emblem = describe(self._games, game)
        go = partial(self._go.resume, game.id)
        words = Column(
            Label(title, BOLD.font_size(theme.READABLE).left),
            Label(summary, CAPTION.font_size(theme.COMPACT).left),
            gap=0,
        )
        picture = Art(emblem, colour).sized(theme.TILE) if emblem else None
        row = Row(picture, words, primary(say("Resume"), go, colour).sized(160), gap=12)
        return Control("last game", go, Panel(row, outline=colour, padding=8)).sized(theme.TILE)

    def _warning(self) -> Element | None:
        if not (text := self._trouble()):
            return None
        style = BOLD.inked(theme.AMBER).left
        warning = Button(text, self._go.open_settings, icon=Icon.WARNING, style=style)
        return warning.sized(theme.TARGET)


class _Tile(Control):
    def __init__(self, name: str, cover: Cover, do: Do) -> None:
        super().__init__(name, do)
        self._cover = cover

    def draw(self, area: Area) -> None:
        cover, band = self._cover, area.bottom(50)
        is_tall = area.height > _TALLEST_COVER
        draw_art(
            area.cut(bottom=band.height) if is_tall else area, f"{self.name}/cover", fills=True
        )
        if is_tall:
            paint.box(band, theme.palette.control, radius=0)
        paint.box(band, theme.faded(theme.DARK_INK, 0.72), radius=0)
        paint.round_off(area)
        band = band.inset(12, 4)
        self.write(band.cut(bottom=17), cover.title, BOLD.font_size(theme.READABLE).left)
        self.write(band.bottom(19), cover.caption or self._players(), CAPTION.left)

    def _players(self) -> Message:
        seats = players_of(self.name)
        return say("{least}–{most} players", least=seats[0], most=seats[-1])


class _Group(Control):
    """The names if there is room for them all, and otherwise the shapes alone."""

    def __init__(self, badges: Sequence[Badge], open_group: Do) -> None:
        super().__init__("group", open_group)
        self._badges = badges

    def draw(self, area: Area) -> None:
        paint.box(area, theme.palette.control)
        self.write(area.left(52), Icon.GROUP, ICON)
        area = area.cut(left=52, right=6)
        if not self._badges:
            self.write(area, say("Who is playing tonight?"), BOLD.font_size(theme.READABLE).left)
            return
        style = BOLD.font_size(theme.COMPACT).left
        names = [f"{badge.name} " for badge in self._badges]
        widths = [width_of(name, style, area.scale) + 22 for name in names]
        half = -(-len(names) // 2) if sum(widths) > area.width else len(names)
        if max(sum(widths[:half]), sum(widths[half:])) > area.width:
            names, widths, half = [""] * len(names), [28] * len(names), len(names)
        lines = (
            [area]
            if half == len(names)
            else [area.inset(0, 4).top(24), area.inset(0, 4).bottom(24)]
        )
        for badge, name, width in zip(self._badges, names, widths, strict=True):
            line = lines[badge.seat >= half]
            shape = SYMBOL.font_size(theme.COMPACT if name else theme.LARGE).inked(badge.colour)
            self.write(line.left(18 if name else width), badge.shape, shape)
            self.write(line.left(width).cut(left=20), name.strip(), style.inked(badge.colour))
            lines[badge.seat >= half] = line.cut(left=width)
