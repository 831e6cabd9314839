"""Le Gang in words: its rules at a glance, and how to set the table."""

from typing import TypeAlias

from companion.engine.step import Setup
from companion.games.gang.leaders import NAMES, POWERS, dealt
from companion.games.gang.state import State
from companion.i18n import Message, Text, say

Topic: TypeAlias = tuple[Message, Message]

_AT_ONCE = say(
    "Be the first to hold 20 bricks, and 2 more than anyone else. "
    "A brick is a million bucks. Loot that is not home does not count."
)
_AFTER_RAIDS = say(
    "Hold 20 bricks, and 2 more than anyone else, when heists and raids are over. "
    "A brick is a million bucks. Loot that is not home does not count."
)
_OPTIONAL: dict[str, Topic] = {
    "van": (
        say("Postal van"),
        say(
            "The first player moves it by 2 dice, and may not attack. A pawn that it passes may "
            "use a Sten; one that it stops on, a Colt too. Carry home 0.2 bricks a pip of 2 dice."
        ),
    ),
    "roulette": (
        say("Russian roulette"),
        say("If both agree, two men roll a die in turn, the proposer first. The first 1 dies."),
    ),
    "series": (
        say("Traction series"),
        say("Tractions played together give 6 points, then 7, then 8, and so on."),
    ),
}
OPTION_NAMES: dict[str, Text] = {
    **{option: title for option, (title, _) in _OPTIONAL.items()},
    "powers": say("Leaders’ powers"),
}
_ALWAYS: tuple[Topic, ...] = (
    (
        say("Schemes"),
        say(
            "Six minutes, for gangs in a café. Anything may be agreed, by telephone too, but "
            "cards and money pass only within one café. Then keep 4 Super Tricks at most."
        ),
    ),
    (
        say("Alliances"),
        say(
            "They are written and signed. Once the action that breaks one is over, the betrayed "
            "gang may replace two of the traitor’s pawns with its own."
        ),
    ),
    (
        say("Movement"),
        say(
            "Three minutes and 12 points each. Recruit first, for 4 points or a brick a man, then "
            "move for 1 point a square. Three more minutes cost 0.1 bricks to each rival."
        ),
    ),
    (
        say("Places"),
        say(
            "One gang to a street square, unless agreed. One pawn to a hotel, or pay its holder "
            "0.3 bricks for the turn; an attacker who fails there must leave. Cafés are for all."
        ),
    ),
    (
        say("Fights"),
        say(
            "The attacker fires first, one card a man. Each bullet takes a Dodge or a man, and "
            "who dodges may shoot back. No trading, but between the rounds of a heist."
        ),
    ),
    (
        say("Heists"),
        say(
            "Three pawns in a bank take a brick each. Every gang secretly orders flight or fire, "
            "and may bargain between rounds. Getting home takes a Traction for every 4 men."
        ),
    ),
    (
        say("Raids"),
        say(
            "Three pawns in a rival’s base fight everyone who is there. If they win, the victim "
            "pays a brick for each attacker who went in."
        ),
    ),
    (
        say("Cards"),
        say(
            "Choose a Trick for each pawn in a hotel, and a Super Trick for every 3 pawns in one "
            "café. An empty pile owes you nothing."
        ),
    ),
    (
        say("Tricks"),
        say(
            "A Traction gives 6 points, or a getaway. A Colt fires one bullet, even out of turn. "
            "A Dodge stops one bullet."
        ),
    ),
    (
        say("Super Tricks"),
        say(
            "A Sten has 5 bullets for one man and one turn. Coup de force drops 3 pawns from the "
            "base on any street, before recruiting. Implantation shields your hotels or cafés for "
            "the turn."
        ),
    ),
)


def reminder(setup: Setup[State]) -> list[Topic]:
    """The rules at a glance, with the optional ones and the powers that are in play."""
    options, names = setup.options, setup.players
    leaders = dealt(len(names), options.leaders) if options.powers else ()
    return [
        (say("Victory"), _AT_ONCE if options.wins_at_once else _AFTER_RAIDS),
        *_ALWAYS,
        *(topic for option, topic in _OPTIONAL.items() if getattr(options, option)),
        *(
            (say("{what}", what=NAMES[leader]), POWERS[leader].given(who=name))
            for leader, name in zip(leaders, names, strict=False)
        ),
    ]


def checklist(setup: Setup[State]) -> list[Text]:
    closed = {
        4: say(
            "Naudy and Fefeu do not play: close the 2 hotels nearest each of their bases, with "
            "spare pawns."
        ),
        5: say("Naudy does not play: close the 2 hotels nearest his base, with spare pawns."),
    }
    items = [
        say("Everyone sits at their leader’s base, with 20 pawns beside the board."),
        closed.get(len(setup.players)),
        say("Stack the Trick and Super Trick cards on the board."),
        say("Everyone secretly chooses 3 Trick cards and 1 Super Trick."),
        say("The banknotes stay in the box: everyone has 0.5 bricks here."),
        say("Put the van in the car park.") if setup.options.van else None,
        say("Pierrot le Fou keeps a Sten face up, outside the limit of 4.")
        if setup.options.powers
        else None,
    ]
    return [item for item in items if item]
