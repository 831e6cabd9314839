"""The last evening at a glance: who won each game, and who won the most."""

from collections.abc import Sequence

from companion.i18n import dotted, say, say_n
from companion.people import MOST_SEATS, spoken_names, tidy
from companion.scores import Result, showings, tallies
from companion.store.history import History
from ui.touch import theme
from ui.touch.frame.podium import who_won
from ui.touch.games import game_ui_of
from ui.touch.kit.art import Art
from ui.touch.kit.badge import badges_of
from ui.touch.kit.dialog import Pager
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.screen import Screen
from ui.touch.kit.seats import seat_heading
from ui.touch.kit.title_bar import title_bar
from ui.touch.navigator import Navigator
from ui.touch.screens.describing import length


class EveningScreen(Screen):
    def __init__(self, go: Navigator, history: History) -> None:
        super().__init__()
        self._go, self._history = go, history
        self._results: list[Result] = []
        self._pager = Pager(lambda _: self._results, 6, self.refresh)

    def build(self) -> Element:
        self._results = results = self._history.evening()
        seconds = sum(self._history.duration(result.id) for result in results)
        totals = dotted(
            say_n("{n} game", "{n} games", len(results)), length(seconds) if seconds else None
        )
        remark = Label(totals, PLAIN.font_size(theme.READABLE)).fitted()
        bar = title_bar(say("The evening"), self._go.go_back, remark, *self._pager.arrows())
        if not results:
            return Column(
                bar, Label(say("No game has been finished yet."), CAPTION.font_size(theme.LARGE))
            )
        games = Panel(*map(_winners, self._pager.items()), Element(), gap=6)
        finished = [result for result in results if result.standing.over]
        return Column(bar, Row(games.weighted(1.2), _ranking(finished) if finished else None))


def _winners(result: Result) -> Element:
    game_ui = game_ui_of(result.game, result.rules.file)
    names = [tidy(spoken_names(result.people)[seat]) for seat in result.standing.winners]
    large = BOLD.font_size(theme.LARGE).left
    words = Column(
        Label(game_ui.title, CAPTION.inked(game_ui.colour).left).fitted(),
        Label(who_won(names), large)
        if result.standing.over
        else Label(say("In progress"), large.inked(theme.MUTED)),
        gap=0,
    )
    return Row(Art(game_ui.emblem, game_ui.colour).sized(theme.BAR), words, gap=12).sized(theme.BAR)


def _ranking(results: Sequence[Result]) -> Element:
    ranked = tallies(showings(results), lambda each: each.person.id)[:MOST_SEATS]
    badges = badges_of([tally.latest.person for tally in ranked])
    lines = (
        seat_heading(
            badge, say("{n} of {all}", n=tally.wins, all=tally.plays), theme.READABLE
        ).sized(32)
        for badge, tally in zip(badges, ranked, strict=True)
    )
    return Panel(Heading(caps(say("Wins"))), *lines, Element(), gap=3)
