"""Le Traqueur on the home and set-up screens."""

from functools import partial

from companion.games import GAMES
from companion.games.le_traqueur.guide import REMINDER
from companion.games.le_traqueur.state import Options, State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi, SetupForm
from ui.touch.games import COVERS
from ui.touch.games.le_traqueur import colours, icons
from ui.touch.games.le_traqueur.board import MazeBoard
from ui.touch.kit.controls import choice
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.seats import SeatButton

_OPPONENTS = {
    "person": (say("A friend"), icons.FRIEND),
    "gentle": (say("Gentle"), icons.GENTLE),
    "strong": (say("Strong"), icons.STRONG),
}


def _options(form: SetupForm[State]) -> Element:
    setup, change = form.setup, form.change
    options: Options = setup.options
    opponents = [
        choice(
            text,
            partial(change, options.but(opponent=name)),
            chosen=name == options.opponent,
            icon=icon,
            style=BOLD.font_size(theme.COMPACT).left,
        )
        for name, (text, icon) in _OPPONENTS.items()
    ]
    starters = [
        SeatButton(
            form.badges[seat],
            partial(change, options.but(first=seat)),
            name="first",
            chosen=seat == options.first,
        )
        for seat in range(len(setup.players))
    ]
    fair = say("Gentle or strong, the companion never looks at your maze. No box is needed.")
    return Panel(
        Heading(caps(say("Opponent"))),
        Row(*opponents).sized(theme.BAR),
        Label(fair, CAPTION.font_size(theme.COMPACT).left),
        Heading(caps(say("Who starts?"))),
        *(starter.sized(theme.TARGET) for starter in starters),
    )


GAME_UI = GameUi(
    rules=GAMES["le-traqueur"],
    colour=colours.ORANGE,
    palette=colours.PALETTE,
    title=COVERS["le-traqueur"].title,
    board=MazeBoard,
    options=_options,
    reminder=lambda setup: REMINDER,
)
