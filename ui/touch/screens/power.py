"""Shutting the device down, or restarting it."""

from functools import partial
from typing import Literal

from companion.i18n import say
from ui import systemd
from ui.touch import theme
from ui.touch.kit.controls import Button
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, PLAIN
from ui.touch.shell import Shell


def power_button(shell: Shell) -> Element | None:
    def switch(verb: Literal["poweroff", "reboot"]) -> None:
        shell.go_home()
        shell.flush()
        systemd.power(verb)
        shell.stage.toast(
            say("Goodbye. Unplug it once the screen is dark.")
            if verb == "poweroff"
            else say("Restarting…")
        )

    def rows() -> list[Child]:
        state = shell.store.writer.warning or say("Every game is saved.")
        ways = (
            Button(say("Restart"), partial(switch, "reboot"), style=BOLD.font_size(20)),
            Button(
                say("Shut down"),
                partial(switch, "poweroff"),
                style=BOLD.font_size(20),
                fill=theme.RED,
            ),
        )
        return [Label(state, PLAIN.left).sized(theme.TARGET), Row(*ways).sized(72)]

    ask = partial(shell.stage.open, Dialog(say("Switch off"), rows))
    return Button(say("Switch off…"), ask) if systemd.is_appliance() else None
