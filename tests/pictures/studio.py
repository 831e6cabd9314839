"""A device with tonight's group at it, and the means to photograph it and its phones."""

import json
import secrets
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest import mock

from PIL import Image

from tests.support.browser import Browser, start
from tests.support.phones import Site
from tests.support.player import Player, the_window
from ui.examples import example
from ui.phones.server import Server
from ui.touch.frame.lessons import Lessons

GROUP = ("Léa", "Sam", "Inès", "Noé")
HEIGHT = 480
GAP = 12
BACKDROP = (88, 96, 110)


class Studio:
    def __init__(self, player, folder, cleanup):
        self.player, self._scratch, self._cleanup = player, folder / "shot.png", cleanup
        people = player.shell.store.people
        people.set_group(people.named(GROUP))
        player.shell.go_home()
        player.frame(1)

    @cached_property
    def browser(self):
        browser = Browser(Site.beside(self.player))
        self._cleanup.callback(browser.close)
        return browser

    def start(self, game, players=4, **options):
        start(self.player, game, GROUP[:players], **options)

    def start_example(self, game, played=0, **options):
        """Play this many of the example's actions, and return the others."""
        header, *lines = map(json.loads, example(game).read_text().splitlines())
        self.start(game, len(header["players"]), **header.get("options", {}) | options)
        self.player.play(*lines[:played])
        self.player.wait(3)
        return lines[played:]

    def screen(self):
        return _read(self.player.picture(self._scratch))

    def page(self, page, *, has_joined=True):
        """A phone that has caught up with any open game, made as tall as the touchscreen."""
        if has_joined and (table := getattr(self.player.screen, "table", None)):
            page.catch_up(table.moment.revision)
        shot = _read(page.picture(self._scratch))
        width = round(shot.width * HEIGHT / shot.height)
        return shot.resize((width, HEIGHT), Image.Resampling.LANCZOS)


@contextmanager
def open_studio():
    """The dice and the code are the same at each run, and a first game's lessons are left out.

    The server is on loopback. Only the address that it shows is a home network's.
    """
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(TemporaryDirectory()))
        for patch in (
            mock.patch.object(secrets, "randbelow", Random(0).randrange),
            mock.patch.object(secrets, "choice", Random(0).choice),
            mock.patch.object(Server, "addresses", return_value=["http://192.168.1.20:8420"]),
            mock.patch.object(Lessons, "to_show", return_value=None),
        ):
            cleanup.enter_context(patch)
        player = Player(the_window(), folder / "home")
        cleanup.callback(player.switch_off)
        yield Studio(player, folder, cleanup)


def arranged(*rows):
    """Rows of shots as one picture, each row centred."""
    widths = [sum(shot.width + GAP for shot in row) + GAP for row in rows]
    picture = Image.new("RGB", (max(widths), len(rows) * (HEIGHT + GAP) + GAP), BACKDROP)
    for number, (row, width) in enumerate(zip(rows, widths, strict=True)):
        left = (picture.width - width) // 2 + GAP
        for shot in row:
            picture.paste(shot, (left, GAP + number * (HEIGHT + GAP)))
            left += shot.width + GAP
    return picture


def in_a_palette(picture):
    return picture.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)


def _read(path):
    with Image.open(path) as shot:
        return shot.convert("RGB")
