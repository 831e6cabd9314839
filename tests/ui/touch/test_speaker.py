"""The speaker, through the real SDL and ALSA, onto cards that are pipes."""

import os
import select
from contextlib import closing, suppress
from threading import Thread

import pytest

from hardware.sound import SoundCard
from ui.touch.platform.speaker import Speaker, samples

TUNE = ((440, 0.05),)
USB, JACK, HDMI = (SoundCard(name, name) for name in ("Device", "Headphones", "vc4hdmi0"))
ALSA = """
pcm.sysdefault {
    @args [ CARD ]
    @args.CARD.type string
    type empty
    slave.pcm { @func concat strings [ "card_" $CARD ] }
}
"""


class Cards:
    def __init__(self, folder):
        self._folder, self._pipes = folder, {}
        self.config = folder / "asound.conf"
        self.config.write_text(ALSA)

    def plug(self, card):
        path = self._folder / card.id
        os.mkfifo(path)
        self._pipes[card] = os.open(path, os.O_RDWR | os.O_NONBLOCK)
        pcm = f'pcm.card_{card.id} {{ type file file "{path}" slave.pcm.type null }}\n'
        draft = self._folder / "draft"  # ALSA reads its file again only if it is another one.
        draft.write_text(self.config.read_text() + pcm)
        draft.replace(self.config)

    def playing(self, tune):
        """The card on which these very samples come out."""
        heard, wanted = dict.fromkeys(self._pipes, b""), samples(tune).tobytes()
        for _ in range(20_000):
            for card, data in self._read(5):
                heard[card] = heard[card][-len(wanted) :] + data
                if wanted in heard[card]:
                    return card
        return None

    def while_draining(self, call):
        """SDL cannot close a card whose pipe is full."""
        thread = Thread(target=call)
        thread.start()
        while thread.is_alive():
            with suppress(TimeoutError):
                self._read(0.01)

    def close(self):
        for pipe in self._pipes.values():
            os.close(pipe)

    def _read(self, seconds):
        ready = select.select(self._pipes.values(), [], [], seconds)[0]
        if not ready:
            raise TimeoutError("No card is open.")
        return [(card, os.read(pipe, 65536)) for card, pipe in self._pipes.items() if pipe in ready]


@pytest.fixture
def cards(tmp_path, monkeypatch):
    with closing(Cards(tmp_path)) as cards:
        monkeypatch.setenv("ALSA_CONFIG_PATH", str(cards.config))
        monkeypatch.setenv("AUDIODEV", "default")
        monkeypatch.delenv("SDL_AUDIODRIVER")
        yield cards


@pytest.fixture
def speaker(cards):
    speaker = Speaker()
    yield speaker
    cards.while_draining(speaker.close)


def test_a_tune_comes_out_of_the_chosen_card_and_the_choice_can_change(cards, speaker):
    for card in (USB, HDMI):
        cards.plug(card)
    for card in (USB, HDMI, USB):
        speaker.play(TUNE, [card])
        assert cards.playing(TUNE) == card


def test_a_card_that_will_not_open_gives_way_to_the_next(cards, speaker):
    cards.plug(HDMI)
    speaker.play(TUNE, [JACK, HDMI])
    assert (cards.playing(TUNE), speaker.failure) == (HDMI, "")


def test_with_none_that_opens_the_reason_is_kept_logged_once_and_can_be_retried(
    cards, speaker, caplog
):
    for _ in range(3):
        speaker.play(TUNE, [USB])
    speaker.flush()
    assert speaker.failure.startswith("Device: ALSA")
    assert caplog.text.count("No sound card opens") == 1
    cards.plug(USB)
    speaker.retry()
    speaker.play(TUNE, [USB])
    assert (cards.playing(TUNE), speaker.failure) == (USB, "")
