"""Wins and best scores in one game, by player or by faction."""

from collections.abc import Iterator

from companion.i18n import say
from companion.scores import Tally, showings, tallies
from companion.store.history import History
from ui.touch import theme
from ui.touch.games import game_ui_of
from ui.touch.kit.controls import Button, choice
from ui.touch.kit.dialog import ListDialog, Pager
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD
from ui.touch.kit.screen import Screen
from ui.touch.kit.stage import Stage
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator
from ui.touch.screens.score_table import person_button, score_table, tally_row
from ui.touch.screens.tabs import GameTabs, PlayedGame


class ScoresScreen(Screen):
    def __init__(self, go: Navigator, stage: Stage, history: History, game: str) -> None:
        super().__init__()
        self._go, self._stage, self._history = go, stage, history
        self._by_role = False
        self._tabs = GameTabs(game, self._played, self._turned)
        self._tallies: list[Tally] = []
        self._pager = Pager(lambda _: self._tallies, 6, self.refresh)

    def build(self) -> Element:
        results = self._history.results(self._tabs.game)
        if self._by_role:
            self._tallies = tallies(
                (each for each in showings(results) if each.role), lambda each: each.role
            )
        else:
            counted = tallies(
                showings(results), lambda each: (each.person.id, each.result.standing.level)
            )
            self._tallies = sorted(counted, key=lambda tally: tally.latest.result.standing.level)
        first = say("Faction or leader") if self._by_role else say("Player")
        table = score_table(
            (first, say("Games"), say("Wins"), say("Best")),
            list(map(self._row, self._pager.items())),
            say("No game has been finished yet."),
        )
        roles = choice(say("Factions"), self._toggle_roles, chosen=self._by_role).fitted()
        bar = title_bar(
            say("Scores"),
            self._go.go_back,
            *self._pager.arrows(),
            roles if any(result.roles for result in results) else None,
            Button(say("Evening"), self._go.open_evening).fitted(),
            Button(say("Players"), self._open_players).fitted(),
            colour=self._tabs.colour,
        )
        return Column(
            bar, Row(*self._tabs.tabs()).sized(theme.TARGET), self._tabs.choices() or table
        )

    def _row(self, tally: Tally) -> Element:
        if self._by_role:
            return tally_row(Label(tally.latest.role, BOLD.font_size(theme.LARGE).left), tally)
        result, level = tally.latest.result, tally.latest.result.standing.level
        note = level and game_ui_of(result.game, result.rules.file).level(level)
        return tally_row(person_button(self._go, tally.latest.person, note), tally)

    def _played(self) -> Iterator[PlayedGame]:
        return ((result.game, result.rules.file) for result in self._history.results())

    def _turned(self) -> None:
        self._by_role, self._pager.page = False, 0
        self.refresh()

    def _toggle_roles(self) -> None:
        self._by_role, self._pager.page = not self._by_role, 0
        self.refresh()

    def _open_players(self) -> None:
        everyone = self._history.everyone()
        self._stage.open(
            ListDialog(
                say("Players"),
                lambda _: everyone,
                lambda person: person_button(self._go, person).sized(theme.TARGET),
                per_page=7,
                empty=say("No game has been saved yet."),
            )
        )
