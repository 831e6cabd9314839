"""Picture files as phones and scanners save them, and the JPEG in which a taught card is kept."""

import io
import os
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np
import PIL.Image
import PIL.ImageOps

from companion.cards.vision.geometry import Image
from companion.i18n import Message, Refusal, say

SUFFIXES = (".jpg", ".jpeg", ".jfif", ".gif", ".png", ".webp", ".bmp", ".tif", ".tiff", ".heic")
MOST_PIXELS = 120_000_000
SHORTEST_SIDE = 32

_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "GIF")
_ENOUGH = 2560


def pictures_under(folder: Path) -> Iterator[Path]:
    """In order, subfolders included. Hidden files, such as a Mac's "._" ones, are left out."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        named = (Path(parent, name) for name in sorted(files) if not name.startswith("."))
        yield from (path for path in named if path.suffix.lower() in SUFFIXES)


def open_picture(path: Path, *, trim: bool = False) -> Image:
    """Upright, whatever its EXIF says, in 8-bit BGR. `trim` drops transparent margins."""
    try:
        with path.open("rb") as file:
            return _decoded(file, MOST_PIXELS, trim=trim)
    except OSError as error:
        cause: Message | str = error.strerror or str(error)
    except Refusal as refusal:
        cause = refusal.reason
    raise Refusal(say("{file} cannot be read: {cause}", file=str(path), cause=cause))


def to_jpeg(image: Image) -> bytes:
    """With colour at full resolution: thin lines may differ by nothing else."""
    file = io.BytesIO()
    PIL.Image.fromarray(image[..., ::-1]).save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()


def from_jpeg(data: bytes) -> Image:
    return _decoded(io.BytesIO(data), _ENOUGH**2)


def _decoded(file: BinaryIO, most_pixels: int, *, trim: bool = False) -> Image:
    too_large = say("the picture has more than {n} million pixels", n=most_pixels // 10**6)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            PIL.Image.open(file, formats=_FORMATS) as image,
        ):
            if image.width * image.height > most_pixels:
                raise Refusal(too_large)
            if min(image.size) < SHORTEST_SIDE:
                raise Refusal(say("the picture is under {n} pixels across", n=SHORTEST_SIDE))
            return _bgr(PIL.ImageOps.exif_transpose(image), trim=trim)
    except PIL.Image.DecompressionBombError:
        raise Refusal(too_large) from None
    except PIL.UnidentifiedImageError:
        raise Refusal(say("it is not a JPEG, PNG, WebP, BMP or TIFF picture")) from None
    except (OSError, SyntaxError, ValueError) as error:
        raise Refusal(say("the picture is damaged ({cause})", cause=str(error))) from None


def _bgr(image: PIL.Image.Image, *, trim: bool) -> Image:
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey rather than scale it.
        image = PIL.Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        card = image.convert("RGBA")
        card = card.crop(card.getchannel("A").getbbox()) if trim else card
        image = PIL.Image.alpha_composite(
            PIL.Image.new("RGBA", card.size, "white" if trim else "grey"), card
        )
    return cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR)
