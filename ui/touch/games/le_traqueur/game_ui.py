"""Le Traqueur on the home and set-up screens."""

from collections.abc import Callable
from functools import partial

from companion.engine.step import Setup
from companion.games import GAMES
from companion.games.le_traqueur.rules import Options, State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi
from ui.touch.games.le_traqueur.board import MazeBoard
from ui.touch.kit.controls import choice
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import CAPTION
from ui.touch.kit.seats import SeatButton
from ui.touch.shell import Shell

_OPPONENTS = {"person": say("A friend"), "gentle": say("Gentle"), "strong": say("Strong")}

_REMINDER = (
    (
        say("The mazes"),
        say(
            "Each hides a fugitive on any square, behind up to 30 barriers. Some way must lead to "
            "it from an open entrance, on the left of column 1."
        ),
    ),
    (
        say("Searching the maze"),
        say(
            "Enter by column 1, then step to a neighbouring square, never diagonally. Go on until "
            "a barrier stops you: it is marked, and your turn ends."
        ),
    ),
    (
        say("Going back"),
        say(
            "It is free: tap any square that you know the way to. To try another entrance, leave "
            "from column 1, which ends your turn."
        ),
    ),
    (say("Victory"), say("The first to step on the other’s fugitive wins at once.")),
)


def _options(shell: Shell, setup: Setup[State], change: Callable[[Options], None]) -> Element:
    options: Options = setup.options
    opponents = [
        choice(text, partial(change, options.but(opponent=name)), chosen=name == options.opponent)
        for name, text in _OPPONENTS.items()
    ]
    starters = [
        SeatButton(
            seat,
            name,
            partial(change, options.but(first=seat)),
            name="first",
            chosen=seat == options.first,
        )
        for seat, name in enumerate(setup.players)
    ]
    fair = say("Gentle or strong, the companion never looks at your maze. No box is needed.")
    return Panel(
        Heading(caps(say("Opponent"))),
        Row(*opponents).sized(theme.BAR),
        Label(fair, CAPTION.font_size(16).left),
        Heading(caps(say("Who starts?"))),
        *(starter.sized(theme.TARGET) for starter in starters),
    )


def _summary(setup: Setup[State], state: State) -> Text:
    if state.winner is not None:
        return say("{who} wins", who=state.winner).render(setup.players)
    if state.builder is not None:
        return say("Building the mazes")
    return say("{who} to play", who=state.turn).render(setup.players)


LE_TRAQUEUR = GameUi(
    rules=GAMES["le-traqueur"],
    colour=theme.GREEN,
    icon="▦",
    title="Le Traqueur",
    board=MazeBoard,
    options=_options,
    checklist=lambda setup: [],
    reminder=_REMINDER,
    summary=_summary,
    computer=lambda options: None if options.opponent == "person" else say("Companion"),
    caption=say("1–2 players, no box needed"),
)
