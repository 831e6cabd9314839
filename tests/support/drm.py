"""The display connectors of a Pi, as sysfs shows them, and SDL's way of choosing among them."""

import os

from hardware import displays

# In the kernel's order. Card 0 is the GPU, which has no connector.
PI_4 = {
    "card1-HDMI-A-1": "connected",
    "card1-HDMI-A-2": "disconnected",
    "card1-DSI-1": "connected",
    "card1-Writeback-1": "unknown",
}
PI_5 = {"card1-HDMI-A-1": "connected", "card1-HDMI-A-2": "disconnected", "card2-DSI-1": "connected"}
PI_5_ON_ANOTHER_BOOT = {"card1-DSI-1": "connected", "card2-HDMI-A-1": "connected"}


def connect(monkeypatch, folder, connectors):
    for name, status in connectors.items():
        (folder / "drm" / name).mkdir(parents=True)
        (folder / "drm" / name / "status").write_text(f"{status}\n")
        (folder / "drm" / name / "modes").write_text("800x480\n" * (status == "connected"))
    monkeypatch.setattr(displays, "CONNECTORS", folder / "drm")


def sdl_draws_on(connectors):
    """The first connected connector of the card that it is told, or else of any card."""
    card = os.environ.get("SDL_KMSDRM_DEVICE_INDEX")
    connected = (name for name, status in connectors.items() if status == "connected")
    return next(name for name in connected if card is None or name.startswith(f"card{card}-"))
