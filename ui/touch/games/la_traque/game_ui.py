"""La Traque on the home and set-up screens: factions, the checklist and the rules at a glance."""

from collections.abc import Callable
from functools import partial

from companion.engine.step import Setup
from companion.games import GAMES
from companion.games.la_traque.rounds import ranking, winners
from companion.games.la_traque.state import FACTIONS, Faction, Options, State, dealt
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.game_ui import GameUi
from ui.touch.games.la_traque.board import HuntBoard
from ui.touch.games.la_traque.effects import known_bonuses
from ui.touch.kit.controls import choice, option_checks
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, SYMBOL
from ui.touch.shell import Shell

_SPECIAL = {
    "cccp": say("CCCP: set aside the Collectivisation card and the 5 revolution markers."),
    "tzaar": say("Tzaar: set aside the 6 hunters and the tribunal."),
    "reseau": say("Network: set aside the 6 plots."),
}

_REMINDER = (
    (
        say("A round"),
        say(
            "Take turns of one to three actions, until everyone has passed. Passing is an action, "
            "and is final for the round. Then comes maintenance."
        ),
    ),
    (
        say("Inquiry"),
        say(
            "Send an agent to draw into your Reserve: 4 rumours, 1 funding, or 1 from each pile "
            "beside the slot. Not twice to one zone in the same turn."
        ),
    ),
    (
        say("Hunting"),
        say(
            "Send an agent to a continent. Each later action puts one clue, or one fugitive with "
            "a hunt power, face down under that agent."
        ),
    ),
    (
        say("Capture"),
        say(
            "Show the agent’s cards, and spend them all; any clue can stand for a rumour. Gain the "
            "fugitive’s level on its track, or on any one track for a collaborator. It goes to "
            "your Reserve, and the agent to rest."
        ),
    ),
    (
        say("Fugitives"),
        say(
            "From the next round, use one power only: as clues, as a mission, or in cooperation, "
            "where it stays. A recurring power is an action, once a round."
        ),
    ),
    (
        say("Objectives"),
        say(
            "Pay the influence of its Success or of its Triumph, and apply it at once. Once a "
            "game, Destiny replaces the objectives that you have face up."
        ),
    ),
    (
        say("Ambitions"),
        say(
            "The USA advances by Apollo symbols and the CCCP by each new marker; only a Triumph "
            "offers a choice of two. Tzaar and the Network advance by the level of each capture."
        ),
    ),
    (
        say("The end"),
        say(
            "When someone has 12 points, finish the round. Most points wins, then most influence "
            "left; otherwise the win is shared."
        ),
    ),
)


def _options(shell: Shell, setup: Setup[State], change: Callable[[Options], None]) -> Element:
    options: Options = setup.options
    factions = dealt(len(setup.players), options.factions)

    def give(seat: int, new: Faction) -> None:
        swap = {factions[seat]: new, new: factions[seat]}
        change(options.but(factions=tuple(swap.get(each, each) for each in factions)))

    def row(seat: int) -> Element:
        colour, shape = theme.SEATS[seat]
        buttons = [
            choice(
                text,
                partial(give, seat, faction),
                chosen=faction == factions[seat],
                colour=colour,
                name=f"{faction} {seat}",
                style=BOLD.font_size(16),
            )
            for faction, text in FACTIONS.items()
        ]
        return Row(Label(shape, SYMBOL.inked(colour)).sized(26), *buttons, gap=5).sized(
            theme.TARGET
        )

    return Panel(
        Heading(caps(say("Factions"))),
        *map(row, range(len(factions))),
        Element(),
        *option_checks(
            options,
            {"first_game": say("A first game: one more rumour each")},
            change,
            theme.BLUE,
            columns=1,
        ),
        gap=6,
    )


def _checklist(setup: Setup[State]) -> list[Text]:
    count = len(setup.players)
    factions = dealt(count, setup.options.factions)
    rumours = 3 if setup.options.first_game else 2
    return [
        say("Sort the clues into 3 piles, and shuffle each. Funding and rumours lie face up."),
        say(
            "Shuffle the fugitives by level, and fill the slots marked for {n} players or fewer.",
            n=count,
        ),
        say("Each takes a faction board, 5 agents and a Destiny token. The tracks are kept here."),
        say("Each shuffles their objectives, and turns up 3."),
        *(_SPECIAL[faction] for faction in factions if faction in _SPECIAL),
        *(
            [say("Keep the other factions’ agents at hand: they are the neutral ones.")]
            if count == 2
            else []
        ),
        say(
            "Each draws 1 clue from each of the 3 piles, and {n} rumours; the last player, one "
            "more.",
            n=rumours,
        ),
    ]


def _summary(setup: Setup[State], state: State) -> Text:
    best = ranking(state)[0]
    points = state.players[best].domination
    if state.stage == "over":
        lines = (say("{who} wins with {n} points", who=seat, n=points) for seat in winners(state))
        return " · ".join(line.render(setup.players) for line in lines)
    return say(
        "Round {n} · {who}: Domination {points}", n=state.round, who=best, points=points
    ).render(setup.players)


LA_TRAQUE = GameUi(
    rules=GAMES["la-traque"],
    colour=theme.BLUE,
    icon="⚖",
    title="La Traque",
    board=HuntBoard,
    options=_options,
    checklist=_checklist,
    reminder=_REMINDER,
    summary=_summary,
    complete=lambda shell, options: options.but(bonuses=known_bonuses(shell.store.library)),
)
