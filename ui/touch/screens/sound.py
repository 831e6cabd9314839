"""Chooses where the sound comes out. Each choice plays a test tone there."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.i18n import Text, say
from hardware.sound import AUTO
from ui.touch import theme
from ui.touch.kit.controls import Do, choice, primary
from ui.touch.kit.dialog import Dialog, Pager
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, grid
from ui.touch.kit.lettering import CAPTION

_PER_PAGE = 6
_FOLLOW_SECONDS = 0.3


class SoundOutputDialog(Dialog):
    """It asks again and again, since a speaker may be plugged in while it is open."""

    breadth = 700

    def __init__(
        self,
        *,
        outputs: Callable[[], Mapping[str, Text]],
        chosen: Callable[[], str],
        choose: Callable[[str], object],
        play_tone: Do,
        failure: Callable[[], str],
    ) -> None:
        super().__init__(say("Sound output"))
        self._outputs, self._chosen, self._choose = outputs, chosen, choose
        self._play_tone, self._failure = play_tone, failure
        self._shown = (outputs(), failure())
        self._pager = Pager(lambda _: list(self._outputs().items()), _PER_PAGE, self.refresh)
        self.every(_FOLLOW_SECONDS, self._follow)

    def title_row(self) -> Sequence[Child]:
        return [*super().title_row(), *self._pager.arrows()]

    def rows(self) -> Sequence[Child]:
        in_use = self._in_use()
        buttons = [
            choice(name, partial(self._pick, output), chosen=output == in_use, name=output)
            for output, name in self._pager.items()
        ]
        return [
            *(row.sized(theme.BAR) for row in grid(buttons, 2)),
            self._remark().sized(60),
            primary(say("Play a test tone"), self._play_tone, theme.GREEN).sized(theme.BAR),
        ]

    def _in_use(self) -> str:
        wanted = self._chosen().strip().casefold()
        return next((output for output in self._outputs() if output.casefold() == wanted), AUTO)

    def _remark(self) -> Element:
        style = CAPTION.font_size(theme.COMPACT).left
        if cause := self._failure():
            return Label(say("No sound: {cause}", cause=cause), style.inked(theme.AMBER))
        if list(self._outputs()) == [AUTO]:
            advice = say("There is no buzzer and no sound card. Plug in a USB speaker.")
            return Label(advice, style.inked(theme.AMBER))
        return Label(say("Automatic uses the buzzer and the first sound card that works."), style)

    def _pick(self, output: str) -> None:
        self._choose(output)
        self._play_tone()

    def _follow(self) -> None:
        if (now := (self._outputs(), self._failure())) != self._shown:
            self._shown = now
            self.refresh()
