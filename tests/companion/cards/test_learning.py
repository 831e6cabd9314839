"""A picture to learn from gives the card and nothing else, or is refused."""

import cv2
import numpy as np
import pytest

from companion.cards.batch import learn_file
from companion.cards.deck import Deck, taught
from companion.cards.pictures import to_jpeg
from companion.cards.scenes import photograph
from companion.cards.vision.face import INDEX_VERSION
from companion.cards.vision.strangers import cards_in
from companion.i18n import Refusal
from tests.support.camera import card, picture_of

DARK, PALE = (40, 44, 42), (226, 236, 240)
SHAPES = {"square": (640, 640), "4:3": (600, 800), "16:9": (540, 960), "3:2": (900, 600)}


def photo(picture, shape, top=50, table=DARK):
    """The card lies off centre, and runs off the top if `top` is below 0."""
    move = np.float32([(1, 0, 70), (0, 1, top)])
    return cv2.warpAffine(picture, move, shape[::-1], borderValue=table)


def assert_shows_only(cards, picture):
    (cut,) = cards
    assert cut.shape == pytest.approx(picture.shape, abs=12)
    assert cv2.absdiff(*(cv2.resize(each, (20, 28)) for each in (cut, picture))).mean() < 12


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", ["red-7", "colt"])
def test_a_card_that_touches_the_photos_edge_is_cut_out(name, shape):
    assert_shows_only(cards_in(photo(picture_of(name), SHAPES[shape], top=-3)), picture_of(name))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_white_border_on_a_pale_table_is_kept(shape):
    picture = picture_of("green-7")
    assert_shows_only(cards_in(photo(picture, SHAPES[shape], table=PALE)), picture)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_card_that_runs_off_the_photo_is_refused(shape):
    assert cards_in(photo(picture_of("blue-7"), SHAPES[shape], top=-70)) == []


@pytest.mark.parametrize("shape", ["square", "4:3", "16:9"])
def test_a_table_with_no_card_is_refused(shape):
    squares = (np.indices(SHAPES[shape]) // 45 % 2).sum(axis=0)
    cloth = (230 - 80 * squares)[..., None].repeat(3, axis=2).astype(np.uint8)
    coin = cv2.circle(np.full((*SHAPES[shape], 3), DARK, np.uint8), (300, 250), 90, PALE, -1)
    assert cards_in(cloth) == cards_in(coin) == []


@pytest.mark.parametrize("size", [(400, 400), (450, 600), (240, 520)])
def test_the_scan_of_a_card_of_unusual_shape_is_taught_whole(size):
    scan = cv2.resize(picture_of("secret"), size)
    assert [each.shape for each in cards_in(scan)] == [scan.shape]


def test_a_refusal_names_the_file_and_teaches_nothing(store, tmp_path):
    cv2.imwrite(tmp_path / "cut.png", photo(picture_of("blue-7"), SHAPES["square"], top=-70))
    deck = Deck(store, "mine")
    with pytest.raises(Refusal, match=r"cut\.png: No card stands out"):
        learn_file(deck, tmp_path / "cut.png")
    assert deck.names() == []


def test_a_picture_that_would_now_be_refused_survives_the_rebuilding_of_its_index(store):
    kept = {"cut": photo(card("COUPE", "1"), (640, 640), top=-70), "whole": card("ENTIERE", "2")}
    assert cards_in(kept["cut"]) == []
    released = [
        taught(name, to_jpeg(picture))._replace(version=1) for name, picture in kept.items()
    ]
    store.cards.save("mine", {}, released)
    store.writer.flush()
    reader = Deck(store, "mine").reader()
    store.writer.flush()
    assert [each.name for each in reader.read(kept["cut"])] == ["cut"]
    assert [each.name for each in reader.read(photograph([kept["whole"]], 1))] == ["whole"]
    assert [(each.jpeg, each.version) for each in store.cards.pictures("mine")] == [
        (each.jpeg, INDEX_VERSION) for each in released
    ]
