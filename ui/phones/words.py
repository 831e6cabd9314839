"""The page's own words. It asks for them by these names, and fills in their values."""

from companion.i18n import Language, say

WORDS = {
    # The way in
    "typeCode": say("Scan the QR code on the touchscreen, or type the code that is beside it."),
    "join": say("Join"),
    "whoAreYou": say("Who are you?"),
    "taken": say("taken"),
    "noSeats": say("The names will appear here once the players are chosen on the touchscreen."),
    "justWatch": say("Just watch"),
    "allowIt": say("Another phone has this seat. If it is yours, allow it on the touchscreen."),
    # The frame
    "watching": say("Watching"),
    "noGame": say("Waiting for a game"),
    "seatKept": say("Your seat will follow you into the next game."),
    "willShow": say("The next game will appear here."),
    "reconnecting": say("Looking for the table…"),
    "menu": say("Menu"),
    "back": say("Go back"),
    "close": say("Close"),
    "takeSeat": say("Take a seat"),
    "leaveSeat": say("Give up my seat"),
    "tv": say("Show the TV page"),
    "files": say("Files"),
    # The table
    "yourTurn": say("Your turn"),
    "awaited": say("Over to you"),
    "onlyYou": say("only you can see this"),
    "players": say("Players"),
    "counters": say("Other counters"),
    "paused": say("paused"),
    "timeUp": say("time is up"),
    "log": say("Log"),
    "nobodyWins": say("Nobody wins"),
    "bgStats": say("Log it in BG Stats"),
    # Forms
    "ok": say("OK"),
    "change": say("Change"),
    "erase": say("Erase"),
    "next": say("Next line"),
    "remove": say("Take back {what}"),
    "count": say("{chosen} of {most}"),
    "range": say("from {least} to {most}"),
    # Le Traqueur
    "yourMaze": say("Your maze"),
    "search": say("The search"),
    "fugitive": say("Fugitive"),
    "barriers": say("Barriers {placed}/{most}"),
    "clear": say("Clear"),
    "tapFugitive": say("Tap the fugitive’s square."),
    "drawBarriers": say("Tap or draw between the squares."),
    "noWay": say("No way leads from an entrance to the fugitive."),
    "allPlaced": say("All {n} barriers are placed. Tap one to take it back."),
}


def words(language: Language) -> dict[str, str]:
    return {name: message.render(language=language) for name, message in WORDS.items()}
