"""Traqué on a page: what it says to one player, and what each carries."""

from companion.engine.situation import Prompt
from companion.games.traque.state import State
from companion.i18n import Text, dotted, say, say_n


def prompt(state: State, seat: int) -> Prompt:
    if state.over:
        return Prompt()
    acts = seat == state.active
    if state.waiting and acts:
        return Prompt(say("Change the roll, or keep it"), is_awaited=True)
    if fight := state.fight:
        standing = dotted(*(f"{target}+" for target in fight.standing))
        title = say("Still standing") if acts else say("{who} is fighting", who=fight.fighter)
        return Prompt(title, standing, is_awaited=acts)
    return Prompt(say("Your turn"), is_awaited=True) if acts and state.names_who_acts else Prompt()


def remark(state: State, seat: int) -> Text:
    hero = state.heroes[seat]
    weapons = (say("{card}: {effect}", card=w.label, effect=w.ammunition) for w in hero.weapons)
    counted = (
        say_n("{n} Recover token", "{n} Recover tokens", hero.recovers),
        say_n("{n} key", "{n} keys", hero.keys),
        say_n("{n} grenade", "{n} grenades", hero.grenades),
        say_n("{n} hostage", "{n} hostages", hero.hostages),
    )
    return dotted(*weapons, *(each for each in counted if each.values["n"]))
