"""Teaching and reading at a desk, from files rather than from the camera."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import PIL.Image
from PIL import ImageDraw, ImageFont

from companion.cards.deck import Deck, Duplicate
from companion.cards.pictures import open_picture, pictures_under, to_jpeg
from companion.cards.vision.geometry import Image, shrunk
from companion.cards.vision.lineup import Sighting
from companion.cards.vision.strangers import cards_in
from companion.files import plain
from companion.i18n import Message, Refusal, say

_LONGEST_ANNOTATED = 2560


def files_in(path: Path) -> list[Path]:
    files = list(pictures_under(path)) if path.is_dir() else [path]
    if not files:
        raise Refusal(say("There is no picture in {folder}.", folder=str(path)))
    return files


def learn_file(deck: Deck, file: Path) -> Message | None:
    """Returns a warning, if it is a duplicate or passes for another card."""
    cards = cards_in(open_picture(file, trim=True))
    located = say("{file}: {reason}", file=str(file))
    try:
        if not cards:
            raise Refusal(
                say(
                    "No card stands out. Show all of it, on a plain table that contrasts,"
                    " or crop the picture."
                )
            )
        if len(cards) > 1:
            raise Refusal(say("It shows {n} cards. Teach them one at a time.", n=len(cards)))
        before = deck.taken_for(cards[0])
        name = deck.teach(file.stem, cards[0])
    except Duplicate as duplicate:
        return located.given(reason=duplicate.reason)
    except Refusal as refusal:
        raise Refusal(located.given(reason=refusal.reason)) from None
    if before is None and deck.count_pictures(name) > 1:
        return located.given(
            reason=say("It is added to “{name}”, which it does not resemble.", name=name)
        )
    if before in (None, name):
        return None
    return located.given(
        reason=say("It is taught, but looks very like “{name}”.", name=before or "")
    )


def annotated(frame: Image, cards: Sequence[Sighting]) -> bytes:
    """A JPEG, with each card outlined and named."""
    frame, scale = shrunk(frame, _LONGEST_ANNOTATED)
    picture = PIL.Image.fromarray(frame[..., ::-1])
    pen, unit = ImageDraw.Draw(picture), max(1, max(picture.size) // 400)
    for card in cards:
        colour = "#2fc79b" if card.name else "#e9a400"
        pen.polygon([(x, y) for x, y in card.corners * scale], outline=colour, width=unit)
        x, y = card.corners.mean(axis=0) * scale
        font = ImageFont.load_default(6 + 6 * unit)  # It has no accented letters.
        pen.text(
            (x, y),
            plain(card.name or "?"),
            colour,
            font,
            "mm",
            stroke_width=unit + 1,
            stroke_fill="black",
        )
    return to_jpeg(np.asarray(picture)[..., ::-1])
