"""The step whose touch is timed in each game: the one that its players take most often."""

USUAL_STEP = {
    "traque": "hide",
    "la-traque": "next",
    "gang": "next",
    "nuclear-war": "next",
    "le-traqueur": "move",
    "free-table": "next",
    "skyjo": "enter",
    "tarot": "next",
    "7-wonders": "enter",
    "molkky": "enter",
    "commander": "next",
}
