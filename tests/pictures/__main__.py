"""python -m tests.pictures FOLDER [NAME...], which draws every picture if none is named."""

import os
import sys
from pathlib import Path

from companion.i18n import speak
from tests.pictures.animation import evening
from tests.pictures.stills import STILLS
from tests.pictures.studio import arranged, in_a_palette, open_studio

os.environ["SDL_AUDIODRIVER"] = "dummy"
speak("en")
folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
for name in sys.argv[2:] or [*STILLS, "evening"]:
    with open_studio() as studio:
        if name == "evening":
            path = folder / "evening.gif"
            evening(studio).save(path)
        else:
            path = folder / f"{name}.png"
            in_a_palette(arranged(*STILLS[name](studio))).save(path, optimize=True)
    print(f"{path}: {path.stat().st_size // 1000} kB", flush=True)
