import shutil

import pytest

from companion.paths import Paths
from companion.store.backups import back_up, backups, worth_keeping
from companion.store.checked import Damaged
from companion.store.health import damage
from companion.store.restore import restore_archive
from companion.store.store import Store
from tests.support.damage import check_in_background, kept, picture, wear
from tests.support.disk import full_disk, room_for

SIZE = 300_000


def teach(paths, *names, forget=""):
    with kept(paths) as (keeper, _):
        keeper.store.cards.save("deck", {}, [picture(name, SIZE) for name in names])
        keeper.store.cards.forget("deck", forget)
        keeper.store.library.remember("shelf", "backups", len(backups(paths)))
    return keeper.warning


def taught(paths):
    with Store(paths.store) as store:
        return store.cards.pictures("deck")


def contents(paths):
    return {path.name: path.read_bytes() for path in paths.backups.iterdir()}


def test_nothing_is_copied_when_nothing_has_changed(paths):
    teach(paths, "a")
    before = contents(paths), paths.store.read_bytes()
    for _ in range(3):
        with kept(paths) as (keeper, _):
            check_in_background(keeper)
    assert (contents(paths), paths.store.read_bytes()) == before


def test_a_store_that_is_damaged_or_behind_is_never_backed_up(paths):
    teach(paths, "a")
    old = paths.store.read_bytes()
    teach(paths, "b")
    before = contents(paths)
    wear(paths.store, "UPDATE pictures SET name = 'z'")
    with pytest.raises(Damaged, match="checksum"):
        back_up(paths, even_if_unchanged=True)
    paths.store.write_bytes(old)
    with pytest.raises(Damaged, match="backwards"):
        back_up(paths)
    assert contents(paths) == before


def test_a_worn_newest_backup_is_made_again(paths):
    teach(paths, "a")
    wear(backups(paths)[0], "UPDATE pictures SET name = 'z'")
    with kept(paths) as (keeper, _):
        check_in_background(keeper)
    assert [bool(damage(path)) for path in backups(paths)] == [False, True]


def test_backups_thin_out_and_some_reach_far_back():
    present = set()
    for number in range(1, 1000):
        present = worth_keeping([*present, number])
        assert len(present) <= 9
        assert number - min(present) >= min(number - 1, 180)
    assert sorted(present) == [720, 900, 960, 990, 995, 997, 998, 999]


def test_a_picture_is_in_two_backups_and_any_backup_restores_whole(paths, tmp_path):
    teach(paths, "a", "b", "c", "d")
    first = taught(paths)
    teach(paths)
    teach(paths)
    teach(paths)
    for _ in range(5):
        teach(paths, forget="b")
    assert [path.stem[-1] for path in backups(paths)] == list("98751")
    held = b"".join(contents(paths).values())
    assert [held.count(each.jpeg[-20:]) for each in first] == [2, 1, 2, 2]

    elsewhere = Paths.at(tmp_path / "elsewhere")
    restore_archive(elsewhere, backups(paths)[-1])
    assert taught(elsewhere) == first


def test_an_old_backup_that_is_taken_away_alone_names_the_pictures_it_lacks(paths, tmp_path):
    for name in "abc":
        teach(paths, name)
    alone = shutil.copy(backups(paths)[-1], tmp_path / "alone.db")
    _, loss = restore_archive(Paths.at(tmp_path / "elsewhere"), alone)
    assert "A picture of “a”" in str(loss)


def test_room_is_made_from_the_oldest_but_only_if_that_is_enough(paths):
    for _ in range(3):
        teach(paths)
    before = contents(paths)
    with room_for(0):
        assert "No space left" in str(teach(paths))
    with full_disk(), pytest.raises(Exception, match="disk"):
        back_up(paths)
    assert contents(paths) == before
    with room_for(2_000_000 + paths.store.stat().st_size - 1):
        assert teach(paths) is None
    assert [path.stem[-1] for path in backups(paths)] == list("432")
