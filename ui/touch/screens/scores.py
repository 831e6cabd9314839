"""Wins and best scores, by game and player. Players are renamed here."""

from functools import partial

from companion.engine.rules import check_name
from companion.i18n import Text, say
from companion.store.history import History, Tally
from companion.store.library import Library
from ui.touch import theme
from ui.touch.games import GAME_UIS
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import ListDialog, Pager, Question
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, HEADING, PLAIN, Style
from ui.touch.kit.screen import Screen
from ui.touch.kit.stage import Stage
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator
from ui.touch.screens.setup import rename_player
from ui.touch.screens.tabs import game_tabs


class ScoresScreen(Screen):
    def __init__(
        self, go: Navigator, stage: Stage, history: History, library: Library, game: str
    ) -> None:
        super().__init__()
        self._go, self._stage, self._history, self._library = go, stage, history, library
        self._count(game)

    def build(self) -> Element:
        rows = [self._row(*each) for each in self._pager.items()]
        titles = (
            caps(each) for each in (say("Player"), "", say("Games"), say("Wins"), say("Best"))
        )
        nothing = Label(say("No game has been finished yet."), CAPTION.font_size(theme.LARGE))
        table = Panel(
            *([_columns(HEADING, *titles).fitted(), *rows] if rows else [nothing]),
            gap=4,
            padding=14,
        )
        players = Button(say("Players"), self._open_players).fitted()
        bar = title_bar(
            GAME_UIS[self.game].title,
            self._go.go_back,
            *self._pager.arrows(),
            players,
            colour=GAME_UIS[self.game].colour,
        )
        return Column(bar, Row(*game_tabs(self.game, self._turn_to)).sized(theme.TARGET), table)

    def _count(self, game: str) -> None:
        tallies = self._history.tallies(game).items()
        ranked = sorted(tallies, key=lambda item: (item[0][1], -item[1].won, -(item[1].best or 0)))
        self.game = game
        self._pager: Pager[tuple[tuple[str, str], Tally]] = Pager(lambda _: ranked, 7, self.refresh)

    def _turn_to(self, game: str) -> None:
        self._count(game)
        self._stage.refresh()

    def _row(self, who: tuple[str, str], tally: Tally) -> Element:
        name, level = who
        best = "–" if tally.best is None else say("{n}", n=tally.best)
        cells = (
            name,
            level and GAME_UIS[self.game].level(level),
            str(tally.played),
            str(tally.won),
            best,
        )
        return _columns(PLAIN.font_size(theme.LARGE), *cells).sized(37)

    def _open_players(self) -> None:
        def row(name: str) -> Element:
            rename = Button(say("Rename"), partial(self._ask_name, name), name=f"rename {name}")
            return Row(Label(name, BOLD.font_size(theme.READABLE).left), rename.fitted()).sized(
                theme.TARGET
            )

        def names(_: int) -> list[str]:
            return sorted(self._history.players(), key=str.casefold)

        self._stage.open(
            ListDialog(
                say("Players"), names, row, per_page=6, empty=say("No game has been saved yet.")
            )
        )

    def _ask_name(self, old: str) -> None:
        self._stage.open(Keyboard(say("New name"), old, partial(self._confirm, old), theme.GREEN))

    def _confirm(self, old: str, new: str) -> None:
        check_name(new)
        text = say("“{old}” becomes “{new}” in every game.", old=old, new=new)
        if new in self._history.players():
            text = say(
                "“{new}” already plays. Their scores will be counted together, for good.", new=new
            )
        if new != old:
            rename = partial(self._rename, old, new)
            self._stage.open(
                Question(say("Rename this player?"), text, say("Yes, rename"), rename, theme.GREEN)
            )

    def _rename(self, old: str, new: str) -> None:
        rename_player(self._history, self._library, old, new)
        self._turn_to(self.game)


def _columns(style: Style, name: Text, level: Text, *numbers: Text) -> Element:
    figures = (
        Label(each, style.right).sized(width)
        for each, width in zip(numbers, (80, 96, 140), strict=True)
    )
    return Row(
        Label(name, style.left),
        Label(level, CAPTION.font_size(theme.BODY).left).sized(190),
        *figures,
    )
