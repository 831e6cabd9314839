"""Traqué in words: its rules at a glance, its options, and how to set the table."""

from companion.engine.step import Setup
from companion.games.traque.state import Options, State, opening
from companion.i18n import Text, say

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
            "At 0 Health or 0 Time you lose. Ruling: if the last unit of Time kills Lars, you win."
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
            "One draw a turn, and Time is shared. From round two, either may fight. Whoever drew "
            "a card has the last word on it. If one falls, both lose."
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


EASIER: dict[str, Text] = {
    "recover_token": say("1 Recover token"),
    "two_test_dice": say("Always 2 test dice"),
    "first_aid_kit": say("First-aid Kit"),
    "smoke_bomb": say("Smoke Bomb"),
}


HARDER: dict[str, Text] = {
    "low_health": say("Start at Health 4"),
    "short_time": say("Start at Time 17"),
}


PARTNERS = {"pratt": "Sgt. Pratt", "oneil": "Agent O’Neil"}


def checklist(setup: Setup[State]) -> list[Text]:
    options: Options = setup.options
    start = opening(len(setup.players), options)
    hero = start.heroes[0]
    extras = [
        str(EASIER[name]) for name in EASIER if name != "two_test_dice" and getattr(options, name)
    ]
    pistol = say(
        "Pistol card. Its 4 d6 and {n} Ammo tokens are counted on screen.",
        n=hero.weapons[0].reloads,
    )
    partner = say(
        "Player 2 takes the same pistol and the {name} card. Remove {name} from the Traqué deck.",
        name=PARTNERS[options.partner],
    )
    items: list[Text | None] = [
        say(
            "The screen replaces the player board: Health {health}, Time {time}.",
            health=hero.health,
            time=start.time,
        ),
        pistol,
        None if start.solo else partner,
        say("Chocolates card, beside the pistol.")
        if start.solo
        else say("Chocolates card, for both."),
        say("Also take: {extras}.", extras=", ".join(extras)) if extras else None,
        say("Shuffle the Traqué deck."),
        say(
            "Location deck: 14 random cards. Shuffle two of them with the Roof, and put those "
            "three underneath."
        ),
    ]
    return [item for item in items if item]


def level_name(level: str) -> Text:
    difficulty, *duo = level.split()
    names = {
        "normal": say("Normal"),
        "easier": say("Easier"),
        "harder": say("Harder"),
        "mixed": say("Mixed"),
    }
    return say("{level}, two players", level=names[difficulty]) if duo else names[difficulty]
