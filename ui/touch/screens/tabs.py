"""A tab for each of the five games, and one behind which are those played from the shelf."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeAlias

from companion.games import FREE_TABLE
from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.games import COVERS, SHELF, game_ui_of
from ui.touch.kit.controls import Button, Do, choice
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, grid
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.theme import Colour

if TYPE_CHECKING:
    from ui.touch.frame.game_ui import GameUi

PlayedGame: TypeAlias = tuple[str, str | None]
"""A game's id, and its file."""

_COLUMNS, _MOST_CHOICES = 5, 30


class GameTabs:
    def __init__(
        self, game: str | None, played: Callable[[], Iterable[PlayedGame]], turned: Do
    ) -> None:
        """`played` gives the latest first."""
        self.game, self._played, self._turned = game, played, turned
        self._is_choosing = False

    @property
    def colour(self) -> Colour:
        game_ui = game_ui_of(self.game) if self.game in COVERS else self._from_the_shelf
        return game_ui.colour if game_ui else theme.INK

    def is_on(self, game: str | None) -> bool:
        return game == self.game and not self._is_choosing

    def turn_to(self, game: str | None) -> None:
        self.game, self._is_choosing = game, False
        self._turned()

    def tabs(self) -> list[Element]:
        def tab(name: str, title: Text, do: Do, *, chosen: bool) -> Element:
            colour = self.colour if chosen and not self._is_choosing else theme.INK
            return choice(
                title,
                do,
                chosen=chosen,
                colour=colour,
                name=name,
                style=BOLD.font_size(theme.COMPACT),
            )

        shelved = None if self._is_choosing else self._from_the_shelf
        return [
            *(
                tab(game, cover.title, partial(self.turn_to, game), chosen=self.is_on(game))
                for game, cover in COVERS.items()
            ),
            tab(
                "shelf",
                shelved.title if shelved else SHELF.title,
                self._choose,
                chosen=self._is_choosing or bool(shelved),
            ),
        ]

    def choices(self) -> Element | None:
        """What fills the screen once the shelf's tab is tapped."""
        if not self._is_choosing:
            return None
        buttons = [
            Button(
                each.title, partial(self.turn_to, game), name=game, style=BOLD.inked(each.colour)
            )
            for game, each in list(self._shelf.items())[:_MOST_CHOICES]
        ]
        if not buttons:
            return Label(say("None yet."), CAPTION.font_size(theme.LARGE))
        return Column(*grid(buttons, _COLUMNS, theme.TARGET + 2, gap=6), gap=6)

    @property
    def _from_the_shelf(self) -> "GameUi[Any] | None":
        return self._shelf.get(self.game) if self.game and self.game not in COVERS else None

    @cached_property
    def _shelf(self) -> "dict[str, GameUi[Any]]":
        found: dict[str, GameUi[Any]] = {}
        for game, file in self._played():
            if game not in found and (file or game == FREE_TABLE):
                with suppress(Refusal):  # A file from a later version hides no other.
                    found[game] = game_ui_of(game, file)
        return found

    def _choose(self) -> None:
        self._is_choosing = True
        self._turned()
