"""During a fight: the targets on the left; on the right the next round, or the roll that waits."""

from dataclasses import replace
from functools import partial

from companion.chance import throw
from companion.games.traque import combat, dice, rolls
from companion.games.traque.actions import Attack, Reload, ReportRound, Use
from companion.games.traque.state import Fight, Means, Roll
from companion.i18n import Refusal, Text, say, say_n
from ui.touch import theme
from ui.touch.games.traque.base import Aim, Base, percent
from ui.touch.games.traque.encounter import CardEffect
from ui.touch.games.traque.inventory import inventory_dialog
from ui.touch.games.traque.plan import Plan, plan_round
from ui.touch.games.traque.roll import boost_button, reroll_button, rolled_dice
from ui.touch.games.traque.targets import Target, standing_places
from ui.touch.kit.controls import Button, Do, choice
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, HEADING

_COMPACT = BOLD.font_size(16)


def fight_panels(board: Base, fight: Fight) -> Element:
    waiting = board.state.waiting
    plan = plan_round(board, fight)
    right = _waiting_panel(board, waiting) if waiting else _round_panel(board, fight, plan)
    return Row(_targets_panel(board, fight), right.weighted(1.42))


def next_round(board: Base, fight: Fight) -> tuple[Text, Do]:
    plan = plan_round(board, fight)
    if not plan.most:
        text = say("Reload, and lose") if board.state.time == 1 else say("Reload (−1 Time)")
        return text, board.plays(Reload(plan.slot))
    if board.habits.real_dice:
        rolled = say_n("{n} die", "{n} dice", plan.dice)
        hits = combat.count_hits(len(board.aim.hits))
        return say("{first}, {second}", first=rolled, second=hits), partial(_report, board, fight)
    verbs = {
        "weapon": say_n("Fire {n} die", "Fire {n} dice", plan.dice),
        "grenade": say("Throw the grenade"),
        "hands": say("Strike"),
    }
    return verbs[plan.means], lambda: board.play(
        Attack(throw(plan.dice, plan.sides), plan.means, plan.slot)
    )


def _report(board: Base, fight: Fight) -> None:
    plan = plan_round(board, fight)
    hits = tuple(fight.targets[place] for place in sorted(board.aim.hits))
    board.play(ReportRound(hits, max(1, plan.dice), plan.means, plan.slot))


def _targets_panel(board: Base, fight: Fight) -> Element:
    enemy = say("Lars") if fight.enemy == "lars" else say("Fight")
    title = caps(say("{enemy} · round {n}", enemy=enemy, n=fight.round))
    wound = combat.at_stake(board.state) == "health"
    stake = say("Risk: 1 Health") if wound else say("Risk: a hostage")
    roll = board.state.roll
    toggle = partial(board.toggle, "real_dice")
    real_dice = choice(say("Real dice"), toggle, chosen=board.habits.real_dice, style=_COMPACT)
    third = reroll_button(board) if roll and not roll.waiting else real_dice
    if board.habits.real_dice and board.hero.recovers:
        third = Button(
            say("Recover"), board.plays(Use("recover")), note=say("−1 token"), style=_COMPACT
        )
    buttons = Row(
        Button(say("Card effect"), lambda: board.open(CardEffect(board, fight)), style=_COMPACT),
        Button(say("Inventory"), lambda: board.open(inventory_dialog(board)), style=_COMPACT),
        third,
        gap=6,
    )
    return Panel(
        Heading(title, stake, HEADING.inked(board.colour)),
        _targets(board, fight),
        _below_targets(board).sized(30),
        buttons.sized(theme.TARGET),
        outline=board.colour,
        gap=6,
    )


def _targets(board: Base, fight: Fight) -> Element:
    standing = standing_places(fight)
    marked = board.aim.hits
    if waiting := board.state.waiting:
        marked = set(standing) - set(standing_places(combat.without(fight, dice.victims(waiting))))

    def tap(place: int) -> None:
        if not board.habits.real_dice or board.state.waiting or place not in standing:
            return
        if not plan_round(board, fight).most:
            raise Refusal(say("Empty: reload, or fight another way."))
        board.take_aim(replace(board.aim, hits=board.aim.hits ^ {place}))
        if board.aim.hits == set(standing):
            _report(board, fight)

    def token(place: int, value: int) -> Element:
        if place not in standing:
            return Target(place, value, partial(tap, place), "down")
        tapped = place in marked
        return Target(place, value, partial(tap, place), "tapped" if tapped else "standing")

    return Row(*(token(place, value) for place, value in enumerate(fight.targets)), gap=4)


def _below_targets(board: Base) -> Element:
    roll = board.state.roll
    if roll and not roll.waiting:
        faces = " · ".join(map(str, dice.values(roll)))
        return Label(say("Last roll: {dice}", dice=faces), CAPTION.font_size(17))
    if board.habits.real_dice:
        return Label(say("Choose the dice, roll, tap what you hit."), CAPTION)
    if board.aim.means == "grenade":
        return Label(say("The d8 fells targets that add up to it."), CAPTION)
    return Label(say("One die per target, 1 Time per round."), CAPTION)


def _round_panel(board: Base, fight: Fight, plan: Plan) -> Element:
    title = caps(say("{weapon} · d{sides}", weapon=str(plan.label), sides=plan.sides))
    weapon = plan.weapon if plan.means == "weapon" else None
    reloads = say_n("{n} reload", "{n} reloads", weapon.reloads) if weapon else ""
    return Panel(
        Heading(title, reloads),
        _counts(board, fight, plan),
        Label(_explanation(board, fight, plan), CAPTION).sized(20),
        _means(board, plan).sized(theme.TARGET),
        gap=6,
    )


def _counts(board: Base, fight: Fight, plan: Plan) -> Element:
    if not plan.most:
        return Label(say("Empty: reload, or fight another way."), BOLD)

    def button(count: int) -> Element:
        return choice(
            percent(plan.odds(fight, count)),
            partial(board.take_aim, replace(board.aim, dice=count)),
            chosen=count == plan.dice,
            name=f"{count} dice",
            note=say_n("{n} die", "{n} dice", count),
            style=BOLD.font_size(30 if plan.most <= 4 else 18),
        )

    return Row(*map(button, range(1, plan.most + 1)), gap=6 if plan.most < 7 else 3)


def _explanation(board: Base, fight: Fight, plan: Plan) -> Text:
    hero = board.hero
    if plan.means == "hands" and any(each.is_pistol and each.loaded for each in hero.weapons):
        return say("This would flip the pistol: its loaded dice are lost.")
    if not plan.most:
        return say("Reloading costs 1 Time, and no Health.")
    if plan.weapon and plan.weapon.can_reload and not plan.odds(fight, plan.most):
        return say("This cannot win the round. Reload first?")
    if hero.recovers:
        odds = percent(plan.odds(fight, plan.dice, hero.recovers))
        return say("Chance to win the round. With Recover: {odds}", odds=odds)
    return say("Chance to win the round")


def _means(board: Base, plan: Plan) -> Element:
    weapons = board.hero.weapons

    def pick(text: Text, means: Means, slot: int, name: str = "") -> Element:
        aim = partial(board.take_aim, Aim(means, slot, hits=board.aim.hits))
        chosen = plan.means == means
        return choice(text, aim, chosen=chosen, name=name, style=_COMPACT)

    arm = reload = None
    if plan.weapon:
        another = plan.means == "weapon" and len(weapons) > 1
        slot = (plan.slot + another) % len(weapons)
        arm = pick(say("Other weapon") if another else say("Weapon"), "weapon", slot, "weapon")
        reload = Button(
            say("Reload"),
            board.plays(Reload(plan.slot)),
            style=_COMPACT,
            idle=not plan.weapon.can_reload,
        )
    grenade = pick(say("Grenade"), "grenade", plan.slot)
    return Row(arm, grenade, pick(say("Bare hands"), "hands", plan.slot), reload, gap=6)


def _waiting_panel(board: Base, roll: Roll) -> Element:
    if rolls.is_fatal(board.state, roll):
        hint, colour = say("Keeping this roll loses the game."), theme.RED
    else:
        hint, colour = say("A Recover token adds 2 to the die you tap."), theme.MUTED
    return Panel(
        Heading(caps(rolls.verdict(roll))),
        rolled_dice(board, roll),
        Label(hint, CAPTION.font_size(16).inked(colour)).sized(20),
        Row(boost_button(board, roll), reroll_button(board)).sized(theme.TARGET),
        gap=6,
    )
