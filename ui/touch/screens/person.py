"""One person: their games, wins and bests, by faction or leader, and against whom."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.i18n import Text, dotted, joined, say, say_n
from companion.people import Person
from companion.scores import Result, Rivalry, Tally, rivalries, showings, tallies
from companion.store.history import History
from companion.store.people import People
from ui.touch import theme
from ui.touch.games import game_ui_of
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Button, choice, icon_button
from ui.touch.kit.dialog import ListDialog, Pager, Question
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD, PLAIN
from ui.touch.kit.screen import Screen
from ui.touch.kit.seats import SeatButton, seat_heading
from ui.touch.kit.stage import Stage
from ui.touch.navigator import Navigator
from ui.touch.screens.person_form import PersonForm
from ui.touch.screens.score_table import person_button, score_row, score_table, tally_row
from ui.touch.theme import Icon

_TABS = {
    "games": say("By game"),
    "roles": say("By faction or leader"),
    "rivals": say("Against whom"),
}


class PersonScreen(Screen):
    def __init__(
        self, go: Navigator, stage: Stage, history: History, people: People, person: Person
    ) -> None:
        super().__init__()
        self._go, self._stage, self._history, self._people = go, stage, history, people
        self._person, self._tab = person, self.watch("games")
        self._rows: list[Callable[[], Element]] = []
        self._pager = Pager(lambda _: self._rows, 6, self.refresh)

    def build(self) -> Element:
        self._person = person = self._people.current(self._person)
        results = self._history.results()
        own = list(showings(results, person))
        titles = self._fill(results)
        table = score_table(
            titles, [row() for row in self._pager.items()], say("Nothing to count yet.")
        )
        tabs = (
            choice(text, self._tab.setter(tab), chosen=tab == self._tab.value)
            for tab, text in _TABS.items()
        )
        wins = say_n("{n} win", "{n} wins", sum(each.won for each in own))
        totals = joined([say_n("{n} game", "{n} games", len(own)), wins])
        form = PersonForm(
            self._stage, self._people, person, lambda: self._people.group, self._merging
        )
        bar = Row(
            icon_button("back", Icon.BACK, self._go.go_back),
            Element(seat_heading(Badge.of(person), size=theme.TITLE)),
            Label(totals, PLAIN.font_size(theme.READABLE)).fitted(),
            icon_button("edit", Icon.EDIT, partial(self._stage.open, form)),
            gap=12,
        )
        return Column(
            bar.sized(theme.TARGET + 4),
            Row(*tabs, *self._pager.arrows()).sized(theme.TARGET),
            table,
        )

    def _fill(self, results: Sequence[Result]) -> Sequence[Text]:
        """Makes the rows of the present tab, and returns their titles."""
        own, counts = list(showings(results, self._person)), (say("Games"), say("Wins"))
        if self._tab.value == "rivals":
            self._rows = [partial(self._rival, each) for each in rivalries(results, self._person)]
            return say("Player"), *counts, say("Losses")
        if self._tab.value == "roles":
            counted = tallies(
                (each for each in own if each.role), lambda each: (each.result.game, each.role)
            )
        else:
            counted = tallies(own, lambda each: (each.result.game, each.result.standing.level))
        self._rows = [partial(self._game, tally) for tally in counted]
        return say("Game"), *counts, say("Best")

    def _game(self, tally: Tally) -> Element:
        result = tally.latest.result
        game_ui, level = game_ui_of(result.game, result.rules.file), result.standing.level
        detail = tally.latest.role if self._tab.value == "roles" else level and game_ui.level(level)
        style = BOLD.font_size(theme.READABLE).inked(game_ui.colour).left
        return tally_row(Label(dotted(game_ui.title, detail), style), tally)

    def _rival(self, rivalry: Rivalry) -> Element:
        numbers = rivalry.plays, rivalry.wins, rivalry.losses
        return score_row(person_button(self._go, rivalry.rival), list(map(str, numbers)))

    def _merging(self, form: PersonForm) -> list[Element]:
        others = [each for each in self._history.everyone() if each.id != self._person.id]

        def row(other: Person) -> Element:
            ask = partial(self._confirm_merge, other)
            return SeatButton(Badge.of(other), ask, name=f"merge {other.id}").sized(theme.TARGET)

        title = say("{name} is really…", name=self._person.name)
        choose = ListDialog(title, lambda _: others, row, per_page=7, empty=say("None yet."))
        merge = Button(say("The same person as another…"), partial(form.open_over, choose))
        return [merge.sized(theme.BAR)]

    def _confirm_merge(self, other: Person) -> None:
        self._history.check_never_met(self._person, other)

        def merge() -> None:
            self._people.merge(self._person, into=other)
            self._stage.close_dialogs()
            self.refresh()

        text = say(
            "The games of “{old}” become those of “{new}”, for good.",
            old=self._person.name,
            new=other.name,
        )
        self._stage.open(
            Question(say("Merge these two?"), text, say("Yes, merge them"), merge, theme.GREEN)
        )
