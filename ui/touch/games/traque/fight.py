"""During a fight: the targets on the left; on the right the next round, or the roll that waits."""

from functools import partial

from companion.engine.offers import Offer
from companion.games.traque import combat, dice, offers, rolls
from companion.games.traque.actions import Reload, ReportRound, Use
from companion.games.traque.odds import percent
from companion.games.traque.state import Fight, Means, Roll, State
from companion.games.traque.tactics import Aim, Plan
from companion.i18n import Refusal, Text, joined, say, say_n
from ui.touch import theme
from ui.touch.frame.board import Command
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.encounter import CardEffect
from ui.touch.games.traque.inventory import inventory_dialog
from ui.touch.games.traque.pending import Pending
from ui.touch.games.traque.roll import boost_button, reroll_button, rolled_dice
from ui.touch.games.traque.targets import Target, standing_places
from ui.touch.kit.controls import Button, choice
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION, HEADING

_COMPACT = BOLD.font_size(theme.COMPACT)


def fight_panels(game: LiveGame[State], pending: Pending, fight: Fight) -> Element:
    waiting = game.state.waiting
    plan = pending.plan(fight)
    right = _waiting_panel(game, waiting) if waiting else _round_panel(game, pending, fight, plan)
    return Row(_targets_panel(game, pending, fight), right.weighted(1.42))


def round_button(game: LiveGame[State], pending: Pending, fight: Fight) -> Command | Offer:
    plan = pending.plan(fight)
    if not (pending.habits.real_dice and plan.most):
        return offers.next_round(game.state, plan)
    rolled, hits = say_n("{n} die", "{n} dice", plan.dice), combat.count_hits(len(pending.aim.hits))
    return Command(joined([rolled, hits]), partial(_report, game, pending, fight))


def _report(game: LiveGame[State], pending: Pending, fight: Fight) -> None:
    plan = pending.plan(fight)
    hits = tuple(fight.targets[place] for place in sorted(pending.aim.hits))
    game.play(ReportRound(hits, max(1, plan.dice), plan.means, plan.slot))


def _targets_panel(game: LiveGame[State], pending: Pending, fight: Fight) -> Element:
    enemy = say("Lars") if fight.enemy == "lars" else say("Fight")
    title = caps(say("{enemy} · round {n}", enemy=enemy, n=fight.round))
    wound = combat.at_stake(game.state) == "health"
    stake = say("Risk: 1 Health") if wound else say("Risk: a hostage")
    roll = game.state.roll
    toggle = partial(pending.toggle, "real_dice")
    real_dice = choice(say("Real dice"), toggle, chosen=pending.habits.real_dice, style=_COMPACT)
    third = reroll_button(game) if roll and not roll.waiting else real_dice
    if pending.habits.real_dice and game.state.hero.recovers:
        third = Button(
            say("Recover"), game.plays(Use("recover")), note=say("−1 token"), style=_COMPACT
        )
    buttons = Row(
        Button(say("Card effect"), lambda: game.open(CardEffect(game, fight)), style=_COMPACT),
        Button(say("Inventory"), lambda: game.open(inventory_dialog(game)), style=_COMPACT),
        third,
        gap=6,
    )
    return Panel(
        Heading(title, stake, HEADING.inked(game.colour)),
        _targets(game, pending, fight),
        _below_targets(game, pending).sized(30),
        buttons.sized(theme.TARGET),
        outline=game.colour,
        gap=6,
    )


def _targets(game: LiveGame[State], pending: Pending, fight: Fight) -> Element:
    standing = standing_places(fight)
    marked = pending.aim.hits
    if waiting := game.state.waiting:
        marked = frozenset(standing) - set(
            standing_places(combat.without(fight, dice.victims(waiting)))
        )

    def tap(place: int) -> None:
        if not pending.habits.real_dice or game.state.waiting or place not in standing:
            return
        if not pending.plan(fight).most:
            raise Refusal(say("Empty: reload, or fight another way."))
        pending.take_aim(pending.aim._replace(hits=pending.aim.hits ^ {place}))
        if pending.aim.hits == set(standing):
            _report(game, pending, fight)

    def token(place: int, value: int) -> Element:
        if place not in standing:
            return Target(place, value, partial(tap, place), "down")
        tapped = place in marked
        return Target(place, value, partial(tap, place), "tapped" if tapped else "standing")

    return Row(*(token(place, value) for place, value in enumerate(fight.targets)), gap=4)


def _below_targets(game: LiveGame[State], pending: Pending) -> Element:
    roll = game.state.roll
    if roll and not roll.waiting:
        faces = " · ".join(map(str, dice.values(roll)))
        return Label(say("Last roll: {dice}", dice=faces), CAPTION.font_size(theme.BODY))
    if pending.habits.real_dice:
        return Label(say("Choose the dice, roll, tap what you hit."), CAPTION)
    if pending.aim.means == "grenade":
        return Label(say("The d8 fells targets that add up to it."), CAPTION)
    return Label(say("One die per target, 1 Time per round."), CAPTION)


def _round_panel(game: LiveGame[State], pending: Pending, fight: Fight, plan: Plan) -> Element:
    title = caps(say("{weapon} · d{sides}", weapon=str(plan.label), sides=plan.sides))
    weapon = plan.weapon if plan.means == "weapon" else None
    reloads = say_n("{n} reload", "{n} reloads", weapon.reloads) if weapon else ""
    return Panel(
        Heading(title, reloads),
        _counts(game, pending, fight, plan),
        Label(_explanation(game, fight, plan), CAPTION).fitted(),
        _means(game, pending, plan).sized(theme.TARGET),
        gap=6,
    )


def _counts(game: LiveGame[State], pending: Pending, fight: Fight, plan: Plan) -> Element:
    if not plan.most:
        return Label(say("Empty: reload, or fight another way."), BOLD)

    def button(count: int) -> Element:
        return choice(
            percent(plan.odds(fight, count)),
            partial(pending.take_aim, pending.aim._replace(dice=count)),
            chosen=count == plan.dice,
            name=f"{count} dice",
            note=say_n("{n} die", "{n} dice", count),
            style=BOLD.font_size(30 if plan.most <= 4 else 18),
        )

    return Row(*map(button, range(1, plan.most + 1)), gap=6 if plan.most < 7 else 3)


def _explanation(game: LiveGame[State], fight: Fight, plan: Plan) -> Text:
    hero = game.state.hero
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


def _means(game: LiveGame[State], pending: Pending, plan: Plan) -> Element:
    weapons = game.state.hero.weapons

    def pick(text: Text, means: Means, slot: int, name: str = "") -> Element:
        aim = partial(pending.take_aim, Aim(means, slot, hits=pending.aim.hits))
        chosen = plan.means == means
        return choice(text, aim, chosen=chosen, name=name, style=_COMPACT)

    arm = reload = None
    if plan.weapon:
        another = plan.means == "weapon" and len(weapons) > 1
        slot = (plan.slot + another) % len(weapons)
        arm = pick(say("Other weapon") if another else say("Weapon"), "weapon", slot, "weapon")
        reload = Button(
            say("Reload"),
            game.plays(Reload(plan.slot)),
            style=_COMPACT,
            idle=not plan.weapon.can_reload,
        )
    grenade = pick(say("Grenade"), "grenade", plan.slot)
    return Row(arm, grenade, pick(say("Bare hands"), "hands", plan.slot), reload, gap=6)


def _waiting_panel(game: LiveGame[State], roll: Roll) -> Element:
    if rolls.is_fatal(game.state, roll):
        hint, colour = say("Keeping this roll loses the game."), theme.RED
    else:
        hint, colour = say("A Recover token adds 2 to the die you tap."), theme.MUTED
    return Panel(
        Heading(caps(rolls.verdict(roll))),
        rolled_dice(game, roll),
        Label(hint, CAPTION.font_size(theme.COMPACT).inked(colour)).fitted(),
        Row(boost_button(game, roll), reroll_button(game)).sized(theme.TARGET),
        gap=6,
    )
