"""The device's own Wi-Fi: its switch, and the code that connects a phone to it."""

from collections.abc import Sequence
from contextlib import suppress
from threading import Thread

from companion.i18n import Message, Refusal, Text, say
from hardware import hotspot
from hardware.findings import of_hotspot
from hardware.hotspot import Network, State
from ui.touch import theme
from ui.touch.kit.controls import Button, primary
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Column, Element, Row
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN
from ui.touch.kit.qr_code import QrCode
from ui.touch.preferences import Preferences

RETRY_SECONDS = 10
_POLL_SECONDS = 0.3
_CODE_SIDE = 300


class HotspotSwitch:
    """The choice is a setting, so that a restart in mid-game brings the phones' Wi-Fi back."""

    def __init__(self, network: Network, preferences: Preferences) -> None:
        self.network, self._preferences = network, preferences
        self.trouble: Text = ""
        self._is_on: bool | None = None if self.is_wanted else False
        self._switching = Thread()

    @property
    def is_wanted(self) -> bool:
        return self._preferences.current.hotspot

    @property
    def is_on(self) -> bool:
        return self.is_wanted and bool(self._is_on)

    def want(self, on: bool) -> None:
        with suppress(Refusal):  # It holds for this run all the same.
            self._preferences.change(hotspot=on)
        self.trouble = ""
        self.follow()

    def follow(self) -> None:
        """Call it now and then: NetworkManager is not ready at boot, and a Wi-Fi can drop."""
        is_left_off = not self.is_wanted and self._is_on is False
        if not is_left_off and not self._switching.is_alive():
            self._switching = Thread(target=self._switch, name="hotspot", daemon=True)
            self._switching.start()

    def _switch(self) -> None:
        try:
            on = None
            while on != self.is_wanted:
                on = self.is_wanted
                hotspot.switch(on=on)
                self._is_on, self.trouble = on, ""
        except Refusal as refusal:
            finding = of_hotspot(state := hotspot.state())
            self._is_on = state is State.ON
            self.trouble = (
                f"{finding.detail} {finding.remedy}" if finding.remedy else refusal.reason
            )


class HotspotDialog(Dialog):
    breadth = 760

    def __init__(self, switch: HotspotSwitch) -> None:
        super().__init__(say("This device’s own Wi-Fi"))
        self._switch = switch
        self._shown = self._now()
        self.every(_POLL_SECONDS, self._follow)

    def rows(self) -> Sequence[Child]:
        switch, self._shown = self._switch, self._now()
        stop = Button(say("Switch it off"), self.then_close(lambda: switch.want(False)))
        if switch.is_on:
            done = primary(say("Next"), self.close, theme.INK)
            beside = Column(*self._instructions(), Row(stop, done).sized(theme.BAR))
            code = QrCode(switch.network.qr_text).sized(_CODE_SIDE)
            return [Row(code, beside, gap=20).sized(_CODE_SIDE)]
        if switch.is_wanted:
            return [_words(switch.trouble or say("Starting the Wi-Fi…")), stop.sized(theme.BAR)]
        start = primary(say("Switch it on"), self._start, theme.AMBER)
        why = say(
            "Use it where there is no Wi-Fi, or where phones cannot reach this device. "
            "While it is on, the device leaves any other Wi-Fi."
        )
        return [_words(why), start.sized(theme.BAR)]

    def _now(self) -> object:
        return self._switch.is_wanted, self._switch.is_on, self._switch.trouble

    def _follow(self) -> None:
        if self._now() != self._shown:
            self.refresh()

    def _start(self) -> None:
        self._switch.want(True)
        self.refresh()

    def _instructions(self) -> list[Element]:
        name, password = self._switch.network
        advice = say(
            "Scan this first, then the table’s code. It has no internet: "
            "stay connected if asked, and turn mobile data off."
        )
        return [_words(advice), _entry(say("Network"), name), _entry(say("Password"), password)]


def _words(text: Text) -> Element:
    return Label(text, PLAIN.font_size(theme.READABLE).left)


def _entry(label: Message, value: str) -> Element:
    written = Label(value, BOLD.font_size(theme.KEY).right)
    return Row(Label(label, CAPTION.left).sized(100), written).sized(44)
