"""The shelf: the games that fit tonight's group first, the latest played at their head."""

from functools import partial

from companion.games import FREE_TABLE, rules_of
from companion.games.shelf.rules import ShelfRules
from companion.i18n import say
from companion.store.games import SavedGames
from companion.store.library import Library
from companion.store.people import People
from companion.store.shelf import Shelved, listing, remove_file
from ui.touch import theme
from ui.touch.games import SHELF
from ui.touch.games.shelf import look
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.controls import Button, Control, Do, icon_button, remove_button
from ui.touch.kit.dialog import Dialog, ListDialog, Pager, Question
from ui.touch.kit.fitting import folded
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, ICON
from ui.touch.kit.screen import Screen
from ui.touch.kit.stage import Stage
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator

_COLUMNS, _PER_PAGE = 5, 20
_RECENT = 60
"""Saved games, from which the order comes."""


class ShelfScreen(Screen):
    palette = look.PALETTE

    def __init__(
        self, go: Navigator, stage: Stage, library: Library, games: SavedGames, people: People
    ) -> None:
        super().__init__()
        self._go, self._stage, self._library = go, stage, library
        self._games, self._people = games, people
        self._shelved: list[Shelved] = []
        self._pager = Pager(lambda _: self._shelved, _PER_PAGE, self.refresh)

    def build(self) -> Element:
        recent, group = [game.game for game in self._games.recent(_RECENT)], len(self._people.group)
        self._shelved = _with_free_table(listing(self._library, recent, group), recent, group)
        tiles = [self._tile(each.rules, group) for each in self._pager.items()]
        tiles += [Element() for _ in range(_PER_PAGE - len(tiles))]
        has_own = any(each.is_own for each in self._shelved)
        bar = title_bar(
            SHELF.title,
            self._go.go_back,
            *self._pager.arrows(),
            icon_button("own games", look.BIN, self._open_own) if has_own else None,
            Button(say("+ Your game"), self._open_maker, fill=look.COLOUR).fitted(),
            colour=look.COLOUR,
        )
        return Column(bar, *grid(tiles, _COLUMNS, gap=6), gap=6)

    def _tile(self, rules: ShelfRules, group: int) -> Element:
        """With a group that fits, the tile starts the game, and its corner opens the set-up."""
        set_up, is_ready = partial(self._go.set_up, rules.id, rules.file), group in rules.players
        corner = _Corner(f"set up {rules.id}", set_up) if is_ready else None
        return _Tile(
            rules, partial(set_up, at_once=is_ready), corner, is_dim=bool(group) and not is_ready
        )

    def _open_maker(self) -> None:
        from ui.touch.games.shelf.maker import Maker

        def set_up(rules: ShelfRules) -> None:
            self._go.set_up(rules.id, rules.file)

        self._stage.open(Maker(self._stage, self._library, set_up))

    def _open_own(self) -> None:
        def remove(rules: ShelfRules) -> None:
            remove_file(self._library, rules.id)
            self._stage.refresh()

        def ask(rules: ShelfRules) -> None:
            text = say(
                "“{name}” will be gone from the shelf. The games played with it are kept.",
                name=rules.title,
            )
            title, yes = say("Remove this game?"), say("Yes, remove")
            dialog.open_over(Question(title, text, yes, partial(remove, rules), look.COLOUR))

        def row(rules: ShelfRules) -> Element:
            name = Label(rules.title, BOLD.font_size(theme.READABLE).left)
            return Row(name, remove_button(f"remove {rules.id}", partial(ask, rules))).sized(
                theme.BAR
            )

        dialog: Dialog = ListDialog(
            say("Your own games"),
            lambda _: [each.rules for each in self._shelved if each.is_own],
            row,
            per_page=6,
            empty=say("None yet."),
        )
        self._stage.open(dialog)


def _with_free_table(files: list[Shelved], recent: list[str], group: int) -> list[Shelved]:
    """It has no file. It comes after the games that fit, unless it was played since them."""
    rules = rules_of(FREE_TABLE)
    assert isinstance(rules, ShelfRules)
    ahead = [each for each in files if not group or group in each.rules.players]
    if FREE_TABLE in recent:
        ahead = [each for each in ahead if each.rules.id in recent[: recent.index(FREE_TABLE)]]
    return [*ahead, Shelved(rules, is_own=False), *files[len(ahead) :]]


class _Tile(Control):
    def __init__(self, rules: ShelfRules, do: Do, corner: Element | None, *, is_dim: bool) -> None:
        super().__init__(rules.id, do, corner)
        self._rules, self._is_dim = rules, is_dim

    def arrange(self, area: Area) -> None:
        super().arrange(area.top(theme.TARGET).right(theme.TARGET))

    def draw(self, area: Area) -> None:
        file, seats = self._rules.game, self._rules.players
        colour = theme.MUTED if self._is_dim else look.COLOURS[file.colour]
        paint.box(area, theme.palette.panel if self._is_dim else look.palette_of(colour).control)
        area = area.inset(8, 4)
        top = area.cut(bottom=36)
        draw_art(top.left(48), look.art_of(file.emblem), colour)
        players = "–".join(map(str, dict.fromkeys((seats[0], seats[-1]))))
        self.write(top.cut(left=54), players, CAPTION.left)
        style = BOLD.font_size(theme.READABLE).inked(theme.MUTED if self._is_dim else theme.INK)
        self.write(area.bottom(36), folded(str(file.name), style, area), style.left)


class _Corner(Control):
    def draw(self, area: Area) -> None:
        self.write(area, look.TUNE, ICON.font_size(theme.LARGE).inked(theme.MUTED))
