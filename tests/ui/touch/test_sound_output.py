import os

import pytest

from hardware.sound import SoundCard
from ui.touch.platform.sdl_audio import AudioDevice

USB, HDMI = SoundCard("Device", "USB Audio"), SoundCard("vc4hdmi0", "vc4-hdmi-0")


@pytest.fixture
def heard(player, monkeypatch):
    """Where there was a sound since the last time of asking."""
    cards = set()
    monkeypatch.setattr(
        AudioDevice, "play", lambda *_: cards.add(os.environ["AUDIODEV"].partition("=")[2])
    )
    player.sound_cards = [USB, HDMI]

    def heard():
        player.wait(0.5)
        player.shell.speaker.flush()
        places = cards | ({"buzzer"} if player.heard() else set())
        cards.clear()
        return places

    return heard


def test_each_output_plays_the_test_tone_and_the_choice_is_kept_for_the_game(player, heard):
    player.tap("settings", "Muted", "Sound output", "Play a test tone")
    assert heard() == {"buzzer", "Device"}
    for output in ("buzzer", "Device", "vc4hdmi0"):
        player.tap(output)
        assert heard() == {output}
    player.restart()
    player.tap("traque", "Start", "health of 0 -1")
    assert heard() == {"vc4hdmi0"}


def test_the_buzzers_trial_is_on_the_buzzer_whatever_the_output(player, heard):
    player.shell.preferences.change(sound_output="Device")
    player.tap("settings", "Check the parts", "buzzer")
    assert heard() == {"buzzer"}


def test_a_speaker_plugged_in_meanwhile_is_offered_and_one_that_fails_says_so(player, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "unheard-of")
    player.tap("settings", "Sound output")
    player.sound_cards = [USB]
    player.wait(0.5)
    player.tap("USB Audio")
    player.shell.speaker.flush()
    player.wait(0.5)
    assert player.sees("No sound: USB Audio: Audio target 'unheard-of' not available")
