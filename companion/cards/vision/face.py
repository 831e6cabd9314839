"""A taught picture, and what the reader works out from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

from companion.cards.vision.bands import grey, pattern, trimmed, unit
from companion.cards.vision.colours import Swatch
from companion.cards.vision.geometry import (
    FINE,
    MAP,
    ROUGH,
    Image,
    Size,
    portrait,
    resized,
    shrunk,
    size_of,
)
from companion.cards.vision.keypoints import Keypoints, card_keypoints

INDEX_VERSION = 2
"""Raise it with any change to what an `Index` holds: each is then rebuilt from its picture."""

THUMB: Size = (24, 34)
_KEYPOINT_HEIGHT = 256


def thumbnail(grey: Image) -> NDArray[Any]:
    return unit(pattern(resized(grey, THUMB)))


class Index(NamedTuple):
    """What is searched at every read. It is slow to work out, so it is stored."""

    is_landscape: bool
    size: Size
    thumbnail: NDArray[Any]
    miniature: Image
    """Of `ROUGH` size, and in colour. It spares decoding the pictures of most look-alikes."""
    keypoints: Keypoints

    @classmethod
    def of(cls, picture: Image) -> Self:
        upright = portrait(picture)
        small = shrunk(grey(upright), _KEYPOINT_HEIGHT)[0]
        width, height = size_of(picture)
        miniature = resized(resized(upright, FINE), ROUGH)
        return cls(
            width > height, size_of(small), thumbnail(small), miniature, card_keypoints(small)
        )

    def packed(self) -> bytes:
        places, descriptors = self.keypoints
        arrays = (self.thumbnail.astype("<f4"), self.miniature, places.astype("<f2"), descriptors)
        return msgspec.msgpack.encode(
            (self.is_landscape, self.size, *(each.tobytes() for each in arrays))
        )

    @classmethod
    def unpacked(cls, data: bytes) -> Self:
        landscape, size, thumb, miniature, places, descriptors = msgspec.msgpack.decode(
            data, type=tuple[bool, Size, memoryview, memoryview, memoryview, memoryview]
        )
        return cls(
            landscape,
            size,
            np.frombuffer(thumb, "<f4"),
            np.frombuffer(miniature, np.uint8).reshape(ROUGH[1], ROUGH[0], 3),
            Keypoints(
                np.frombuffer(places, "<f2").reshape(-1, 4),
                np.frombuffer(descriptors, np.uint8).reshape(-1, 32),
            ),
        )


@dataclass(frozen=True, eq=False)
class CardFace:
    """A card may have several. Its picture is fetched only once something resembles it."""

    name: str
    index: Index
    picture: Callable[[], Image]

    @classmethod
    def of(cls, name: str, picture: Image) -> Self:
        return cls(name, Index.of(picture), lambda: picture)


class Sketch:
    """A card seen square on, at `ROUGH` size."""

    def __init__(self, miniature: Image) -> None:
        self.swatch = Swatch(miniature)
        self.pattern = pattern(trimmed(grey(miniature)))

    @classmethod
    def of(cls, face: CardFace) -> Self:
        return cls(face.index.miniature)


class Flat:
    """A card seen square on, at `FINE` size, with its `pattern` at `MAP` size."""

    def __init__(self, picture: Image) -> None:
        self.grey, self.half = grey(picture), resized(picture, MAP)
        self.pattern = pattern(grey(self.half))

    @cached_property
    def fine(self) -> Image:
        return pattern(self.grey)

    @classmethod
    def of(cls, face: CardFace) -> Self:
        return cls(resized(portrait(face.picture()), FINE))
