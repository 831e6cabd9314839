"""Objectives that were given a name. They are kept with the cards that the camera knows."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.files import plain
from companion.games.la_traque.actions import Objective
from companion.games.la_traque.deck import ObjectiveCard, Terms
from companion.games.la_traque.plays import RESULTS
from companion.games.la_traque.scanning import terms
from companion.games.la_traque.state import State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, remove_button
from ui.touch.kit.dialog import ListDialog, Question
from ui.touch.kit.layout import Element, Row
from ui.touch.kit.lettering import BOLD

_DECK = "la-traque"


def known(game: LiveGame[State], seat: int) -> list[Objective]:
    """Each result that has been entered, for the objectives that this faction has yet to do."""
    cards, player = game.equipment.cards.values(_DECK), game.state.players[seat]
    objectives = (
        card.objective(name, result)
        for name, card in sorted(cards.items(), key=lambda item: plain(item[0]))
        if isinstance(card, ObjectiveCard) and card.faction in (player.faction, None)
        for result in RESULTS
        if getattr(card, result)
    )
    return [each for each in objectives if each.name not in player.completed]


def remember(
    game: LiveGame[State], seat: int, objective: Objective, *, forget: bool = False
) -> None:
    """The card's other result, and its pictures, stay as they are."""
    cards, name = game.equipment.cards, objective.name or ""
    card = cards.values(_DECK).get(name)
    if not isinstance(card, ObjectiveCard):
        card = ObjectiveCard(game.state.players[seat].faction)
    values = Terms(*(getattr(objective, field) for field in Terms.__struct_fields__))
    card = replace(card, **{objective.outcome or "success": None if forget else values})
    cards.save(_DECK, {name: card if card.success or card.triumph else None})


class Remembered(ListDialog[Objective]):
    def __init__(self, game: LiveGame[State], seat: int, pick: Callable[[Objective], None]) -> None:
        self._game, self._seat, self._pick = game, seat, pick
        super().__init__(
            say("Remembered objectives"),
            lambda _: known(game, seat),
            self._objective,
            per_page=5,
            empty=say("An objective that is given a name is kept here."),
        )

    def _objective(self, card: Objective) -> Element:
        assert card.outcome
        key = f"{card.name} {card.outcome}"
        title = say("{name} ({result})", name=card.name or "", result=RESULTS[card.outcome])
        note = terms(card, self._game.state.players[self._seat])
        pick = self.then_close(partial(self._pick, card))
        text = say("Its cost and its reward will have to be entered again.")
        question = Question(
            say("Forget “{name}”?", name=title),
            text,
            say("Forget"),
            partial(self._forget, card),
            self._game.colour,
        )
        return Row(
            Button(title, pick, name=key, note=note, style=BOLD.left),
            remove_button(f"forget {key}", partial(self.open_over, question)),
        ).sized(theme.BAR)

    def _forget(self, card: Objective) -> None:
        remember(self._game, self._seat, card, forget=True)
        self._game.stage.refresh()
