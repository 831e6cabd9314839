import os
import tempfile
from pathlib import Path
from unittest import mock

from hardware.backlight import Backlight
from hardware.sound import SoundCard

SOUND_CARDS = [
    SoundCard("Device", "Jabra SPEAK 510 USB Audio Device"),
    SoundCard("Headphones", "bcm2835 Headphones"),
    SoundCard("vc4hdmi0", "vc4-hdmi-0"),
    SoundCard("vc4hdmi1", "vc4-hdmi-1"),
]


def tour(player):
    with (
        tempfile.TemporaryDirectory() as panel,
        mock.patch.dict(os.environ, COMPANION_APPLIANCE="1"),
    ):
        Path(panel, "lamp").mkdir()
        Path(panel, "lamp/max_brightness").write_text("31")
        player.backlight = Backlight(Path(panel))
        player.restart(meanwhile=player.shell.preferences.file.path.unlink, greets=True)
        yield "welcome"
        player.tap("Continue", "settings")
        yield "settings"
        player.sound_cards = SOUND_CARDS
        player.tap("Sound output")
        yield "sound-output"
        player.sound_cards = []
        player.tap("close", "Switch off…")
        yield "power"
        player.tap("close", "back", "gang", "Start", "menu")
        yield "menu"
        player.restart(meanwhile=lambda: player.shell.paths.store.write_bytes(b"worn out" * 999))
        yield "recovered"
        yield from doctor(player)


def doctor(player):
    player.simulate()
    player.camera.lay("atlas", "secret")
    player.tap("settings", "Check the parts")
    player.wait(1.5)
    yield "doctor"
    player.tap("leds", "Yes", "No")
    yield "leds"
    player.tap("close", "buzzer", "No")
    yield "buzzer"
    player.tap("close", "buttons", "simulated primary")
    yield "buttons"
    player.tap("close", "dial", "zero +10")
    yield "dial"
    player.tap("close", "camera")
    player.wait(0.5)
    yield "camera"
    player.tap("close", "touch", "corner 0")
    yield "touch"
    player.tap("close", "storage")
    yield "storage"
