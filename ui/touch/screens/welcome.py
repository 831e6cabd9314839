"""The very first start: which language, and which way up."""

from contextlib import suppress
from functools import partial

from companion.i18n import LANGUAGES, Refusal, say, spoken
from ui.touch import theme
from ui.touch.kit.controls import Button, choice, primary
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION
from ui.touch.kit.screen import Screen
from ui.touch.navigator import Navigator
from ui.touch.preferences import Preferences


class WelcomeScreen(Screen):
    def __init__(self, go: Navigator, preferences: Preferences) -> None:
        super().__init__()
        self._go, self._preferences = go, preferences

    def build(self) -> Element:
        languages = [
            choice(
                name,
                partial(self._preferences.change, language=code),
                chosen=code == spoken(),
                style=BOLD.font_size(theme.TITLE),
            )
            for code, name in LANGUAGES.items()
        ]
        turn = Button(say("Turn the screen"), self._turn, style=BOLD.font_size(theme.READABLE))
        return Column(
            Label("Table Companion", BOLD.font_size(theme.HEADLINE)),
            Row(*languages, gap=12).sized(120),
            Label(
                say("Both can be changed later, in the settings."), CAPTION.font_size(theme.BODY)
            ).sized(90),
            Row(turn, primary(say("Continue"), self._finish, theme.GREEN), gap=12).sized(80),
        )

    def _turn(self) -> None:
        """The screens are wide, so only a half turn is worth offering here."""
        self._preferences.change(rotation=(self._preferences.current.rotation + 180) % 360)

    def _finish(self) -> None:
        with suppress(Refusal):  # A disk that takes no writes must not hold the door.
            self._preferences.change(language=spoken())
        self._go.go_home()
