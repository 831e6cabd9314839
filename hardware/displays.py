"""The displays that the kernel says are connected."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from companion.i18n import Message, say

CONNECTORS = Path("/sys/class/drm")


class Display(NamedTuple):
    card: int
    connector: str
    mode: str

    @property
    def is_panel(self) -> bool:
        """On the Pi's ribbon or its header, and so part of the device."""
        return self.connector.startswith(("DSI", "DPI"))


def connected_displays() -> list[Display]:
    """A panel first."""
    found = [
        _display(status.parent)
        for status in CONNECTORS.glob("card*-*/status")
        if status.read_text().strip() == "connected"
    ]
    return sorted(found, key=lambda display: (not display.is_panel, display))


def panel_warning(displays: Sequence[Display]) -> Message | None:
    """SDL can be given a card, but not a connector. A Pi 4 has one card, with HDMI first."""
    panels = {each.card for each in displays if each.is_panel}
    if any(each.card in panels and each.connector.startswith("HDMI") for each in displays):
        return say("To draw on the touch panel, unplug the HDMI cable and restart.")
    return None


def _display(folder: Path) -> Display:
    card, connector = folder.name.split("-", 1)
    preferred_mode = (folder / "modes").read_text().partition("\n")[0]
    return Display(int(card.removeprefix("card")), connector, preferred_mode)
