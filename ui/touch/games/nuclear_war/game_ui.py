"""La guerre nucléaire on the home and set-up screens: its switches, checklist and rules."""

from collections.abc import Callable

from companion.engine.step import Setup
from companion.games import GAMES
from companion.games.nuclear_war.state import CARDS_DEALT, Options, State
from companion.games.nuclear_war.turns import ending
from companion.i18n import Text, say, say_n
from companion.spinner_file import fallout_in_use
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi
from ui.touch.games.nuclear_war.board import WarBoard
from ui.touch.kit.controls import option_checks
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Element, Panel
from ui.touch.kit.lettering import CAPTION
from ui.touch.shell import Shell

_SWITCHES = {
    "hidden": (
        say("Hidden populations"),
        say("No totals: players pay in cards, and say when they are out."),
    ),
    "chain_reaction": (
        say("Chain reaction"),
        say("100 megatons on the stockpile sector: everyone loses."),
    ),
    "backfire": (say("Booster backfire"), say("A missile that misfires hits its owner.")),
}

_REMINDER = (
    (
        say("A turn"),
        say(
            "Draw a card, lay a third one face down, and turn up the oldest. A Secret or Top "
            "Secret is played and replaced as soon as it is drawn."
        ),
    ),
    (
        say("Attack"),
        say(
            "A carrier, then on the next turn a warhead that it can carry, must attack. Name the "
            "target and spin. Any other carrier or warhead is discarded."
        ),
    ),
    (
        say("Interception"),
        say(
            "Before the spin, the target may play an anti-missile that matches, and draws another "
            "card. The next turn is theirs, and play goes on from there."
        ),
    ),
    (
        say("War"),
        say(
            "Any attack puts everyone at war, and propaganda is then void. Peace returns when a "
            "player is eliminated, and everyone may change their face-down cards."
        ),
    ),
    (
        say("Bomber"),
        say(
            "A B-70 drops 50 megatons in all, a warhead each turn, on any targets. It is lost if "
            "it is intercepted or out of fuel, or if the next card is no warhead that fits."
        ),
    ),
    (
        say("Deterrent force"),
        say("On your turn you may show up to two cards. They remain part of your hand."),
    ),
    (
        say("Final retaliation"),
        say(
            "If a weapon or a secret wipes you out, show your nine cards and fire all that you "
            "can, at anyone. Propaganda gives no such right."
        ),
    ),
    (
        say("Victory"),
        say(
            "Be the last with at least a million, once every retaliation is over. There may be no "
            "winner."
        ),
    ),
)


def _options(shell: Shell, setup: Setup[State], change: Callable[[Options], None]) -> Element:
    rows = [
        part
        for name, (label, meaning) in _SWITCHES.items()
        for part in (
            *option_checks(setup.options, {name: label}, change, theme.YELLOW, columns=1),
            Label(meaning, CAPTION.left),
        )
    ]
    return Panel(Heading(caps(say("Optional rules"))), *rows, gap=4)


def _with_spinner(shell: Shell, options: Options) -> Options:
    return options.but(fallout=fallout_in_use(shell.paths.spinner))


def _checklist(setup: Setup[State]) -> list[Text]:
    return [
        say(
            "Deal {n} population cards each. The rest are the bank.",
            n=CARDS_DEALT[len(setup.players)],
        ),
        say("{name} deals 9 cards each, and plays first.", name=setup.players[0]),
        say("In turn, everyone plays and replaces their Secret and Top Secret cards."),
        say("Everyone lays two cards face down, in the order they will be played."),
    ]


def _summary(setup: Setup[State], state: State) -> Text:
    if state.over:
        return ending(state).render(setup.players)
    left = say_n("{n} power left", "{n} powers left", len(state.alive))
    turn = say("{who} to play", who=state.actor).render(setup.players)
    times = say("At war") if state.war else say("At peace")
    return f"{times} · {left} · {turn}"


NUCLEAR_WAR = GameUi(
    rules=GAMES["nuclear-war"],
    colour=theme.YELLOW,
    icon="☢",
    title="La guerre nucléaire",
    board=WarBoard,
    options=_options,
    checklist=_checklist,
    reminder=_REMINDER,
    summary=_summary,
    complete=_with_spinner,
)
