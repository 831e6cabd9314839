"""La guerre nucléaire in words: its rules at a glance, and how to set the table."""

from companion.engine.step import Setup
from companion.games.nuclear_war.state import CARDS_DEALT, State
from companion.i18n import Text, say

REMINDER = (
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


def checklist(setup: Setup[State]) -> list[Text]:
    return [
        say(
            "Deal {n} population cards each. The rest are the bank.",
            n=CARDS_DEALT[len(setup.players)],
        ),
        say("{name} deals 9 cards each, and plays first.", name=setup.players[0]),
        say("In turn, everyone plays and replaces their Secret and Top Secret cards."),
        say("Everyone lays two cards face down, in the order they will be played."),
    ]
