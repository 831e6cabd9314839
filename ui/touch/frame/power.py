"""Shutting the device down, or restarting it."""

from functools import partial
from typing import Literal

from companion.i18n import Message, say
from ui import systemd
from ui.touch import theme
from ui.touch.kit.controls import Button, Do
from ui.touch.kit.dialog import Dialog
from ui.touch.kit.labels import Label
from ui.touch.kit.layout import Child, Element, Row
from ui.touch.kit.lettering import BOLD, PLAIN
from ui.touch.kit.stage import Stage
from ui.touch.navigator import Navigator


def power_button(go: Navigator) -> Element | None:
    return Button(say("Switch off…"), go.ask_to_switch_off) if systemd.is_appliance() else None


def power_dialog(stage: Stage, disk_warning: Message | None, prepare: Do) -> Dialog:
    def switch(verb: Literal["poweroff", "reboot"]) -> None:
        prepare()
        systemd.power(verb)
        stage.toast(
            say("Goodbye. Unplug it once the screen is dark.")
            if verb == "poweroff"
            else say("Restarting…")
        )

    def rows() -> list[Child]:
        style = BOLD.font_size(theme.READABLE)
        ways = (
            Button(say("Restart"), partial(switch, "reboot"), style=style),
            Button(say("Shut down"), partial(switch, "poweroff"), style=style, fill=theme.RED),
        )
        return [
            Label(disk_warning or say("Every game is saved."), PLAIN.left),
            Row(*ways).sized(theme.TILE),
        ]

    return Dialog(say("Switch off"), rows)
