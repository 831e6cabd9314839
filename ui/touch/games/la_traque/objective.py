"""Completing an objective. Its values are on the card: the player gives them, once if named."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.engine.cards import Named
from companion.engine.offers import Offer
from companion.files import plain
from companion.games.la_traque.actions import Objective
from companion.games.la_traque.deck import ObjectiveCard, Terms
from companion.games.la_traque.plays import RESULTS
from companion.games.la_traque.state import INFLUENCES, MARKERS, State
from companion.i18n import Text, say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.la_traque.common import WIDE, counter
from ui.touch.kit.controls import Button, Check, choice, primary, remove_button
from ui.touch.kit.dialog import Dialog, ListDialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Heading, caps
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, PLAIN

_DECK = "la-traque"
_VALUES = range(21)


def ask_objective(game: LiveGame[State]) -> None:
    seat = game.state.turn
    game.open(
        _Remembered(game, seat) if _known(game, seat) else ObjectiveForm(game, seat, Objective())
    )


def objective_dialog(game: LiveGame[State], offer: Offer, cards: Sequence[Named]) -> Dialog:
    assert isinstance(offer.action, Objective)
    return ObjectiveForm(game, game.turn, offer.action)


def _known(game: LiveGame[State], seat: int) -> list[Objective]:
    """This faction's, by name, each result that has been entered."""
    cards, faction = game.equipment.cards.values(_DECK), game.state.players[seat].faction
    return [
        card.objective(name, result)
        for name, card in sorted(cards.items(), key=lambda item: plain(item[0]))
        if isinstance(card, ObjectiveCard) and card.faction in (faction, None)
        for result in RESULTS
        if getattr(card, result)
    ]


def _remember(
    game: LiveGame[State], seat: int, objective: Objective, *, forget: bool = False
) -> None:
    """The card's other result, and its pictures, stay as they are."""
    cards, name = game.equipment.cards, objective.name or ""
    known = cards.values(_DECK).get(name)
    card = (
        known
        if isinstance(known, ObjectiveCard)
        else ObjectiveCard(game.state.players[seat].faction)
    )
    terms = Terms(*(getattr(objective, field) for field in Terms.__struct_fields__))
    card = replace(card, **{objective.outcome: None if forget else terms})
    cards.save(_DECK, {name: card if card.success or card.triumph else None})


class _Remembered(ListDialog[Objective]):
    def __init__(self, game: LiveGame[State], seat: int) -> None:
        self._game, self._seat = game, seat
        super().__init__(
            say("Objective"), lambda _: _known(game, seat), self._objective, per_page=5
        )

    def rows(self) -> Sequence[Child]:
        other = Button(say("Another objective…"), self.then_close(partial(self._fill, Objective())))
        return [*super().rows(), other.sized(theme.BAR)]

    def _objective(self, card: Objective) -> Element:
        key = f"{card.name} {card.outcome}"
        title = say("{name} ({result})", name=card.name or "", result=RESULTS[card.outcome])
        pick = Button(title, self.then_close(partial(self._fill, card)), name=key, style=BOLD.left)
        forget = remove_button(f"forget {key}", partial(self._forget, card))
        return Row(pick, forget).sized(theme.BAR)

    def _fill(self, card: Objective) -> None:
        self._game.open(ObjectiveForm(self._game, self._seat, card))

    def _forget(self, card: Objective) -> None:
        _remember(self._game, self._seat, card, forget=True)
        self.refresh()


class ObjectiveForm(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, game: LiveGame[State], seat: int, card: Objective) -> None:
        super().__init__(say("Objective"))
        self._game, self._seat = game, seat
        self.card = card

    def title_row(self) -> Sequence[Child]:
        results = [
            choice(
                text, partial(self._set, "outcome", result), chosen=result == self.card.outcome
            ).fitted()
            for result, text in RESULTS.items()
        ]
        return [*super().title_row(), *results]

    def rows(self) -> Sequence[Child]:
        game, card = self._game, self.card
        player = game.state.players[self._seat]
        costs = [
            self._counter(track, say("{track} (has {n})", track=label, n=getattr(player, track)))
            for track, label in INFLUENCES.items()
        ]
        captures = partial(self._set, "captures", not card.captures)
        rewards = Row(
            self._counter("points", say("Domination")),
            self._counter("apollo", say("Apollo symbols"))
            if player.faction == "usa"
            else Element(),
            Check(say("It grants a capture"), captures, on=card.captures, colour=game.colour),
            gap=24,
        )
        name = Button(card.name or say("Remember it as…"), self._ask_name, name="name", style=PLAIN)
        return [
            Heading(caps(say("Cost"))),
            Row(*costs, gap=24),
            Heading(caps(say("Reward"))),
            rewards,
            self._markers().sized(theme.TARGET) if player.faction == "cccp" else None,
            Row(name, primary(say("Complete it"), self._complete, game.colour)).sized(theme.BAR),
        ]

    def _counter(self, field: str, label: Text) -> Element:
        return counter(field, label, getattr(self.card, field), _VALUES, partial(self._set, field))

    def _markers(self) -> Element:
        held = self._game.state.players[self._seat].markers
        buttons = [
            choice(
                text,
                partial(self._set, "marker", None if marker == self.card.marker else marker),
                chosen=marker == self.card.marker,
                name=f"marker {marker}",
                note=say("already held") if marker in held else "",
            )
            for marker, text in MARKERS.items()
        ]
        return Row(*buttons)

    def _set(self, field: str, value: object) -> None:
        self.card = replace(self.card, **{field: value})
        self.refresh()

    def _ask_name(self) -> None:
        named = Keyboard(
            say("Name of the objective"),
            self.card.name or "",
            lambda name: self._set("name", name or None),
            self._game.colour,
            longest=28,
        )
        self._game.open(named, self._seat)

    def _complete(self) -> None:
        self._game.play(replace(self.card, seat=self._seat))
        if self.card.name:
            _remember(self._game, self._seat, self.card)
        self.close()
