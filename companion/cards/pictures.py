"""Picture files as phones and scanners save them, and the JPEG in which a taught card is kept."""

import io
import os
import shutil
import struct
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

import cv2
import numpy as np
import PIL.Image

from companion.cards import shrinking
from companion.cards.vision.geometry import Image
from companion.files import naming, reading
from companion.i18n import Refusal, say

SUFFIXES = (".jpg", ".jpeg", ".jfif", ".gif", ".png", ".webp", ".bmp", ".tif", ".tiff", ".heic")
MOST_PIXELS = 120_000_000
SHORTEST_SIDE = 32
THINNEST = 20
"""Times as long as it is wide."""

_FORMATS = ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "GIF")
_MOST_TAUGHT_PIXELS = 2560**2


class Decoded(NamedTuple):
    image: Image
    scale: float
    """Under 1 if the file is larger than the image."""


def pictures_under(folder: Path) -> Iterator[Path]:
    """In order, subfolders included. Hidden files, such as a Mac's "._" ones, are left out."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        named = (Path(parent, name) for name in sorted(files) if not name.startswith("."))
        yield from (path for path in named if path.suffix.lower() in SUFFIXES)


def open_picture(path: Path, *, trim: bool = False) -> Image:
    """Upright, whatever its EXIF says, in 8-bit BGR, and shrunk if it is huge.

    `trim` drops transparent margins.
    """
    return open_with_scale(path, trim=trim).image


def open_with_scale(path: Path, *, trim: bool = False) -> Decoded:
    with reading(path) as file, naming(path):
        if file.seekable():
            return _decoded(file, MOST_PIXELS, trim=trim)
        with tempfile.TemporaryFile() as copy:  # It is a pipe.
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            return _decoded(copy, MOST_PIXELS, trim=trim)


def to_jpeg(image: Image) -> bytes:
    """With colour at full resolution: thin lines may differ by nothing else."""
    file = io.BytesIO()
    PIL.Image.fromarray(image[..., ::-1]).save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()


def from_jpeg(data: bytes) -> Image:
    return _decoded(io.BytesIO(data), _MOST_TAUGHT_PIXELS).image


def _decoded(file: BinaryIO, most_pixels: int, *, trim: bool = False) -> Decoded:
    try:
        with warnings.catch_warnings(action="ignore"):
            image, scale = _upright(file, most_pixels)
    except PIL.Image.DecompressionBombError:
        raise _too_large(most_pixels) from None
    except PIL.UnidentifiedImageError:
        raise Refusal(say("it is not a JPEG, PNG, WebP, BMP or TIFF picture")) from None
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, struct.error) as error:
        raise Refusal(say("the picture is damaged ({cause})", cause=str(error))) from None
    if image.mode == "RGBA":
        image = _on_a_background(image, trim=trim)
    pixels = np.asarray(image)
    del image  # Two copies at a time, not three.
    return Decoded(cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), scale)


def _upright(file: BinaryIO, most_pixels: int) -> tuple[PIL.Image.Image, float]:
    shrinking.check_webp_size(file)
    image: PIL.Image.Image = PIL.Image.open(file, formats=_FORMATS)
    size = image.size
    if image.width * image.height > most_pixels:
        raise _too_large(most_pixels)
    _check_shape(size)
    held = shrinking.held_bytes(image, file)
    if shrinking.needs_streaming(image):
        del image  # It may hold a copy of the file.
        image = shrinking.streamed(file, size, held)
    else:
        image = shrinking.loaded(image, held)
    return image, max(image.size) / max(size)


def _on_a_background(image: PIL.Image.Image, *, trim: bool) -> PIL.Image.Image:
    if trim:
        image = image.crop(image.getchannel("A").getbbox())
        _check_shape(image.size)
    background = PIL.Image.new("RGBA", image.size, "white" if trim else "grey")
    return PIL.Image.alpha_composite(background, image).convert("RGB")


def _check_shape(size: tuple[int, int]) -> None:
    if min(size) < SHORTEST_SIDE:
        raise Refusal(say("the picture is under {n} pixels across", n=SHORTEST_SIDE))
    if max(size) > THINNEST * min(size):
        raise Refusal(say("the picture is over {n} times as long as it is wide", n=THINNEST))


def _too_large(most_pixels: int) -> Refusal:
    return Refusal(say("the picture has more than {n} million pixels", n=most_pixels // 10**6))
