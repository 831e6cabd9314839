"""python -m benchmarks.monkey [INPUTS [GAME...]]: the monkey, in every game that is shipped."""

import os
import secrets
import sys
import tempfile
from pathlib import Path
from random import Random

os.environ.update(SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")

from companion.games import shipped_games
from tests.support.monkey import rampage
from tests.support.player import Player, the_window

if __name__ == "__main__":
    secrets.randbelow = Random(0).randrange
    for game in sys.argv[2:] or shipped_games():
        with tempfile.TemporaryDirectory() as folder:
            player = Player(the_window(), Path(folder))
            print(game, dict(rampage(player, game, int((sys.argv[1:] or [20_000])[0]))), flush=True)
            player.switch_off()
