"""Completing an objective. Its values are on the card: the player gives them, once if named."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.games.la_traque.actions import Objective
from companion.games.la_traque.plays import RESULTS
from companion.games.la_traque.state import INFLUENCES, MARKERS
from companion.words import Text, say
from ui.touch import theme
from ui.touch.games.la_traque.capture import CaptureDialog
from ui.touch.games.la_traque.common import WIDE, Hunt, counter
from ui.touch.kit.controls import Button, Check, choice, primary, remove_button
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Heading, caps
from ui.touch.kit.layout import Element, Part, Row
from ui.touch.kit.lettering import BOLD, PLAIN

_VALUES = range(21)


def ask_objective(board: Hunt) -> None:
    seat = board.state.turn
    known = board.shell.store.library.shelf(_shelf(board, seat), Objective)
    board.open(_Remembered(board, seat) if known else _Form(board, seat, Objective()))


def _shelf(board: Hunt, seat: int) -> str:
    return f"la-traque-objectives-{board.state.players[seat].faction}"


class _Remembered(ListDialog[tuple[str, Objective]]):
    def __init__(self, board: Hunt, seat: int) -> None:
        self._board, self._seat = board, seat
        self._library, self._shelf = board.shell.store.library, _shelf(board, seat)
        super().__init__(say("Objective"), lambda _: self._known(), self._objective, per_page=5)

    def rows(self) -> Sequence[Part]:
        other = Button(say("Another objective…"), self.then_close(partial(self._fill, Objective())))
        return [*super().rows(), other.sized(theme.BAR)]

    def _known(self) -> list[tuple[str, Objective]]:
        return sorted(
            self._library.shelf(self._shelf, Objective).items(), key=lambda item: item[0].casefold()
        )

    def _objective(self, item: tuple[str, Objective]) -> Element:
        key, card = item
        title = say("{name} ({result})", name=card.name or "", result=RESULTS[card.outcome])
        pick = Button(title, self.then_close(partial(self._fill, card)), name=key, style=BOLD.left)
        return Row(pick, remove_button(f"forget {key}", partial(self._forget, key))).sized(
            theme.BAR
        )

    def _fill(self, card: Objective) -> None:
        self._board.open(_Form(self._board, self._seat, card))

    def _forget(self, key: str) -> None:
        self._library.forget(self._shelf, key)
        self.refresh()


class _Form(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, board: Hunt, seat: int, card: Objective) -> None:
        super().__init__(say("Objective"))
        self._board, self._seat = board, seat
        self.card = card

    def title_row(self) -> Sequence[Part]:
        results = [
            choice(
                text, partial(self._set, "outcome", result), chosen=result == self.card.outcome
            ).sized(150)
            for result, text in RESULTS.items()
        ]
        return [*super().title_row(), *results]

    def rows(self) -> Sequence[Part]:
        board, card = self._board, self.card
        player = board.state.players[self._seat]
        costs = [
            self._counter(track, say("{track} (has {n})", track=label, n=getattr(player, track)))
            for track, label in INFLUENCES.items()
        ]
        captures = partial(self._set, "captures", not card.captures)
        rewards = Row(
            self._counter("points", say("Domination")),
            self._counter("apollo", say("Apollo symbols"))
            if player.faction == "usa"
            else Element(),
            Check(say("It grants a capture"), captures, on=card.captures, colour=board.colour),
            gap=24,
        )
        name = Button(card.name or say("Remember it as…"), self._ask_name, name="name", style=PLAIN)
        return [
            Heading(caps(say("Cost"))),
            Row(*costs, gap=24).sized(74),
            Heading(caps(say("Reward"))),
            rewards.sized(74),
            self._markers().sized(theme.TARGET) if player.faction == "cccp" else None,
            Row(name, primary(say("Complete it"), self._complete, board.colour)).sized(theme.BAR),
        ]

    def _counter(self, field: str, label: Text) -> Element:
        return counter(field, label, getattr(self.card, field), _VALUES, partial(self._set, field))

    def _markers(self) -> Element:
        held = self._board.state.players[self._seat].markers
        buttons = [
            choice(
                text,
                partial(self._set, "marker", None if marker == self.card.marker else marker),
                chosen=marker == self.card.marker,
                name=f"marker {marker}",
                note=say("already held") if marker in held else "",
            )
            for marker, text in MARKERS.items()
        ]
        return Row(*buttons)

    def _set(self, field: str, value: object) -> None:
        self.change(card=replace(self.card, **{field: value}))

    def _ask_name(self) -> None:
        named = Keyboard(
            say("Name of the objective"),
            self.card.name or "",
            lambda name: self._set("name", name or None),
            self._board.colour,
            longest=28,
        )
        self._board.open(named, self._seat)

    def _complete(self) -> None:
        board, card = self._board, self.card
        board.play(replace(card, seat=self._seat))
        if card.name:
            board.shell.store.library.remember(
                _shelf(board, self._seat), f"{card.name} {card.outcome}", card
            )
        self.close()
        if card.captures:
            board.open(CaptureDialog(board, self._seat, granted=True), self._seat)
