"""The README's animation: a few moments of an evening, on the touchscreen and on Léa's phone."""

from pathlib import Path

import kivy
from PIL import Image, ImageDraw, ImageFont

from companion.games.nuclear_war.actions import Spin
from tests.pictures.stills import start_skyjo
from tests.pictures.studio import BACKDROP, GAP, arranged, in_a_palette
from tests.support.following import follow, lay

CAPTION_HEIGHT = 40
FINGER = 22
SPIN_FRAME_SECONDS = 0.12


class Reel:
    """Frames of the touchscreen, with one phone beside it and a caption under both."""

    def __init__(self, studio):
        self._studio, self._phone = studio, studio.browser.phone("Léa")
        self._font = ImageFont.truetype(Path(kivy.kivy_data_dir, "fonts/Roboto-Bold.ttf"), 26)
        self._frames, self._milliseconds = [], []
        self.caption = ""

    def show(self, seconds):
        """The phone is photographed only here, and keeps that look during taps and spins."""
        self._page = self._studio.page(self._phone)
        self._add(self._studio.screen(), seconds)

    def tap(self, name):
        """A ring marks the finger."""
        player, screen = self._studio.player, self._studio.screen()
        spot = player.spot(name)
        ImageDraw.Draw(screen).circle(spot, FINGER + 2, outline="black", width=9)
        ImageDraw.Draw(screen).circle(spot, FINGER, outline="white", width=5)
        self._add(screen, 0.45)
        player.touch(spot)

    def film(self, seconds, then_hold):
        for _ in range(round(seconds / SPIN_FRAME_SECONDS)):
            self._studio.player.wait(SPIN_FRAME_SECONDS, step=0.02)
            self._add(self._studio.screen(), SPIN_FRAME_SECONDS)
        self._add(self._studio.screen(), then_hold)

    def save(self, path):
        first, *others = map(in_a_palette, self._frames)
        first.save(path, save_all=True, append_images=others, duration=self._milliseconds, loop=0)

    def _add(self, screen, seconds):
        shots = arranged([screen, self._page])
        frame = Image.new("RGB", (shots.width, shots.height + CAPTION_HEIGHT), BACKDROP)
        frame.paste(shots)
        middle = (frame.width / 2, shots.height + (CAPTION_HEIGHT - GAP) / 2)
        ImageDraw.Draw(frame).text(middle, self.caption, "white", self._font, anchor="mm")
        self._frames.append(frame)
        self._milliseconds.append(round(1000 * seconds))


def evening(studio):
    player, reel = studio.player, Reel(studio)
    player.wait(8)
    reel.caption = "Five games, and a shelf of score sheets for others"
    reel.show(2.2)
    reel.tap("nuclear-war")

    follow(player)
    studio.start_example("nuclear-war", 8)
    reel.caption = "Lay your cards, and the camera reads them"
    reel.show(1.2)
    lay(player, "atlas", "warhead-20")
    reel.show(1.6)
    reel.tap("Léa")
    player.wait(3)
    reel.caption = "Each phone is a private seat"
    reel.show(2.4)
    reel.caption = "The companion spins, and does the sums"
    player.screen.table.play(Spin(70))
    reel.film(3.6, then_hold=1.2)
    player.wait(4)
    reel.show(2)
    player.shell.preferences.change(follow=False)

    reel.caption = "It is the sand timer and the bank"
    studio.start_example("gang", 41)
    player.wait(50, step=1)
    player.play({"do": "recruit"})  # A new scene also sets the phone's timer by our clock.
    reel.show(2.4)

    reel.caption = "It keeps the score of Skyjo, Tarot, Yams and more"
    start_skyjo(studio)
    reel.show(1)
    for key in ("1", "2", "primary"):
        reel.tap(key)
    reel.show(2)
    return reel
