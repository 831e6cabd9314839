"""La guerre nucléaire in words: its rules at a glance, and how to set the table."""

from companion.engine.step import Setup
from companion.games.nuclear_war.state import CARDS_DEALT, State
from companion.i18n import Message, Text, say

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


def lesson(state: State) -> Message:
    if state.uncounted and state.options.private:
        return say(
            "Your population is your life, and nobody else may know it. Add up your small cards, "
            "and type the total out of sight."
        )
    if state.uncounted:
        return say(
            "Your population is your life: the last power with people left wins. Add up your "
            "small cards, and type the total."
        )
    if state.strike:
        return say(
            "The target may stop it with an anti-missile, and then plays next. If not, spin: "
            "the wheel shows the millions lost."
        )
    if state.avengers:
        return say(
            "Wiped out by force, you strike back: pair the carriers and warheads in your hand, "
            "and fire them at anyone."
        )
    if not state.begun:
        return say(
            "Deal 9 cards each. In turn, play every Secret in your hand and draw another. Then "
            "lay the cards for your first two turns."
        )
    if not state.war:
        return say(
            "Propaganda steals people. A carrier, then a warhead next turn, attacks. Tap Play on "
            "your panel only when a card has an effect."
        )
    if state.options.hidden:
        return say(
            "At war, propaganda is void until a power falls. Pay losses in cards, and tap "
            "“Nobody left?” when you have none."
        )
    return say(
        "One attack puts everyone at war. Propaganda is then discarded with no effect, until a "
        "power is wiped out and peace returns."
    )
