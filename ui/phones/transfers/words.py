"""The words of the page of files, which come with its list."""

from companion.i18n import say

WORDS = {
    "title": say("Files"),
    "back": say("Back to the table"),
    "download": say("From the device"),
    "upload": say("To the device"),
    "backup": say("Backup"),
    "record": say("A game’s record"),
    "deck": say("Deck"),
    "game-file": say("Game file"),
    "report": say("Report on the device"),
    "photos": say("Photos of cards"),
    "save": say("Download"),
    "choose": say("Choose…"),
    "card": say("The card’s name"),
    "send": say("Send"),
    "cancel": say("Cancel"),
    "asking": say("Allow it on the touchscreen, then keep this page open."),
    "sending": say("Sending… Keep this page open."),
    "downloading": say("It is downloading."),
    "done": say("Done"),
    "unreachable": say("The device cannot be reached."),
}
