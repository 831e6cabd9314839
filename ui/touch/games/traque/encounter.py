"""The dialog that starts a fight and, in the same tap, plays its first round."""

from collections.abc import Sequence
from functools import partial

from companion.engine.actions import Action
from companion.engine.cards import Named
from companion.engine.offers import Offer, Reading
from companion.games.traque.actions import StartFight
from companion.games.traque.combat import strength
from companion.games.traque.rolls import check_settled
from companion.games.traque.scanning import read_row
from companion.games.traque.situation import last_chance
from companion.games.traque.state import (
    HIGHEST_TARGET,
    LARS_HITS,
    MOST_TARGETS,
    Enemy,
    Fight,
    State,
)
from companion.games.traque.tactics import Intent
from companion.i18n import Refusal, Text, say
from ui.touch import theme
from ui.touch.frame.camera_switch import is_following
from ui.touch.frame.card_forms import CardsForm
from ui.touch.frame.choices import seat_buttons
from ui.touch.frame.in_play import InPlay
from ui.touch.frame.live_game import LiveGame
from ui.touch.frame.scanning import scan_button
from ui.touch.games.traque.habits import habits
from ui.touch.games.traque.next_round import NextRound, targets
from ui.touch.kit.controls import Button, Check, choice, primary
from ui.touch.kit.labels import Banner, Label
from ui.touch.kit.layout import Child, Column, Element, Panel, Row
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.theme import Icon

_ENEMIES: dict[Enemy, Text] = {
    "card": say("Terrorist card"),
    "no-card": say("No card"),
    "lars": say("Lars"),
}
_HINTS = {
    "card": say("Enter each target value on the card."),
    "no-card": say("Enter the target value that the Event or Location gives."),
    "lars": say("Tap the three targets on the Roof card."),
}
_REMEMBERED = say("If these are on the Roof card, start the fight. They are kept for next time.")
_DRAWER = "traque-enemies"
_SCENE = 100


def open_encounter(game: LiveGame[State], seat: int, enemy: Enemy = "card", *first: int) -> None:
    check_settled(game.state)
    seen = None if first or enemy != "card" else _terrorist_in_view(game)
    game.open(Encounter(game, seat, seen or StartFight(first, enemy)), seat)


def _terrorist_in_view(game: LiveGame[State]) -> StartFight | None:
    """The fight that the row makes, if the camera is following it."""
    reading = InPlay(game).reading() if is_following(game) else None
    actions = (
        (each.action for each in reading.choices if isinstance(each, Offer)) if reading else ()
    )
    return next((each for each in actions if isinstance(each, StartFight)), None)


def face_lars(game: LiveGame[State]) -> None:
    open_encounter(game, game.state.turn, "lars")


class Encounter(CardsForm):
    breadth = 776
    is_form = True

    def __init__(self, game: LiveGame[State], seat: int, entered: StartFight) -> None:
        super().__init__(say("Fight"))
        self._game, self._enemy = game, entered.enemy
        self.tool = partial(scan_button, game)
        self._seat = self.watch(seat)
        self._takes_hostages = self.watch(entered.takes_hostages)
        self._aim = self.watch(Intent())
        self._real_dice = habits(game.library).real_dice
        self._targets = entered.targets or self._known(entered.enemy)
        self._other: tuple[int, ...] = ()
        """In an ambush by two cards, the one that is not being entered."""

    def read_cards(self, cards: Sequence[Named]) -> Reading:
        return read_row(self._game.state, cards, self._enemy, self._seat.value)

    def title_row(self) -> Sequence[Child]:
        enemies = (
            choice(text, partial(self._choose, enemy), chosen=enemy == self._enemy).fitted()
            for enemy, text in _ENEMIES.items()
        )
        game = self._game
        title = Label(
            game.names[self._seat.value], BOLD.inked(game.badges[self._seat.value].colour).left
        )
        return [*(super().title_row() if game.state.solo else [title]), *enemies]

    def rows(self) -> Sequence[Child]:
        fight, first = self._fight, self._first_round()
        if first:
            scene = Row(first.targets(), first.counts(), gap=4)
        else:
            words = _REMEMBERED if len(fight.targets) == LARS_HITS else _HINTS[self._enemy]
            hint = Panel(Label(words, CAPTION.font_size(theme.READABLE)))
            scene = Row(targets(fight, frozenset()) if fight.targets else None, hint, gap=4)
        return [
            self._banner(first),
            self._keys().sized(theme.BAR),
            scene.sized(_SCENE),
            self._means(first).sized(52),
            Row(*self._details(), *self._starts(first), gap=6).sized(theme.BAR),
        ]

    @property
    def _fight(self) -> Fight:
        # On a tie the player chooses: it is the card being entered.
        stronger = max(self._targets, self._other, key=strength)
        return Fight(self._enemy, stronger, stronger, self._takes_hostages.value, self._seat.value)

    def _first_round(self) -> NextRound | None:
        """Lars has his entrance first."""
        if self._enemy == "lars" or not self._fight.targets:
            return None
        aim = self._aim
        return NextRound(self._game, self._fight, aim.value, aim.set, real_dice=self._real_dice)

    def _banner(self, first: NextRound | None) -> Element:
        state = self._game.state
        if warning := last_chance(state, self._fight) or (first and first.warning):
            return Banner(warning, Icon.WARNING, theme.AMBER)
        if self._other:
            return Banner(say("The stronger: {targets}", targets=self._fight.targets), Icon.CARDS)
        row = say("Ambush: discard the whole row.")
        if not state.solo:
            row = say("Ambush: discard your row and the shared row.")
        words = {
            "card": row,
            "no-card": say("The row stays as it is."),
            "lars": say("Lars falls at the third hit."),
        }
        return Banner(words[self._enemy], Icon.CARDS)

    def _keys(self) -> Element:
        keys = (
            Button(str(value), partial(self._add, value), style=BOLD.font_size(theme.KEY))
            for value in range(1, HIGHEST_TARGET + 1)
        )
        delete = Button(
            "", lambda: self._enter(self._targets[:-1]), name="delete", icon=Icon.DELETE
        )
        return Row(*keys, delete, gap=4)

    def _means(self, first: NextRound | None) -> Element:
        if first:
            all_hit = first.all_hit().sized(140) if self._real_dice else None
            return Row(*first.means(), all_hit, gap=4)
        if self._enemy != "lars" or self._game.state.solo:
            return Element()
        who = seat_buttons(self._game, self._seat.set, (0, 1), self._seat.value, columns=2)
        return Row(Label(say("Who fights first?"), BOLD.left).sized(200), Column(*who))

    def _details(self) -> list[Element]:
        on = self._takes_hostages.value
        toggle = self._takes_hostages.setter(not on)
        hostages = Check(say("Attacks hostages first"), toggle, on=on, colour=self._game.colour)
        if self._enemy != "card":
            return [hostages]
        other = " · ".join(map(str, self._other)) or say("to compare them")
        text = say("Other card") if self._other else say("Second card")
        return [hostages, Button(text, self._swap, name="other card", note=other).sized(150)]

    def _starts(self, first: NextRound | None) -> list[Element]:
        game, start = self._game, self.then_close(self._start)
        if first is None:
            return [primary(say("Start the fight"), start, game.colour).sized(220)]
        fire = self.then_close(partial(self._start, first.offer.action))
        return [
            Button(say("Not yet"), start, name="Start the fight", note=say("to play a card")).sized(
                150
            ),
            primary(first.offer.label, fire, game.colour).sized(220),
        ]

    def _known(self, enemy: Enemy) -> tuple[int, ...]:
        """Lars's targets are the same every evening, so they are asked for once."""
        return self._game.library.drawer(_DRAWER, tuple[int, ...]).get(enemy, ())

    def _choose(self, enemy: Enemy) -> None:
        kept = () if "lars" in (enemy, self._enemy) and self._known("lars") else self._targets
        self._enemy, self._other = enemy, ()
        self._enter(kept or self._known(enemy))

    def _add(self, value: int) -> None:
        most = LARS_HITS if self._enemy == "lars" else MOST_TARGETS
        if len(self._targets) >= most:
            raise Refusal(say("No more than {most} targets.", most=most))
        self._enter((*self._targets, value))

    def _swap(self) -> None:
        entered, self._other = self._other, self._targets
        self._enter(entered)

    def _enter(self, values: tuple[int, ...]) -> None:
        self._targets = values
        self._aim.set(self._aim.value._replace(dice=None, hits=frozenset()))

    def _start(self, first_round: Action | None = None) -> None:
        fight = self._fight
        self._game.play(
            StartFight(fight.targets, fight.enemy, fight.takes_hostages, seat=fight.fighter)
        )
        if fight.enemy == "lars":
            self._game.library.remember(_DRAWER, "lars", fight.targets)
        if first_round:
            # It answers the step just played, which a slow disk may not have shown yet.
            self._game.table.play(first_round)
            self._game.equipment.linger()
