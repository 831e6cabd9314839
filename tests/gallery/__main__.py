"""python -m tests.gallery FOLDER [WIDTHxHEIGHT], with TOURS="gang traque" to draw only those."""

import os
import sys
import tempfile
from pathlib import Path

from companion.i18n import LANGUAGES
from tests.gallery import TOURS, walk
from tests.gallery.pages import PAGE_TOURS, visit
from tests.support.player import Player, the_window

os.environ["SDL_AUDIODRIVER"] = "dummy"
folder, size = Path(sys.argv[1]), (sys.argv[2:] or ["800x480"])[0]
window = the_window(tuple(map(int, size.split("x"))))
for language in LANGUAGES:
    for tour in os.environ.get("TOURS", " ".join(TOURS | PAGE_TOURS)).split():
        with tempfile.TemporaryDirectory() as home:
            player = Player(window, Path(home))
            if tour in PAGE_TOURS:
                stops = visit(player, tour, language)
            else:
                stops = ((name, player) for name in walk(player, tour, language))
            for number, (name, shown) in enumerate(stops):
                shown.picture(folder / language / f"{tour}-{number:02}-{name}.png")
            player.switch_off()
print(f"The pictures are in {folder}")
