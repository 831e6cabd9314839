"""Completing an objective. Its values are on the card: the player taps them in, once if named."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.engine.cards import Named
from companion.engine.offers import Offer
from companion.games.la_traque.actions import Objective, Outcome
from companion.games.la_traque.ambitions import AMBITIONS, LONGEST
from companion.games.la_traque.plays import RESULTS
from companion.games.la_traque.state import INFLUENCES, MARKERS, Influence, State
from companion.i18n import Text, say, signed
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.games.la_traque import colours, icons
from ui.touch.games.la_traque.forms import WIDE, faction_heading, labelled
from ui.touch.games.la_traque.remembered import Remembered, known, remember
from ui.touch.kit.controls import Button, Check, choice, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.keyboard import Keyboard
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.numberpad import NumberPad
from ui.touch.theme import Colour

_MOST_IN_A_ROW = 7
_CELL = 54


def objective_dialog(game: LiveGame[State], offer: Offer, cards: Sequence[Named]) -> Dialog:
    assert isinstance(offer.action, Objective)
    seat = game.turn if offer.action.seat is None else offer.action.seat
    return ObjectiveForm(game, seat, offer.action)


def _remark(text: Text) -> Element:
    return Row(Element().sized(4), Label(text, CAPTION.font_size(theme.BODY).left))


class ObjectiveForm(Dialog):
    breadth = WIDE
    is_form = True

    def __init__(self, game: LiveGame[State], seat: int, card: Objective | None = None) -> None:
        super().__init__(say("Objective"))
        self._game, self._seat, self._colour = game, seat, game.badges[seat].colour
        self._card = self.watch(card or Objective(outcome=None))

    def title_row(self) -> Sequence[Child]:
        """Success or Triumph moves no number: it only tells a named card's two results apart."""
        card, heading = self._card.value, faction_heading(self._game, self._seat)
        if not card.name:
            return [heading, Label(self.title, BOLD).fitted()]
        results = [
            choice(text, partial(self._turn_to, result), chosen=result == card.outcome).fitted()
            for result, text in RESULTS.items()
        ]
        return [heading, *results]

    def rows(self) -> Sequence[Child]:
        points = self._numbers("points", say("Domination"), theme.INK, LONGEST, sign=1)
        return [
            *map(self._cost, INFLUENCES),
            labelled(icons.DOMINATION, theme.INK, say("Domination"), points),
            self._ambition(),
            self._last_row(),
        ]

    def _cost(self, track: Influence) -> Element:
        held = getattr(self._game.state.players[self._seat], track)
        label, colour = say("Cost: {what}", what=INFLUENCES[track]), colours.CATEGORIES[track]
        cells = self._numbers(track, label, colour, min(held, LONGEST), sign=-1)
        if not held:
            cells.append(_remark(say("none to spend")))
        return labelled(icons.CATEGORIES[track], colour, label, cells)

    def _numbers(
        self, field: str, label: Text, colour: Colour, most: int, sign: int
    ) -> list[Element]:
        """A cell for each amount up to `most`, or for the usual ones and then a keypad."""
        value, pick = getattr(self._card.value, field), partial(self._set, field)
        style, last = BOLD.font_size(theme.LARGE), min(most, _MOST_IN_A_ROW)
        cells: list[Element] = [
            choice(
                signed(sign * n) if n else "0",
                partial(pick, n),
                chosen=n == value,
                colour=colour if n else theme.MUTED,
                name=f"{field} = {n}",
                style=style,
            )
            for n in range(last + 1)
        ]
        if max(most, value) > last:
            pad = NumberPad(label, pick, self._colour, least=0, most=most)
            cells.append(
                choice(
                    signed(sign * value) if value > last else "…",
                    partial(self.open_over, pad),
                    chosen=value > last,
                    colour=colour if value <= most else theme.RED,
                    name=f"{field} = …",
                    style=style,
                )
            )
        return [cell.sized(_CELL) for cell in cells]

    def _ambition(self) -> Element:
        """Every faction has the row, so that a number is in the same place for all."""
        faction = self._game.state.players[self._seat].faction
        if faction == "usa":
            cells = self._numbers("apollo", say("Apollo symbols"), self._colour, LONGEST, sign=1)
        elif faction == "cccp":
            cells = self._markers()
        else:
            cells = [_remark(say("advances by captures"))]
        return labelled(icons.AMBITIONS[faction], self._colour, AMBITIONS[faction], cells)

    def _markers(self) -> list[Element]:
        held, chosen = self._game.state.players[self._seat].markers, self._card.value.marker
        return [
            choice(
                text,
                partial(self._set, "marker", None if marker == chosen else marker),
                chosen=marker == chosen,
                colour=self._colour,
                name=f"marker {marker}",
                note=say("already held") if marker in held else "",
                style=BOLD.font_size(theme.COMPACT),
            )
            for marker, text in MARKERS.items()
        ]

    def _last_row(self) -> Element:
        game, card = self._game, self._card.value
        captures = partial(self._set, "captures", not card.captures)
        recall = partial(self.open_over, Remembered(game, self._seat, self._card.set))
        return Row(
            Check(say("It grants a capture"), captures, on=card.captures, colour=self._colour),
            Button(card.name or say("Remember it as…"), self._ask_name, name="name", style=PLAIN),
            Button(say("Remembered…"), recall, style=PLAIN) if known(game, self._seat) else None,
            primary(say("Complete it"), self._complete, self._colour),
        ).sized(theme.BAR)

    def _set(self, field: str, value: object) -> None:
        self._card.set(replace(self._card.value, **{field: value}))

    def _turn_to(self, outcome: Outcome) -> None:
        """With that result's own values, if they are remembered."""
        card = replace(self._card.value, outcome=outcome)
        others = known(self._game, self._seat)
        self._card.set(
            next((o for o in others if (o.name, o.outcome) == (card.name, outcome)), card)
        )

    def _ask_name(self) -> None:
        named = Keyboard(
            say("Name of the objective"),
            self._card.value.name or "",
            self._name,
            self._colour,
            longest=28,
        )
        self.open_over(named)

    def _name(self, name: str) -> None:
        card = self._card.value
        outcome = (card.outcome or "success") if name else None
        self._card.set(replace(card, name=name or None, outcome=outcome))

    def _complete(self) -> None:
        game, seat, card = self._game, self._seat, self._card.value
        game.play(replace(card, seat=seat, late=game.state.is_late(seat)))
        if card.name:
            remember(game, seat, card)
        self.close()
