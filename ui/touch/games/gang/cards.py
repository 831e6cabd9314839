"""Works out the cards due to one gang. It changes nothing: the cards stay on the table."""

from collections.abc import Sequence
from functools import partial

from companion.engine.rules import with_item
from companion.games.gang.cards import cards_due
from companion.games.gang.state import PAWNS
from companion.i18n import say
from ui.touch import theme
from ui.touch.games.gang.common import GangTable
from ui.touch.kit.controls import Button, stepper
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Row
from ui.touch.kit.lettering import BOLD

_NOWHERE = (0, 0, 0, 0)


class CardsDialog(Dialog):
    def __init__(self, board: GangTable) -> None:
        super().__init__(say("Where are your pawns?"))
        self._colour = board.colour
        self.pawns: tuple[int, ...] = _NOWHERE

    def rows(self) -> Sequence[Child]:
        places = [say("In hotels, shared ones too"), *(say("In café {n}", n=n) for n in (1, 2, 3))]
        hotels, *cafes = self.pawns
        due = say(
            "Trick: {tricks}   Super Trick: {super_tricks}", **cards_due(hotels, cafes)._asdict()
        )
        return [
            *(
                stepper(
                    f"place {place}",
                    label,
                    self.pawns[place],
                    range(PAWNS + 1),
                    partial(self._add, place),
                )
                for place, label in enumerate(places)
            ),
            Row(
                Label(due, BOLD.font_size(theme.LARGE).inked(self._colour).left),
                Button(say("Clear"), partial(self.change, pawns=_NOWHERE)).sized(110),
            ).sized(theme.BAR),
        ]

    def _add(self, place: int, by: int) -> None:
        self.change(pawns=with_item(self.pawns, place, self.pawns[place] + by))
