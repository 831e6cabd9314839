"""The rules of Traqué at a glance."""

from companion.i18n import say

REMINDER = (
    (
        say("Your turn"),
        say(
            "Draw a card into the row, or hide: clear the row for 1 Time. Each card you discard "
            "pays one of its symbols towards activating another. Activate as many as you can."
        ),
    ),
    (
        say("Time"),
        say(
            "Hiding, each combat roll, reloading, a Recover card and giving a card cost 1 each. "
            "Drawing, tokens and a card’s reroll are free. At 0 Time or 0 Health, you lose."
        ),
    ),
    (
        say("Locations"),
        say(
            "A Door or Corridor draws one Location per symbol, two at most. With two, play one and "
            "discard the other, but never the Roof. It is card 13, 14 or 15."
        ),
    ),
    (
        say("Test"),
        say(
            "One die must show 5 or more; dice are never added. Roll two at Health 4 to 6, and one "
            "below. A Recover token adds 2 to a die after any roll."
        ),
    ),
    (
        say("Ambush"),
        say(
            "Two Terrorist cards in the row, or one with two Noise: clear the row and fight. The "
            "stronger card has more terrorists or, if tied, the higher sum of targets."
        ),
    ),
    (
        say("Fight"),
        say(
            "Each round, spend dice from one weapon: one die per terrorist, at or above its "
            "target. Anyone left standing costs 1 Health, or a hostage if the card shows one."
        ),
    ),
    (
        say("Grenades, bare hands"),
        say(
            "A grenade rolls a d8 and takes targets whose sum is at most the roll. Bare hands "
            "roll one d6, and flip the pistol until it is reloaded."
        ),
    ),
    (
        say("Searching"),
        say(
            "When a card sends you looking through the deck, turn cards one by one, stop at the "
            "first that fits, and shuffle the others back. Event fights leave the row alone."
        ),
    ),
    (
        say("Victory"),
        say(
            "Hit Lars three times on the Roof. Score 2 per point of Health, 1 per unit of Time, 3 "
            "per hostage face up and 1 per hostage face down."
        ),
    ),
    (
        say("Two players"),
        say(
            "Turns alternate and Time is shared. From round two, either may fight. Whoever drew a "
            "card has the last word on it. If one falls, both lose."
        ),
    ),
    (
        say("Shared row"),
        say(
            "After drawing, you may use it and move one card there. Its cards count in both rows, "
            "Noise included. Hiding or an ambush clears it with your own row."
        ),
    ),
)
