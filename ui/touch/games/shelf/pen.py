"""Where the keypad writes on a sheet, what has been typed there, and where it goes next."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.actions import Next
from companion.games.shelf.actions import Enter, Entered, Writing
from companion.games.shelf.asks import Ask, amendment, answer, asks_in, is_scored
from companion.games.shelf.entries import sealed
from companion.games.shelf.fields import as_number
from companion.games.shelf.game_file import GameFile
from companion.games.shelf.sheet import dice_offers
from companion.games.shelf.state import State
from companion.i18n import Refusal, say
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.shelf.keypad import sum_with_key, total_of
from ui.touch.kit.layout import Element


class Spot(NamedTuple):
    line: int | None
    seat: int | None
    name: str


def spot_of(ask: Ask) -> Spot:
    return Spot(ask.line, ask.seat, ask.name)


class Pen:
    """It rests on the cell that was tapped, or else on the next one that waits for a value."""

    def __init__(self, game: LiveGame[State], file: GameFile) -> None:
        self._game, self._file = game, file
        self.typed = ""
        self.ask: Ask | None = None
        self.asks: Sequence[Ask] = ()
        """Those of the line that it is on."""
        self.echoes: list[Element] = []
        """What shows the typing. A key draws nothing else again."""
        self._tapped: Spot | None = None
        self._written: Spot | None = None
        self._uncovered: Spot | None = None
        self._draft: dict[str, Entered] = {}
        """A turn is played whole, so its first answers wait here."""
        self._line = self._open_line()

    # Where it is

    def follow(self) -> None:
        """The game has moved. What is being typed survives an entry from a phone."""
        line, self._line = self._line, self._open_line()
        is_on_old_line = self._tapped is not None and self._tapped.line is not None
        if not self._game.moment.played or (line != self._line and not is_on_old_line):
            self.lift()
            self._written, self._draft = None, {}

    def settle(self, open_asks: Sequence[Ask]) -> None:
        """Before each drawing."""
        state, tapped = self._game.state, self._tapped
        self.echoes = []
        if tapped and (tapped.line is not None or self._file.kind == "boxes"):
            self.asks = self.asks_at(tapped.line, tapped.seat)
        else:
            self.asks = asks_in(self._file, state, draft=self._draft) if self._draft else open_asks
        self.ask = next((ask for ask in self.asks if spot_of(ask) == tapped), None)
        if tapped and not self.ask:
            self.lift()
            self.settle(open_asks)
        elif not self.ask and self.asks and self._file.kind != "boxes":
            written = (ask for ask in self.asks if spot_of(ask) == self._written)
            self.ask = self._waiting_after(self._written) or next(written, self.asks[0])

    def asks_at(self, line: int | None, seat: int | None) -> list[Ask]:
        state = self._game.state
        if line is not None and line >= len(state.lines):
            return []
        if self._file.kind == "boxes" and seat is not None:
            return asks_in(self._file, state, column=state.column_of(seat))
        return asks_in(self._file, state, line)

    def go_to(self, ask: Ask) -> None:
        """What was typed elsewhere is written first."""
        if self.ask and spot_of(ask) != spot_of(self.ask):
            if total_of(self.typed) is not None:
                self.write(self.value, may_close=False)
            self.lift()
        self._tapped = spot_of(ask)
        self._game.stage.refresh()

    def lift(self) -> None:
        self.typed, self._tapped, self._uncovered = "", None, None

    @property
    def next_ask(self) -> Ask | None:
        """What it will ask for after this."""
        here = spot_of(self.ask) if self.ask else None
        return None if self.is_changing else self._waiting_after(here, without=here)

    @property
    def is_changing(self) -> bool:
        return self.ask is not None and is_scored(self._file, self.ask)

    @property
    def is_secret(self) -> bool:
        ask = self.ask
        return bool(ask and ask.line is None and ask.name in sealed(self._game.state))

    @property
    def is_covered(self) -> bool:
        return self.is_secret and self._uncovered is None

    def uncover(self) -> None:
        self._tapped = self._uncovered = spot_of(self.ask) if self.ask else None
        self._game.stage.refresh()

    # Writing

    def type(self, key: str) -> None:
        if not self.ask:
            raise Refusal(say("Tap a cell first."))
        self.typed, self._tapped = sum_with_key(self.typed, key), spot_of(self.ask)
        for echo in self.echoes:
            echo.redraw()

    @property
    def value(self) -> Entered:
        """What was typed, or what an empty cell would take. None if it must be given."""
        ask, total = self.ask, total_of(self.typed)
        if ask is None or total is not None:
            return total
        if ask.is_filled:
            return ask.value
        if self._game.state.roll and (rolled := dice_offers(self._file, self._game.state)):
            return rolled.get(ask.name, ask.value)
        may_be_skipped = ask.seat is not None and ask.field.kind in ("number", "yes-no")
        return ask.value if may_be_skipped or not ask.is_due else None

    def confirm(self) -> None:
        """The coloured button."""
        ask = self.ask
        assert ask
        if total_of(self.typed) is None and ask.is_filled:
            self._leave(ask)
        elif self.value is None:
            raise Refusal(say("Still to enter: {what}", what=ask.field.label))
        else:
            self.write(self.value, may_close=True)

    def write(self, value: Entered, *, may_close: bool) -> None:
        """A refusal leaves what was typed."""
        ask, game = self.ask, self._game
        assert ask
        if value is not None:
            as_number(ask.field, value, game.state.players)
        if self.is_changing or game.state.open.kind != "turn" or self._file.kind == "boxes":
            self.write_at(ask, value, may_close=may_close)
        else:
            draft = self._draft | {ask.name: value}
            if may_close and not self._waiting(asks_in(self._file, game.state, draft=draft)):
                game.play(Enter(draft, seat=ask.seat))
                draft = {}
            self._draft = draft
        self._move_on_from(ask)

    def write_at(self, ask: Ask, value: Entered, *, may_close: bool = False) -> None:
        game = self._game
        if game.moment.view.over:
            game.play(amendment(ask, value, game.table.entries()))
            return
        action = answer(self._file, ask, {ask.name: value})
        if may_close and self._completes_a_round(action):
            action = answer(self._file, ask, {ask.name: value}, closes=True)
        game.play(action)

    def _leave(self, ask: Ask) -> None:
        if not (self.is_changing or self.next_ask):
            self._game.play(Enter(self._draft, seat=ask.seat) if self._draft else Next())
        self._move_on_from(ask)

    def _move_on_from(self, ask: Ask) -> None:
        """A step that is on its way to the disk will draw the sheet when it arrives."""
        game = self._game
        self._written = self._written if self.is_changing else spot_of(ask)
        self.lift()
        if game.table.latest is game.moment.step:
            game.stage.refresh()
        else:
            self.settle(self.asks)  # A key that comes before a slow disk goes to the next cell.

    def _completes_a_round(self, action: Writing) -> bool:
        """An answer may call for another field, so it is tried."""
        if self.is_changing or self.next_ask or self._file.kind == "boxes":
            return False
        return not self._waiting(asks_in(self._file, self._game.table.preview(action).state))

    # Moving on

    def _waiting(self, asks: Sequence[Ask]) -> list[Ask]:
        """A field with a default is passed over, unless it is all that a player has to enter."""
        own = [ask for ask in asks if ask.seat is not None]
        walks_all = self._file.kind == "categories" or all(a.field.default is not None for a in own)
        return [
            ask
            for ask in asks
            if ask.is_due or (walks_all and ask.seat is not None and not ask.is_filled)
        ]

    def _waiting_after(self, spot: Spot | None, without: Spot | None = None) -> Ask | None:
        """Bids come first, from the player after the dealer. The round's own fields come last."""
        state, spots = self._game.state, list(map(spot_of, self.asks))
        waiting = [ask for ask in self._waiting(self.asks) if spot_of(ask) != without]
        bids = [ask for ask in waiting if ask.field.first]
        if bids and spot is None and self._file.dealer != "none":
            opener = state.column_of(state.after(state.turn, self._file.deal_way))
            bids = [ask for ask in bids if ask.seat == opener] or bids
        start = spots.index(spot) + 1 if spot in spots else 0
        return min(
            bids or [ask for ask in waiting if ask.seat is not None] or waiting,
            key=lambda ask: (spots.index(spot_of(ask)) - start) % len(spots),
            default=None,
        )

    def _open_line(self) -> tuple[object, ...]:
        state = self._game.state
        return len(state.lines), state.open.kind, state.turns
