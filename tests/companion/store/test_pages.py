"""A picture's bytes fill pages of their own, and some of them look like records."""

import struct
from random import Random

from companion.store.database import PAGE_BYTES
from companion.store.pages import records
from companion.store.rescue import sound_rows

TABLE_LEAF, FLOAT = 13, 7


def leaf(*payloads):
    cells = [bytes([len(each), rowid]) + each for rowid, each in enumerate(payloads, 1)]
    places = [200 * rank for rank in range(1, len(cells) + 1)]
    head = struct.pack(f">BHH3x{len(places)}H", TABLE_LEAF, 0, len(places), *places)
    return b"".join(part.ljust(200, b"\0") for part in (head, *cells)).ljust(PAGE_BYTES, b"\0")


def test_a_value_that_runs_past_its_record_is_noise_and_hides_no_neighbour(tmp_path):
    endless = b"\xff" * 9
    noise = bytes([20]) + 2 * endless + bytes([FLOAT])
    (path := tmp_path / "store").write_bytes(bytes(PAGE_BYTES) + leaf(noise, bytes([2, 1, 42])))
    assert list(records(path)) == [(2, [42])]


def test_pages_of_noise_hold_no_sound_row(tmp_path):
    random = Random(0)
    telling = [0xFF, 0xFF, 0xFF, 0xFF, 0x81, 0, 1, 6, FLOAT, 12, 13]

    def noise():
        return bytes([random.randrange(2, 40), *random.choices(telling, k=100)])

    pages = (leaf(*(noise() for _ in range(19))) for _ in range(300))
    (path := tmp_path / "store").write_bytes(bytes(PAGE_BYTES) + b"".join(pages))
    assert list(sound_rows(path, 0, tmp_path / "scratch")) == []
