import shutil
from pathlib import Path

import pytest

from companion.settings import SettingsFile
from hardware.sound import SoundCard, find_sound_cards, outputs, route

PI_4 = """\
 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0
                      vc4-hdmi-0
 1 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones
                      bcm2835 Headphones
 2 [C920           ]: USB-Audio - HD Pro Webcam C920
                      HD Pro Webcam C920 at usb-0000:01:00.0-1.1, high speed
10 [UACDemoV10     ]: USB-Audio - UACDemoV1.0 - mini
                      Jieli Technology UACDemoV1.0 at usb-0000:01:00.0-1.2, full speed
"""
USB, HDMI = SoundCard("Device", "USB Audio"), SoundCard("vc4hdmi0", "vc4-hdmi-0")


def test_cards_that_can_play_are_listed_with_hdmi_last(tmp_path):
    assert find_sound_cards(tmp_path) == []
    (tmp_path / "cards").write_text(PI_4)
    for stream in ("card0/pcm0p", "card1/pcm0p", "card2/pcm0c", "card10/pcm0p"):
        (tmp_path / stream).mkdir(parents=True)
    assert find_sound_cards(tmp_path) == [
        ("UACDemoV10", "UACDemoV1.0 - mini"),
        ("Headphones", "bcm2835 Headphones"),
        HDMI,
    ]


@pytest.mark.parametrize(
    ("setting", "has_buzzer", "expected"),
    [
        ("auto", True, (True, (USB, HDMI))),
        ("auto", False, (False, (USB, HDMI))),
        (" Buzzer", True, (True, ())),
        ("buzzer", False, (False, (USB, HDMI))),
        ("speaker", True, (False, (USB, HDMI))),
        ("VC4HDMI0", True, (False, (HDMI,))),
        ("Unplugged", True, (True, (USB, HDMI))),
    ],
)
def test_the_setting_chooses_and_an_output_that_is_gone_does_not_silence_the_game(
    setting, has_buzzer, expected
):
    assert route(setting, [USB, HDMI], has_buzzer=has_buzzer) == expected


def test_only_what_is_there_is_offered():
    assert list(outputs([USB], has_buzzer=True)) == ["auto", "buzzer", "Device"]
    assert list(outputs([], has_buzzer=False)) == ["auto"]


def test_a_released_settings_file_takes_the_new_setting(tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[1] / "formats/0.1.0/settings.toml", tmp_path))
    file = SettingsFile(path)
    before = file.current
    file.change(sound_output="Headphones")
    after = SettingsFile(path)
    assert (before.sound_output, after.current.sound_output) == ("auto", "Headphones")
    assert (after.current.pins, after.problems) == (before.pins, [])
