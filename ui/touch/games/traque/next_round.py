"""The round that is being prepared: its targets, its weapon, and how many dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from companion.engine.offers import Offer
from companion.games.traque import combat, offers
from companion.games.traque.actions import Reload
from companion.games.traque.odds import percent
from companion.games.traque.state import Fight, Means, State
from companion.games.traque.tactics import Intent, plan_round
from companion.i18n import Refusal, Text, joined, say, say_n
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque import icons
from ui.touch.games.traque.inventory import POCKET_TILES, TOKEN_WIDTH
from ui.touch.games.traque.targets import Mark, Target
from ui.touch.games.traque.tiles import Tile, TokenTile
from ui.touch.games.traque.weapons import weapon_tiles
from ui.touch.kit.area import Area
from ui.touch.kit.art import draw_art
from ui.touch.kit.controls import Button, Do
from ui.touch.kit.dialog import Question
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD

_SMALL = BOLD.font_size(theme.COMPACT)
_ODDS, _TALL_ODDS = BOLD.font_size(theme.READABLE), BOLD.font_size(theme.TITLE)


class NextRound:
    """Every tap here only changes the `aim`. The round is played by its `offer`."""

    def __init__(
        self,
        game: LiveGame[State],
        fight: Fight,
        aim: Intent,
        take_aim: Callable[[Intent], None],
        *,
        real_dice: bool,
    ) -> None:
        self._game, self._fight, self._aim, self._take_aim = game, fight, aim, take_aim
        self._real_dice, self._hero = real_dice, game.state.heroes[fight.fighter]
        self._plan = plan_round(game.state, fight.fighter, fight, aim)
        self._standing = frozenset(combat.standing_places(fight))

    @property
    def offer(self) -> Offer:
        plan, hits = self._plan, self._aim.hits
        if not (self._real_dice and plan.most):
            return offers.next_round(self._game.state, plan)
        label = joined([say_n("{n} die", "{n} dice", plan.dice), combat.count_hits(len(hits))])
        return Offer(label, plan.reported(self._fight, hits))

    @property
    def warning(self) -> Text:
        loaded = any(each.is_pistol and each.loaded for each in self._hero.weapons)
        if self._plan.means == "hands" and loaded:
            return say("This would flip the pistol: its loaded dice are lost.")
        return ""

    @property
    def hint(self) -> Text:
        plan, tokens = self._plan, self._hero.recovers
        if not plan.most:
            return say("Reloading costs 1 Time, and no Health.")
        if self._real_dice:
            return say("Choose the dice, roll, tap what you hit.")
        if plan.means == "grenade":
            return say("The d8 fells targets that add up to it.")
        if not plan.odds(self._fight, plan.most, tokens):
            full = plan.weapon.capacity if plan.weapon and self._can_reload else 0
            if plan.odds(self._fight, full, tokens):
                return say("This cannot win the round. Reload first?")
            return say("This cannot win the round.")
        if tokens:
            odds = percent(plan.odds(self._fight, plan.dice, tokens))
            return say("Chance to win the round. With Recover: {odds}", odds=odds)
        return say("Choose the dice by their chance to win the round.")

    def targets(self) -> Element:
        return targets(self._fight, self._aim.hits, self._mark if self._real_dice else None)

    def counts(self) -> Element:
        plan = self._plan
        tiles: list[Element] = [
            _Odds(
                count,
                "traque/grenade" if plan.means == "grenade" else f"traque/d{plan.sides}",
                plan.odds(self._fight, count),
                partial(self._choose_dice, count),
                chosen=count == plan.dice,
            )
            for count in range(1, plan.most + 1)
        ]
        if self._can_reload:
            reload = self._game.plays(Reload(plan.slot, seat=self._fight.fighter))
            tiles.append(Button(say("Reload"), reload, note=say("−1 Time"), style=_SMALL))
        if len(tiles) <= 4:
            return Row(*tiles, gap=4)
        return Column(*grid(tiles, (len(tiles) + 1) // 2, gap=4), gap=4)

    def means(self) -> list[Element]:
        plan, grenade = self._plan, POCKET_TILES["grenades"]
        means = None if self._game.state.waiting else plan.means
        chosen = plan.slot if means == "weapon" else None
        hands = partial(self._choose, "hands", plan.slot)
        return [
            weapon_tiles(self._game, self._fight.fighter, partial(self._choose, "weapon"), chosen),
            TokenTile(
                "Bare hands", icons.HAND, theme.INK, "", hands, chosen=means == "hands"
            ).sized(TOKEN_WIDTH),
            TokenTile(
                "Grenade",
                grenade.symbol,
                grenade.colour,
                str(self._hero.grenades),
                self._choose_grenade,
                chosen=means == "grenade",
            ).sized(TOKEN_WIDTH),
        ]

    def all_hit(self) -> Element:
        return Button(say("All hit"), partial(self._hit, self._standing), style=_SMALL)

    @property
    def _can_reload(self) -> bool:
        """Not with the last unit of Temps, which would lose the game."""
        weapon = self._plan.weapon if self._plan.means == "weapon" else None
        return weapon is not None and weapon.can_reload and self._game.state.time > 1

    def _choose(self, means: Means, slot: int) -> None:
        self._take_aim(Intent(means, slot))

    def _choose_dice(self, count: int) -> None:
        hits = self._aim.hits
        fits = len(hits) <= count or self._plan.means == "grenade"
        self._take_aim(self._aim._replace(dice=count, hits=hits if fits else frozenset()))

    def _choose_grenade(self) -> None:
        choose = partial(self._choose, "grenade", self._plan.slot)
        if self._hero.grenades or self._plan.means == "grenade":
            choose()
            return
        text = say("No grenade is counted. Is there one among your cards?")
        question = Question(say("Grenade"), text, say("Yes, use it"), choose, self._game.colour)
        self._game.open(question, self._fight.fighter)

    def _mark(self, place: int) -> None:
        if place in self._standing:
            self._hit(self._aim.hits ^ {place})

    def _hit(self, places: frozenset[int]) -> None:
        if not self._plan.most:
            raise Refusal(say("Empty: reload, or fight another way."))
        combat.check_hits(self._plan.means, len(places), self._plan.most)
        self._take_aim(self._aim._replace(hits=places))


def targets(fight: Fight, hit: frozenset[int], tap: Callable[[int], None] | None = None) -> Element:
    standing = combat.standing_places(fight)

    def target(place: int, value: int) -> Element:
        mark: Mark = "down" if place not in standing else "hit" if place in hit else "standing"
        do = partial(tap, place) if tap else _explain_targets
        raised = bool(tap) and mark != "down"
        return Target(
            f"target {place}", value, do, mark, is_lars=fight.enemy == "lars", raised=raised
        )

    row = Row(*(target(*each) for each in enumerate(fight.targets)), gap=2)
    return Panel(row, padding=3).sized(max(150, min(256, 74 * len(fight.targets))))


def _explain_targets() -> None:
    raise Refusal(say("The dice find their own targets. To roll yours, choose Real dice."))


class _Odds(Tile):
    """A number of dice, and its chance of winning the round."""

    def __init__(self, count: int, art: str, odds: Fraction, do: Do, *, chosen: bool) -> None:
        super().__init__(f"{count} dice", do, chosen=chosen)
        self.count, self.art, self.odds = count, art, odds

    def draw(self, area: Area) -> None:
        super().draw(area)
        tall = area.height > 70
        area = area.middle(area.width - 8, 70 if tall else 44)
        row = area.bottom(24 if tall else 18)
        style = _TALL_ODDS if tall else _ODDS
        style = style if self.odds else style.inked(theme.MUTED)
        self.write(area.cut(bottom=row.height + 2), percent(self.odds), style)
        side = min(row.height, row.width // self.count)
        if side >= 14:
            for die in row.middle(side * self.count, side).columns(self.count):
                draw_art(die, self.art, theme.BLUE)
        else:
            number, die = row.middle(36, 18).columns(2)
            self.write(number, str(self.count), BOLD.font_size(theme.SMALL).inked(theme.BLUE))
            draw_art(die, self.art, theme.BLUE)
