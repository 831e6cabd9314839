"""What an action leaves to be done with the cards on the table."""

from collections.abc import Iterator

from companion.engine.actions import Action
from companion.games.traque import actions
from companion.games.traque.state import Chore, Fight, State
from companion.i18n import Message, say, say_n

_WORDS: dict[Chore, Message] = {
    "clear-row": say("Discard the whole row."),
    "clear-rows": say("Discard your row and the shared row."),
    "one-location": say("Draw a Location, and do what it says."),
    "two-locations": say("Draw two Locations: play one, discard the other, but never the Roof."),
    "keep-card": say("Put the card in your inventory, face up."),
    "pass-card": say("Hand the card to your partner."),
    "turn-hostage": say("Turn the hostage’s card face down."),
    "lose-hostage": say("A hostage dies: remove a face-up one."),
    "lose-used-hostage": say("A hostage dies: remove a face-down one."),
    "hostage-back": say("Take the hostage’s card back."),
    "discard-weapon": say("Discard the empty weapon."),
    "discard-grenade": say("Discard the grenade."),
    "hands-up": say("Flip the pistol to Bare hands."),
    "pistol-up": say("Flip Bare hands back to the pistol."),
}
_OF_THE_ROLL = ("discard-weapon", "discard-grenade", "hands-up")


def instructions(state: State) -> tuple[Message, ...]:
    chores = tuple(_WORDS[chore] for chore in state.chores)
    if state.over:
        return ()
    if state.beaten is None:
        return chores
    one_draw = () if state.solo else (say("No other draw this turn."),)
    return (*chores, *_spoils(state.beaten), *one_draw)


def chores(before: State, after: State, action: Action | None) -> tuple[Chore, ...]:
    """A correction by hand is no `action`."""
    return (*_asked(before, after, action), *_losses(before, after, action))


def _asked(before: State, after: State, action: Action | None) -> Iterator[Chore]:
    match action:
        case actions.Hide() | actions.StartFight(enemy="card"):
            yield "clear-row" if after.solo else "clear-rows"
        case actions.Advance():
            yield "one-location" if after.location == before.location + 1 else "two-locations"
        case actions.Arm() | actions.Gain(item="hostage" | "grenade"):
            yield "keep-card"
        case actions.Give():
            yield "pass-card"
        case actions.Use(item="hostage"):
            yield "turn-hostage"
        case actions.Use(item="grenade"):
            yield "discard-grenade"
        case actions.Attack(means="grenade") | actions.ReportRound(means="grenade"):
            yield "discard-grenade"
        case actions.Boost() | actions.Accept() | actions.Reroll() if before.waiting:
            yield from (chore for chore in before.chores if chore in _OF_THE_ROLL)


def _losses(before: State, after: State, action: Action | None) -> Iterator[Chore]:
    """What has left an inventory, or turned over, without the player saying so."""
    if isinstance(action, actions.Give | actions.Use | actions.Gain):
        return
    for old, new in zip(before.heroes, after.heroes, strict=True):
        if len(new.weapons) < len(old.weapons):
            yield "discard-weapon"
        if new.bare_handed != old.bare_handed:
            yield "hands-up" if new.bare_handed else "pistol-up"
        if action is None:
            continue
        if new.hostages < old.hostages:
            yield "lose-hostage"
        elif new.used_hostages < old.used_hostages:
            yield "lose-used-hostage"
        elif new.hostages + new.used_hostages > old.hostages + old.used_hostages:
            yield "hostage-back"


def _spoils(fight: Fight) -> tuple[Message, ...]:
    if fight.enemy != "card":
        return (say("No loot: this terrorist had no card."),)
    draw = say_n("Loot: draw {n} card.", "Loot: draw {n} cards.", len(fight.targets))
    return draw, say("Keep one Item, Weapon or Hostage; the rest go mid-deck.")
