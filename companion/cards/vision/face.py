"""A taught picture, and what the reader works out from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

import cv2
import msgspec
import numpy as np
from numpy.typing import NDArray

from companion.cards.vision.bands import grey, pattern, trimmed, unit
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

INDEX_VERSION = 1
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
    keypoints: Keypoints

    @classmethod
    def of(cls, picture: Image) -> Self:
        small = shrunk(grey(portrait(picture)), _KEYPOINT_HEIGHT)[0]
        width, height = size_of(picture)
        return cls(width > height, size_of(small), thumbnail(small), card_keypoints(small))

    def packed(self) -> bytes:
        arrays = (
            self.thumbnail.astype("<f4"),
            self.keypoints.places.astype("<f4"),
            self.keypoints.descriptors,
        )
        return msgspec.msgpack.encode(
            (self.is_landscape, self.size, *(each.tobytes() for each in arrays))
        )

    @classmethod
    def unpacked(cls, data: bytes) -> Self:
        landscape, size, thumb, places, descriptors = msgspec.msgpack.decode(
            data, type=tuple[bool, Size, memoryview, memoryview, memoryview]
        )
        keypoints = Keypoints(
            np.frombuffer(places, "<f4").reshape(-1, 4),
            np.frombuffer(descriptors, np.uint8).reshape(-1, 32),
        )
        return cls(landscape, size, np.frombuffer(thumb, "<f4"), keypoints)


@dataclass(frozen=True, eq=False)
class CardFace:
    """A card may have several. Its picture is fetched only once something resembles it."""

    name: str
    index: Index
    picture: Callable[[], Image]

    @classmethod
    def of(cls, name: str, picture: Image) -> Self:
        return cls(name, Index.of(picture), lambda: picture)


class Flat:
    """A card seen square on, with its `pattern` at each size that is asked for."""

    def __init__(self, picture: Image) -> None:
        self.picture = picture
        self.grey = grey(picture)

    @classmethod
    def of(cls, face: CardFace, upside_down: bool) -> Self:
        picture = resized(portrait(face.picture()), FINE)
        return cls(cv2.rotate(picture, cv2.ROTATE_180) if upside_down else picture)

    @cached_property
    def rough(self) -> Image:
        return pattern(trimmed(resized(self.grey, ROUGH)))

    @cached_property
    def middling(self) -> Image:
        return pattern(resized(self.grey, MAP))

    @cached_property
    def fine(self) -> Image:
        return pattern(self.grey)
