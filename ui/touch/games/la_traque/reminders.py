"""What the table must do by hand: the opening hands, maintenance, and a threshold's reward."""

from collections.abc import Sequence
from functools import partial

from companion.games.la_traque.rounds import opening_hand, rounds_at_large
from companion.games.la_traque.state import State
from companion.i18n import Message, say
from ui.touch import theme
from ui.touch.games.la_traque.common import Hunt
from ui.touch.games.la_traque.effects import BonusDialog
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog, Pager
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, PLAIN


def opening_hands(board: Hunt) -> Element:
    state = board.state
    hands = [
        say(
            "{who}: 1 clue from each of the 3 piles, and {n} rumours",
            who=seat,
            n=opening_hand(state, seat) - 3,
        )
        for seat in range(len(state.players))
    ]
    return _steps(board, say("{who} plays first. Draw your hands:", who=state.first), hands, [])


def maintenance(board: Hunt) -> Element:
    state = board.state
    steps = [
        say("Keep at most 2 cards in hand. Clues go under their pile, fugitives in the box."),
        say("Take your Reserve into your hand."),
        say("Recall agents from inquiries and from rest. Hunting agents stay."),
        say("Refill the fugitives, and your objectives to 3.")
        if len(state.players) > 2
        else say("Neutral agents first (below), then refill fugitives and objectives."),
        say("Straighten the cards that were used."),
        say("Pass the first-player token to {who}.", who=state.first),
    ]
    return _steps(board, say("Maintenance"), steps, _neutral_agents(state))


def _neutral_agents(state: State) -> list[Message]:
    if len(state.players) > 2:
        return []
    return [
        say(
            "Before refilling, put a neutral agent on each fugitive. One with more agents than its "
            "level leaves: levels 1, 2 and 3 last {rounds} rounds.",
            rounds=tuple(map(rounds_at_large, (1, 2, 3))),
        ),
        say(
            "“Gros titres de la presse” does not stop that. “La cache des rats”, “Procès de "
            "Nuremberg” and “Green card” clear the neutral agents."
        ),
    ]


def _steps(board: Hunt, title: Message, steps: list[Message], notes: list[Message]) -> Element:
    number = BOLD.font_size(theme.LARGE).inked(board.colour)
    lines = [
        Row(Label(str(n), number).sized(32), Label(board.spell(step), PLAIN.font_size(21).left))
        for n, step in enumerate(steps, 1)
    ]
    return Panel(
        Label(board.spell(title), BOLD.font_size(26).left).sized(38),
        *lines,
        *(Label(note, PLAIN.font_size(16).inked(theme.AMBER).left).sized(42) for note in notes),
        outline=board.colour,
        padding=16,
        gap=2,
    )


class Prompts(Dialog):
    breadth = 740

    def __init__(self, board: Hunt, before: State, seat: int) -> None:
        super().__init__(board.names[seat])
        self._board, self._seat = board, seat
        prompts = board.state.prompts
        self._pager = Pager(lambda _: prompts, 4, self.refresh)
        self._action = board.moment.step.action
        was, now = before.players[seat], board.state.players[seat]
        self._lane = next((lane for lane in now.lanes if now.reach(lane) > was.reach(lane)), None)

    def title_row(self) -> Sequence[Child]:
        return [*super().title_row(), *self._pager.arrows()]

    def rows(self) -> Sequence[Child]:
        board, seat = self._board, self._seat
        lines = [
            Label(board.spell(line), BOLD.font_size(24).left).sized(64)
            for line in self._pager.items()
        ]
        bonus = BonusDialog(board, seat, self._lane) if self._lane else None
        if self._action["do"] == "trial":
            bonus = BonusDialog(board, seat, "trial", self._action["level"])
        enter = bonus and Button(
            say("Enter a board bonus"), self.then_close(partial(board.open, bonus, seat))
        )
        return [*lines, Row(enter, primary(say("OK"), self.close, board.colour)).sized(theme.BAR)]
