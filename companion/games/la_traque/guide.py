"""La Traque in words: its rules at a glance, and how to set the table."""

from companion.engine.step import Setup
from companion.games.la_traque.rounds import opening_rumours
from companion.games.la_traque.state import State, dealt
from companion.i18n import Message, Text, say

_SPECIAL = {
    "cccp": say("CCCP: set aside the Collectivisation card and the 5 revolution markers."),
    "tzaar": say("Tzaar: set aside the 6 hunters and the tribunal."),
    "reseau": say("Network: set aside the 6 plots."),
}


REMINDER = (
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


def lesson(state: State) -> Message | None:
    """The first reminder of a game stays up until something is reported, so it teaches the turn."""
    if state.stage == "choosing":
        return say(
            "Capture fugitives to gain influence, and spend it on objectives to score. "
            "Twelve points end the game. First, draw lots or pick who starts."
        )
    if state.last_round:
        return say(
            "Play on until everyone has passed. Most points then wins, and a tie goes to the most "
            "influence left."
        )
    if state.stage == "maintenance":
        return say(
            "Between rounds, tidy the table as shown below: tap there for the details. "
            "What was in your Reserve can now be played."
        )
    if state.stage == "dealing":
        return say(
            "In turn, take 1 to 3 actions: send an agent to inquire or hunt, slip it a clue, "
            "capture… Report only captures and objectives here."
        )
    if state.by_seat:
        return say(
            "Spend influence on objectives. Tap a number to change it, or your ambition for "
            "Destiny and powers. When all have passed, end the round."
        )
    return say(
        "Spend influence on objectives. Hand over after your turn, or pass to sit out the round: "
        "it ends when everyone has passed."
    )


def checklist(setup: Setup[State]) -> list[Text]:
    count = len(setup.players)
    factions = dealt(count, setup.options.factions)
    rumours = opening_rumours(first_game=setup.options.first_game)
    return [
        say("Sort the clues into 3 piles, and shuffle each. Funding and rumours lie face up."),
        say(
            "Shuffle the fugitives by level, and fill the slots marked for {n} players or fewer.",
            n=count,
        ),
        say(
            "Each takes a faction board, 5 agents and a Destiny token, shuffles their objectives "
            "and turns up 3. The tracks are kept here."
        ),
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
