"""Decodes a picture no larger than the reader can use, in bounded memory.

libvips streams the formats that Pillow would hold whole. Some ways of saving cannot be streamed
by any decoder, so what they would take is worked out from the header, before any pixel is read.
"""

import math
import os
import struct
from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
import PIL.Image
import PIL.ImageOps
from PIL.ExifTags import Base as Tag
from PIL.JpegImagePlugin import JpegImageFile
from PIL.TiffImagePlugin import TiffImageFile

from companion.i18n import Refusal, say

MOST_HELD_BYTES = 201_000_000
"""By a decoder. It is a photo of 50 megapixels, at 4 bytes each."""
MOST_WEBP_BYTES = 60_000_000

_SMALL = 2560**2
_PHONE_PHOTO = 13_000_000
_STREAMED = 2560 * 1920
_CRAMPED = 3_500_000
_BAND = 32


def check_webp_size(file: BinaryIO) -> None:
    """Pillow reads a WebP whole, twice over, just to open it."""
    if file.read(4) == b"RIFF" and file.seek(0, os.SEEK_END) > MOST_WEBP_BYTES:
        raise _too_heavy()
    file.seek(0)


def held_bytes(image: PIL.Image.Image, file: BinaryIO) -> int:
    """What decoding must keep in memory, beside its result. Too much is refused."""
    pixels = image.width * image.height
    if isinstance(image, JpegImageFile):
        held = round(pixels * _jpeg_coefficients(image))
    elif isinstance(image, TiffImageFile):
        held = _tiff_strip(image)
    elif image.format == "WEBP":
        chunks = set(_webp_chunks(file))
        depth = 12 if b"ANIM" in chunks else 5 if b"VP8L" in chunks else 1
        held = pixels * depth + file.seek(0, os.SEEK_END)
    else:
        held = 0 if _streams(image) else pixels * (2 if image.mode in ("1", "L", "P") else 4)
    if held > MOST_HELD_BYTES:
        raise _too_heavy()
    return held


def needs_streaming(image: PIL.Image.Image) -> bool:
    return image.width * image.height > _SMALL and _streams(image)


def streamed(file: BinaryIO, size: tuple[int, int], held: int) -> PIL.Image.Image:
    """Upright. libvips is loaded only here, since few pictures need it."""
    import pyvips

    pyvips.cache_set_max(0)
    pyvips.concurrency_set(1)  # Each thread has rows of its own.
    longest = int(max(size) * math.sqrt(_room(held, _STREAMED) / math.prod(size)))
    os.lseek(file.fileno(), 0, os.SEEK_SET)
    try:
        source = pyvips.Source.new_from_descriptor(file.fileno())
        small = pyvips.Image.thumbnail_source(source, longest, option_string="fail_on=error")
        return PIL.Image.fromarray(small.colourspace("srgb").cast("uchar").numpy())
    except pyvips.Error as error:
        raise OSError(error.detail.strip().partition("\n")[0] or error.message) from None


def loaded(image: PIL.Image.Image, held: int) -> PIL.Image.Image:
    """Upright, in RGB or RGBA. A JPEG can be decoded at a half or a quarter of its size."""
    room = _room(held, _PHONE_PHOTO if isinstance(image, JpegImageFile) else _SMALL)
    factor = math.ceil(math.sqrt(image.width * image.height / room))
    if isinstance(image, JpegImageFile):
        factor = 2 ** math.ceil(math.log2(factor))
        image.draft(None, (image.width // factor, image.height // factor))
    elif factor > 1:
        image = _reduced(image, factor)
    PIL.ImageOps.exif_transpose(image, in_place=True)
    return _in_colour(image)


def _streams(image: PIL.Image.Image) -> bool:
    return image.format in ("PNG", "TIFF", "WEBP") and not image.info.get("interlace")


def _room(held: int, usual: int) -> int:
    """The pixels that the result may have."""
    return usual if held < 0.7 * MOST_HELD_BYTES else _CRAMPED


def _reduced(image: PIL.Image.Image, factor: int) -> PIL.Image.Image:
    """A band at a time, because a change of mode would copy the whole."""
    width, height = (side // factor for side in image.size)
    small = PIL.Image.new("RGBA" if image.has_transparency_data else "RGB", (width, height))
    for top in range(0, height, _BAND):
        band = image.crop((0, top * factor, width * factor, (top + _BAND) * factor))
        small.paste(_in_colour(band).reduce(factor), (0, top))
    small.info["exif"] = image.getexif().tobytes()
    return small


def _in_colour(image: PIL.Image.Image) -> PIL.Image.Image:
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey rather than scale it.
        image = PIL.Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _jpeg_coefficients(image: JpegImageFile) -> float:
    """Bytes a pixel. A progressive JPEG keeps two for each sample until its last pass."""
    samples = [across * down for _, across, down, _ in image.layer]
    return 2 * sum(samples) / max(1, *samples) if image.info.get("progressive") else 0


def _tiff_strip(image: TiffImageFile) -> int:
    """A compressed strip or tile is read whole. Some kinds are decoded whole too."""
    tags = image.tag_v2
    packed = max(tags.get(Tag.StripByteCounts) or tags.get(Tag.TileByteCounts) or [0])
    rows = tags.get(Tag.TileLength) or min(tags.get(Tag.RowsPerStrip, image.height), image.height)
    unpacked = rows * image.width * sum(tags.get(Tag.BitsPerSample, [1])) // 8
    compression = image.info["compression"]
    if Tag.TileLength in tags or tags.get(Tag.PlanarConfiguration) == 2 or "jpeg" in compression:
        return packed + 2 * unpacked
    return 0 if compression == "raw" else packed


def _webp_chunks(file: BinaryIO) -> Iterator[bytes]:
    file.seek(12)
    while len(header := file.read(8)) == 8:
        name, size = struct.unpack("<4sI", header)
        yield name
        file.seek(size + size % 2, os.SEEK_CUR)


def _too_heavy() -> Refusal:
    return Refusal(
        say(
            "saved this way, the picture takes too much memory: "
            "make it smaller, or save it as a JPEG that is not progressive"
        )
    )
