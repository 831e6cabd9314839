"""The rules of Le Gang at a glance."""

from companion.i18n import say

REMINDER = (
    (
        say("Victory"),
        say(
            "Hold 20 bricks, and 2 more than anyone else, when heists and raids are over. "
            "A brick is a million bucks. Loot that is not home does not count."
        ),
    ),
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
            "move for 1 point a square. Three more minutes cost 100,000 to each rival."
        ),
    ),
    (
        say("Places"),
        say(
            "One gang to a street square, unless agreed. One pawn to a hotel, or pay its holder "
            "300,000 for the turn; an attacker who fails there must leave. Cafés are for all."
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
