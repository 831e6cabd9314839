import io
import struct
from contextlib import suppress

import numpy as np
import PIL.Image
import pytest

from companion.cards import shrinking
from companion.cards.batch import learn_file
from companion.cards.deck import Deck
from companion.cards.pictures import open_picture, open_with_scale
from companion.i18n import Refusal


@pytest.fixture
def _small_limits(monkeypatch):
    """So that a picture of 800 × 600 is a huge one."""
    for limit in ("_SMALL", "_PHONE_PHOTO", "_STREAMED"):
        monkeypatch.setattr(shrinking, limit, 150_000)


def marked(mode="RGB"):
    """White, with a black top left quarter."""
    picture = PIL.Image.new("RGB", (800, 600), "white")
    picture.paste("black", (0, 0, 400, 300))
    if mode == "I;16":
        return PIL.Image.fromarray(np.asarray(picture)[..., 0].astype(np.uint16) * 257)
    return picture.convert(mode)


def quarters(image):
    height, width = image.shape[:2]
    return [
        round(image[y * height // 4, x * width // 4].mean() / 255) for y in (1, 3) for x in (1, 3)
    ]


@pytest.mark.usefixtures("_small_limits")
@pytest.mark.parametrize(
    ("suffix", "mode"),
    [
        *(("jpg", mode) for mode in ("RGB", "L", "CMYK")),
        *(("png", mode) for mode in ("RGB", "RGBA", "LA", "P", "1", "I;16")),
        *(("tif", mode) for mode in ("RGB", "CMYK", "1", "I;16")),
        *(("webp", "RGB"), ("bmp", "RGB"), ("bmp", "P"), ("gif", "P")),
    ],
)
def test_a_huge_picture_is_the_same_picture_smaller(tmp_path, suffix, mode):
    marked(mode).save(path := tmp_path / f"a[0].{suffix}")
    image, scale = open_with_scale(path)
    assert (image.dtype, image.shape[2], quarters(image)) == (np.uint8, 3, [0, 1, 1, 1])
    assert image.shape[1] == round(800 * scale) < 500


@pytest.mark.usefixtures("_small_limits")
@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
def test_a_huge_picture_is_turned_upright_and_a_cut_one_is_refused(tmp_path, suffix):
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    marked().save(path := tmp_path / f"a.{suffix}", exif=exif)
    image = open_picture(path)
    assert (image.shape[0] > image.shape[1], quarters(image)) == (True, [1, 0, 1, 1])
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(Refusal, match="damaged"):
        open_picture(path)


@pytest.mark.usefixtures("_small_limits")
def test_a_huge_cut_out_loses_its_margins(tmp_path):
    picture = PIL.Image.new("RGBA", (800, 600))
    picture.paste("red", (100, 100, 300, 500))
    picture.save(tmp_path / "a.png")
    image = open_picture(tmp_path / "a.png", trim=True)
    assert image.shape[0] / image.shape[1] == pytest.approx(2, abs=0.1)
    assert image[50, 50].tolist() == [0, 0, 255]


@pytest.mark.parametrize(
    ("size", "options", "reason"),
    [
        ((12_000, 11_000), {}, "more than 120 million"),
        ((8000, 6000), {"progressive": True, "subsampling": 0}, "too much memory"),
        ((30_000, 32), {}, "20 times as long"),
        ((31, 400), {}, "under 32 pixels"),
    ],
)
def test_a_picture_past_the_limits_is_refused_from_its_header(tmp_path, size, options, reason):
    marked().save(file := io.BytesIO(), "JPEG", **options)
    header = file.getvalue().replace(struct.pack(">HH", 600, 800), struct.pack(">HH", *size), 1)
    (tmp_path / "a.jpg").write_bytes(header[:1000])
    with pytest.raises(Refusal, match=reason):
        open_picture(tmp_path / "a.jpg")


@pytest.mark.parametrize("size", [(32, 32), (32, 640), (640, 32), (3000, 150), (150, 3000)])
def test_the_oddest_shapes_that_are_allowed_can_be_read_and_taught(store, tmp_path, size):
    noise = np.random.default_rng(0).integers(0, 256, (*size, 3), np.uint8)
    PIL.Image.fromarray(noise).save(path := tmp_path / "a.png")
    deck = Deck(store, "gang")
    assert deck.reader().read(open_picture(path)) == []
    with suppress(Refusal):
        learn_file(deck, path)
    assert {each.name for each in deck.reader().read(open_picture(path))} <= {"a"}
