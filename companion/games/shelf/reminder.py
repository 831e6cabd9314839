"""The free table at a glance."""

from companion.i18n import say

REMINDER = (
    (
        say("Counters"),
        say(
            "Tap a number to move it. Reaching a winning value wins at once. A losing value puts "
            "that player out, and the last one left wins. A shared counter wins or loses for "
            "everyone."
        ),
    ),
    (
        say("Sand timer"),
        say(
            "It is turned over at each turn, or each player has a bank of time for the whole "
            "game. At zero it sounds, and the table decides."
        ),
    ),
    (say("The end"), say("If no counter decides, end the game from the menu and say who has won.")),
)
