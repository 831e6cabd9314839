"""A finished game's QR code for BG Stats. It is dense, so it gets the whole screen."""

from functools import partial

from companion.i18n import Message, say
from companion.store.game_rows import SavedGame
from ui.touch import theme
from ui.touch.kit.controls import primary
from ui.touch.kit.dialog import Dialog, Question
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row
from ui.touch.kit.lettering import PLAIN, TITLE
from ui.touch.kit.qr_code import QrCode
from ui.touch.kit.stage import Stage


def offer_qr_code(stage: Stage, game: SavedGame, link: str, date: Message) -> None:
    show = partial(stage.open, _CodeDialog(link))
    if game.is_dated:
        show()
        return
    text = say(
        "This device cannot be sure of the day of this game. "
        "The code says {date}: check it in BG Stats.",
        date=date,
    )
    stage.open(
        Question(say("The date may be wrong"), text, say("Show the code"), show, theme.AMBER)
    )


class _CodeDialog(Dialog):
    hides_screen = True

    def __init__(self, link: str) -> None:
        super().__init__("BG Stats")
        self._link = link

    def build(self) -> Element:
        beside = Column(
            Label(self.title, TITLE).fitted(),
            Label(
                say("Scan this with a phone that has the app, to log the game there."),
                PLAIN.font_size(theme.READABLE).left,
            ).fitted(),
            Element(),
            primary(say("Done"), self.close, theme.INK).sized(theme.BAR),
        )
        return Row(QrCode(self._link).sized(theme.HEIGHT), Panel(beside, padding=20), gap=0)
