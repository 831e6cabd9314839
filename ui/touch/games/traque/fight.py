"""The parts of the screen during a fight, and the dialog in which a card decides one."""

from collections.abc import Sequence
from functools import partial

from companion.games.traque import combat, dice
from companion.games.traque.actions import Eliminate, EndFight
from companion.games.traque.state import Fight, State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.traque.banner import banner
from ui.touch.games.traque.inventory import POCKET_TILES, pockets, whole_inventory
from ui.touch.games.traque.next_round import targets
from ui.touch.games.traque.pending import Pending
from ui.touch.games.traque.roll import TOKEN_HINT, reroll_button, waiting_roll
from ui.touch.games.traque.targets import Target
from ui.touch.kit.controls import Button, Do, choice
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Heading, Label, caps
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD


class FightParts:
    def __init__(self, game: LiveGame[State], pending: Pending, fight: Fight) -> None:
        self._game, self._pending, self._fight = game, pending, fight
        self._round = pending.next_round(fight)

    def banner(self) -> Element:
        if self._game.state.waiting:
            return banner(self._game, TOKEN_HINT)
        return banner(self._game, self._round.hint, self._round.warning)

    def scene(self, *beside: Element) -> Element:
        """The terrorists, facing the dice."""
        fight, roll = self._fight, self._game.state.waiting
        if roll is None:
            return Row(self._round.targets(), self._round.counts(), *beside, gap=4)
        spared = combat.standing_places(combat.without(fight, dice.victims(roll)))
        hit = frozenset(combat.standing_places(fight)) - set(spared)
        return Row(targets(fight, hit), waiting_roll(self._game, roll), *beside, gap=4)

    def switches(self) -> tuple[Element, Element]:
        """Each keeps its place, whatever has just been rolled."""
        real = self._pending.habits.real_dice
        toggle = partial(self._pending.toggle, "real_dice")
        judging = real and not self._game.state.waiting
        return (
            self._round.all_hit() if judging else reroll_button(self._game),
            choice(say("Real dice"), toggle, chosen=real, style=BOLD.font_size(theme.COMPACT)),
        )

    def inventory(self) -> Element:
        others = [name for name in POCKET_TILES if name != "grenades"]
        return Row(*self._round.means(), *pockets(self._game, self._fight.fighter, others), gap=4)


def card_effect(game: LiveGame[State]) -> None:
    game.open(_CardEffect(game))


class _CardEffect(Dialog):
    breadth = 776

    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(say("A card decides"))
        self._game = game

    def rows(self) -> Sequence[Child]:
        game, fight = self._game, self._game.state.fight
        if fight is None:
            return []

        def play(action: Eliminate | EndFight) -> Do:
            return self.then_close(game.plays(action))

        figures = [
            Target(f"target {place}", value, play(Eliminate((value,))), raised=True).sized(72)
            for place in combat.standing_places(fight)
            for value in [fight.targets[place]]
        ]
        return [
            Row(Label(say("It eliminates one:"), BOLD.left), *figures).sized(92),
            Row(
                Button(say("It eliminates them all"), play(Eliminate(fight.standing))),
                Button(say("It ends the fight"), play(EndFight()), note=say("no loot")),
            ).sized(theme.BAR),
            Heading(caps(say("Inventory"))),
            whole_inventory(game, fight.fighter),
        ]
