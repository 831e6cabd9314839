"""Works out the cards due to one gang. It changes nothing: the cards stay on the table."""

from collections.abc import Sequence
from functools import partial

from companion.engine.rules import with_item
from companion.games.gang.cards import cards_due
from companion.games.gang.state import PAWNS, State
from companion.i18n import say
from ui.touch import theme
from ui.touch.frame.live_game import LiveGame
from ui.touch.kit.controls import Button, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row, Watched
from ui.touch.kit.lettering import BOLD

_NOWHERE = (0, 0, 0, 0)


class CardsDialog(Dialog):
    def __init__(self, game: LiveGame[State]) -> None:
        super().__init__(say("Where are your pawns?"))
        self._colour = game.colour
        self.pawns: Watched[tuple[int, ...]] = self.watch(_NOWHERE)

    def rows(self) -> Sequence[Child]:
        places = [say("In hotels, shared ones too"), *(say("In café {n}", n=n) for n in (1, 2, 3))]
        hotels, *cafes = self.pawns.value
        due = say(
            "Trick: {tricks}   Super Trick: {super_tricks}", **cards_due(hotels, cafes)._asdict()
        )
        return [
            *(
                stepper(
                    f"place {place}",
                    label,
                    self.pawns.value[place],
                    range(PAWNS + 1),
                    partial(self._add, place),
                )
                for place, label in enumerate(places)
            ),
            Row(
                Label(due, BOLD.font_size(theme.LARGE).inked(self._colour).left),
                Button(say("Clear"), self.pawns.setter(_NOWHERE)).fitted(),
            ).sized(theme.BAR),
        ]

    def _add(self, place: int, by: int) -> None:
        self.pawns.set(with_item(self.pawns.value, place, self.pawns.value[place] + by))
