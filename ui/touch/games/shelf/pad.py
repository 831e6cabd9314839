"""Beside the sheet: the keypad, or a button for each answer when there are few."""

from functools import partial

from companion.games.shelf.actions import Entered
from companion.games.shelf.asks import Ask
from companion.games.shelf.game_file import NOBODY, GameFile
from companion.games.shelf.state import State
from companion.i18n import Text, dotted, number_text, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.shelf import look
from ui.touch.games.shelf.keypad import GAP, keypad, total_of
from ui.touch.games.shelf.pen import Pen, spot_of
from ui.touch.kit.area import Area
from ui.touch.kit.controls import Check, Control, choice
from ui.touch.kit.fitting import fits, folded
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, grid
from ui.touch.kit.lettering import BOLD, CAPTION, ICON
from ui.touch.kit.seats import SeatButton

_MOST_BUTTONS = 15
_TITLE = 38


def pad_width(file: GameFile, columns: int) -> float:
    """The keys give way to the players, down to the least that a finger can hit."""
    columns += file.kind == "categories" or not file.player
    return 236 if columns <= 4 else 196 if columns == 5 else 164


def ticked_field(file: GameFile, pen: Pen) -> Ask | None:
    """A round whose one field names a player is quicker with a key that says “this one”."""
    common = [ask for ask in pen.asks if ask.seat is None]
    is_alone = len(common) == 1 < len(pen.asks) and common[0].field.kind == "player"
    return common[0] if is_alone and file.kind == "rounds" and not file.teams else None


def is_typed(file: GameFile, ask: Ask) -> bool:
    """The keypad stays put down a sheet of categories, whatever their bounds."""
    field = ask.field
    is_wide = (field.most - field.least) // field.step >= _MOST_BUTTONS
    return field.kind == "number" and (is_wide or file.kind == "categories")


def pad(game: LiveGame[State], file: GameFile, pen: Pen) -> Element:
    ask = pen.ask
    if ask and pen.is_covered:
        return _cover(game, pen, ask)
    if ask is None or is_typed(file, ask):
        keys = keypad(pen.type, _tick(game, file, pen))
    else:
        keys = _answers(game, file, pen, ask)
    return Column(_Title(game, pen).sized(_TITLE), keys, gap=GAP)


def _tick(game: LiveGame[State], file: GameFile, pen: Pen) -> Element | None:
    field, seat = ticked_field(file, pen), pen.ask.seat if pen.ask else None
    if field is None or seat is None:
        return None
    on = field.value == seat
    tick = partial(pen.write_at, field, None if on else seat)
    check = Check(field.field.label, tick, on=on, colour=game.colour)
    check.name = check.meaning = f"tick {field.name}"
    return check


def _answers(game: LiveGame[State], file: GameFile, pen: Pen, ask: Ask) -> Element:
    field = ask.field
    may_close = game.state.open.kind == "turn" or ask is ticked_field(file, pen)
    chosen = None if ask.is_due or ask.is_sealed else ask.value

    def button(value: Entered, text: Text, size: float = theme.READABLE) -> Control:
        do, name = partial(pen.write, value, may_close=may_close), str(value).lower()
        if field.kind == "player" and isinstance(value, int) and value != NOBODY:
            made: Control = SeatButton(game.badges[value], do, name="pick", chosen=value == chosen)
        else:
            style = BOLD.font_size(size)
            made = choice(
                text, do, chosen=value == chosen, colour=game.colour, name=name, style=style
            )
        made.meaning = made.name, spot_of(ask)  # A double tap must not answer for the next.
        return made

    match field.kind:
        case "number":
            buttons = [button(value, number_text(value), theme.KEY) for value in field.allowed]
            columns = 1 if len(buttons) <= 3 else 2 if len(buttons) <= 8 else 3
            return Column(*grid(buttons, columns, gap=GAP), gap=GAP)
        case "choice":
            buttons = [button(word, label) for word, label in field.choices.items()]
        case "yes-no":
            buttons = [button(True, say("Yes")), button(False, say("No"))]
        case "player":
            buttons = [button(seat, "") for seat in range(game.state.players)]
    return Column(*grid(buttons, 1 if len(buttons) <= 6 else 2, gap=GAP), gap=GAP)


def _cover(game: LiveGame[State], pen: Pen, ask: Ask) -> Element:
    badge = game.badges[ask.seat or 0]
    words = Panel(
        Label(look.HIDDEN, ICON.font_size(64).inked(badge.colour)),
        Label(badge.name, BOLD.font_size(theme.TITLE).inked(badge.colour)).sized(theme.TILE),
        Label(say("Tap when the others have looked away."), CAPTION.font_size(theme.READABLE)),
        outline=badge.colour,
    )
    return Control("cover", pen.uncover, words)


class _Title(Element):
    """What is asked for, and then the sum as it is typed."""

    def __init__(self, game: LiveGame[State], pen: Pen) -> None:
        super().__init__()
        self._pen, ask = pen, pen.ask
        self._label = str(ask.field.label if ask else say("Tap a cell"))
        self._whose = (
            game.names[ask.seat]
            if ask and ask.seat is not None and not game.state.terms.teams
            else ""
        )
        self._colour = game.colour if not ask or ask.seat is None else game.badges[ask.seat].colour
        pen.echoes.append(self)

    def draw(self, area: Area) -> None:
        typed, style = self._pen.typed, BOLD.font_size(theme.READABLE)
        if not typed:
            in_full = str(dotted(self._whose, self._label))
            title = in_full if fits(in_full, style, area) else folded(self._label, style, area)
            self.write(area, title, style.inked(self._colour))
            return
        total = total_of(typed)
        text = typed if total is None or typed == str(total) else f"{typed} = {total}"
        while not fits(text, style, area):
            text = f"…{text[2:]}"
        self.write(area, text.replace("-", "−"), style.font_size(theme.KEY))
