"""The rules of Le Traqueur at a glance."""

from companion.i18n import say

REMINDER = (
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
