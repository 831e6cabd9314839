"""The phones' screen: the code to scan, and who has come. It opens over a game as over home."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.i18n import Message, say, say_n
from ui.phones.desk import Desk
from ui.phones.seats import Seat
from ui.touch import theme
from ui.touch.kit import paint
from ui.touch.kit.area import Area
from ui.touch.kit.badge import Badge
from ui.touch.kit.controls import Button, Control, Do, icon_button
from ui.touch.kit.dialog import Dialog, Question
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Column, Element, Panel, Row, grid
from ui.touch.kit.lettering import BOLD, CAPTION, PLAIN, SYMBOL, TITLE
from ui.touch.kit.qr_code import QrCode
from ui.touch.screens.hotspot import HotspotDialog, HotspotSwitch
from ui.touch.theme import Icon

HELP_AFTER_SECONDS = 25
_POLL_SECONDS = 0.3
_CODE_SIDE = 296


class _Shown(NamedTuple):
    address: str | None
    code: str
    seats: list[tuple[Seat, bool]]
    """Each with whether its phone is connected."""
    watching: int


class PhonesDialog(Dialog):
    hides_screen = True

    def __init__(
        self,
        desk: Desk,
        addresses: Callable[[], list[str]],
        switch_off: Do,
        hotspot: HotspotSwitch | None,
    ) -> None:
        super().__init__(say("Phones"))
        self._hotspot = hotspot
        self._desk, self._addresses, self._switch_off = desk, addresses, switch_off
        self._shown, self._has_waited = self._now(), False
        self.every(_POLL_SECONDS, self._keep_up)
        self.later(HELP_AFTER_SECONDS, self._offer_help)

    def build(self) -> Element:
        self._shown = self._now()
        sides = Row(self._invitation().sized(_CODE_SIDE), self._guests(), gap=20)
        return Control("phones", lambda: None, Panel(sides, padding=14))

    def _keep_up(self) -> None:
        if self._now() != self._shown:
            self.refresh()

    def _now(self) -> _Shown:
        desk, is_connected = self._desk, self._desk.audience.is_connected
        return _Shown(
            next(iter(self._addresses()), None),
            desk.roster.code,
            [
                (seat, any(map(is_connected, seat.phones)))
                for seat in desk.seats.all()
                if not seat.is_opponent
            ],
            sum(map(is_connected, desk.seats.watchers())),
        )

    def _invitation(self) -> Element:
        address, code, _, _ = self._shown
        if address is None:
            words = say("This device is on no network, so no phone can reach it.")
            start = partial(self._open_hotspot, start=True)
            way_on = Button(say("Make a Wi-Fi for them"), start, fill=theme.AMBER)
            return Column(
                Label(words, BOLD.font_size(theme.LARGE).inked(theme.AMBER)),
                way_on.sized(theme.TILE) if self._hotspot else None,
            )
        written = address.removeprefix("http://")
        return Column(
            QrCode(f"{address}/#{code}").sized(_CODE_SIDE),
            Element(),
            _entry(say("Address"), written),
            _entry(say("Code"), f"{code[:4]} {code[4:]}", theme.TITLE),
            _entry(say("On a TV"), f"{written}/tv"),
            gap=2,
        )

    def _guests(self) -> Element:
        seats = self._shown.seats
        tiles = [_SeatTile(*each, partial(self._ask_to_free, each[0])) for each in seats]
        watching = say_n("{n} is watching", "{n} are watching", self._shown.watching)
        return Column(
            Row(
                Label(self.title, TITLE),
                Label(watching, CAPTION.right).fitted() if self._shown.watching else None,
                icon_button("close", Icon.CLOSE, self.close),
                gap=12,
            ).sized(theme.TARGET),
            *grid(tiles, 2, theme.TARGET if len(seats) > 8 else theme.BAR, gap=6),
            self._advice(),
            Row(
                Button("Wi-Fi", self._open_hotspot) if self._hotspot else None,
                Button(say("New code"), self._ask_for_a_new_code),
                Button(say("No more phones"), self._ask_to_switch_off),
                gap=6,
            ).sized(theme.TARGET),
            gap=6,
        )

    def _advice(self) -> Element:
        address, _, seats, watching = self._shown
        style = PLAIN.font_size(theme.COMPACT if len(seats) > 6 else theme.READABLE).left
        if address is None:
            return Element()
        if self._has_waited and not (watching or any(is_here for _, is_here in seats)):
            words = say(
                "Nobody yet? Phones must be on the same Wi-Fi as this device, and not on a "
                "guest network. Try with mobile data off."
            )
            return Label(words, style.inked(theme.AMBER))
        if not seats:
            return Label(say("Scan the code now, and pick your name once a game starts."), style)
        lines = [say("Scan the code with your phone’s camera, and tap your name.")]
        if any(seat.phones for seat, _ in seats):
            lines.append(say("To free a seat, tap it here."))
        return Label(" ".join(map(str, lines)), style)

    def _open_hotspot(self, *, start: bool = False) -> None:
        assert self._hotspot is not None
        if start:
            self._hotspot.want(True)
        self.open_over(HotspotDialog(self._hotspot))

    def _offer_help(self) -> None:
        self._has_waited = True
        self.refresh()

    def _ask_to_free(self, seat: Seat) -> None:
        if seat.phones:
            self._ask(
                say("Free {name}’s seat?", name=seat.name),
                say("Its phone loses it, and any phone with the code can take it."),
                say("Free the seat"),
                partial(self._desk.free, *seat.phones),
            )

    def _ask_for_a_new_code(self) -> None:
        text = say("Players keep their seats. Those who only watch must scan the new code.")
        self._ask(say("Change the code?"), text, say("Change it"), self._desk.change_code)

    def _ask_to_switch_off(self) -> None:
        def switch_off() -> None:
            self.close()
            self._switch_off()

        text = say("Every seat is freed. The game goes on here, on the touchscreen.")
        self._ask(say("Switch phones off?"), text, say("No more phones"), switch_off)

    def _ask(self, title: Message, text: Message, yes: Message, change: Do) -> None:
        def do() -> None:
            change()
            self._desk.roster.save()

        self.open_over(Question(title, text, yes, do, theme.AMBER))


def _entry(label: Message, value: str, size: int = theme.READABLE) -> Element:
    caption = Label(label, CAPTION.left).sized(64)
    return Row(caption, Label(value, BOLD.font_size(size).right), gap=0).sized(44)


class _SeatTile(Control):
    def __init__(self, seat: Seat, is_connected: bool, free: Do) -> None:
        super().__init__(f"seat {seat.number}", free)
        self._seat, self._is_connected = seat, is_connected

    def draw(self, area: Area) -> None:
        badge = Badge.of(self._seat.person)
        status, ink = say("No phone"), theme.MUTED
        if self._is_connected:
            status, ink = say("Connected"), theme.GREEN
        elif self._seat.phones:
            status, ink = say("Phone asleep"), theme.AMBER
        paint.box(area, theme.palette.control, stroke=0 if self._seat.phones else 1.5)
        self.write(area.left(40), badge.shape, SYMBOL.font_size(theme.LARGE).inked(badge.colour))
        words = area.middle(area.width, 46).cut(left=40, right=6)
        self.write(words.top(26), badge.name, BOLD.font_size(theme.READABLE).left)
        self.write(words.bottom(20), status, CAPTION.inked(ink).left)
