import pytest

from companion.files import write_file
from companion.files_in_use import check_not_in_use
from companion.i18n import Refusal
from companion.paths import Paths


@pytest.fixture
def paths(tmp_path):
    paths = Paths(tmp_path / "data", tmp_path / "config")
    for file in (paths.store, paths.backups / "1.db", paths.data / "damaged-1/companion.db"):
        write_file(file, b"kept", parents=True)
    write_file(tmp_path / "dotfiles/mine.toml", b"kept", parents=True)
    paths.config.mkdir()
    paths.settings.symlink_to(tmp_path / "dotfiles/mine.toml")
    (tmp_path / "soft").symlink_to(paths.store)
    (tmp_path / "dangling").symlink_to(paths.spinner)
    (tmp_path / "folder").symlink_to(paths.data)
    (tmp_path / "hard").hardlink_to(paths.backups / "1.db")
    return paths


@pytest.mark.parametrize(
    "name",
    [
        "data/companion.db",
        "data/companion.db-wal",
        "data/companion.db-shm/in-a-new-folder.jpg",
        "data/backups/1.db",
        "data/backups/2.db",
        "data/backups/../screen.lock",
        "data/damaged-1/companion.db",
        "config/settings.toml",
        "config/spinner.toml",
        "dotfiles/mine.toml",
        "soft",
        "dangling",
        "folder/companion.db-shm",
        "hard",
    ],
)
def test_the_devices_files_are_refused_by_any_name(paths, tmp_path, name):
    with pytest.raises(Refusal, match="is in use"):
        check_not_in_use(tmp_path / name, paths)


@pytest.mark.parametrize("name", ["data/traque.csv", "companion.db", "dotfiles/other.toml"])
def test_a_file_beside_them_is_written_and_its_draft_follows_no_link(paths, tmp_path, name):
    (tmp_path / f"{name}.new").symlink_to(paths.store)
    check_not_in_use(tmp_path / name, paths)
    write_file(tmp_path / name, b"new")
    assert ((tmp_path / name).read_bytes(), paths.store.read_bytes()) == (b"new", b"kept")
