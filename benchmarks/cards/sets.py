"""A folder of card photos with their truth, and how a reader does on it."""

import json
import random
import time
from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from companion.cards.pictures import open_picture, pictures_under

LARGE = 300
"""Cards in a deck, for the timings."""


def padding_in(root):
    """The pictures of folders that have only `refs/`. By content, as a deck keeps one copy."""
    spare = (each for each in sorted(root.iterdir()) if not (each / "truth.json").exists())
    paths = (path for each in spare for path in pictures_under(each / "refs"))
    return list({path.read_bytes(): path for path in paths}.values())


class PhotoSet:
    """`refs/` to teach, `photos/` to read, `truth.json`, and perhaps `optional.json`."""

    def __init__(self, folder):
        self.name = folder.name
        self.refs = {path.stem: open_picture(path) for path in pictures_under(folder / "refs")}
        self.truth = _listed(folder / "truth.json")
        self.optional = _listed(folder / "optional.json")
        self.photos = {name: open_picture(folder / "photos" / name) for name in self.truth}
        self.shown = sum(map(len, self.truth.values()))

    def halves(self, seed):
        """Taught in turn, they leave each card untaught once."""
        names = sorted(self.refs)
        random.Random(seed).shuffle(names)
        return [{name: self.refs[name] for name in names[start::2]} for start in (0, 1)]

    def score(self, *readers, through=lambda photo: photo):
        """The readers take turns on each photo, so that a busy machine slows them alike."""
        scores = [Score() for _ in readers]
        for name, original in self.photos.items():
            photo = through(original)
            truth, optional = Counter(self.truth[name]), Counter(self.optional.get(name, ()))
            for reader, score in zip(readers, scores, strict=True):
                start = time.process_time()
                named = Counter(reader.names_in(photo))
                score.seconds.append(time.process_time() - start)
                score.found += (named & truth).total()
                score.wrong += (named - truth - optional).total()
        return scores


@dataclass
class Score:
    found: int = 0
    wrong: int = 0
    seconds: list = field(default_factory=list)

    @property
    def ms(self):
        return 1000 * median(self.seconds)


def _listed(path):
    return json.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
