import pytest

from companion.games.nuclear_war.fallout import STANDARD
from companion.i18n import Refusal
from companion.spinner_file import as_toml, fallout_in_use


@pytest.fixture
def path(tmp_path):
    return tmp_path / "spinner.toml"


def test_the_printed_table_reads_back_however_it_is_saved(path):
    assert fallout_in_use(path) == STANDARD
    text = as_toml(STANDARD).replace("percent", "Percent").replace("\n", "\r\n")
    path.write_bytes(text.encode("utf-16"))
    assert fallout_in_use(path) == STANDARD


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("percent = 14", "percent = 15", "add up to 101%"),
        ("plus = 10", "plus = 1000", "wrong value"),
        ('"stockpile"\n', '"boom"\n', "“boom” is not one of"),
        ("[2, 5, 10, 25]", "[2, 5]", "casualties"),
        ('"Dud"', '"Misfire"', "same name"),
        ('"Dud"', '""', "A name is"),
        ("times = 2", "times =", "not TOML"),
    ],
)
def test_a_wrong_table_is_refused_with_the_reason(path, old, new, reason):
    path.write_text(as_toml(STANDARD).replace(old, new, 1))
    with pytest.raises(Refusal, match=rf"spinner\.toml, line \d+: .*{reason}"):
        fallout_in_use(path)


def test_sectors_that_are_no_list(path):
    path.write_text("casualties = [2, 5, 10, 25]\nsectors = 3")
    with pytest.raises(Refusal, match="`sectors`"):
        fallout_in_use(path)


def test_a_wrong_name_is_laid_at_its_own_sector(path):
    lines = as_toml(STANDARD).replace('"Dud"', '""').split("\n")
    path.write_text("\n".join(lines))
    heading = lines.index('name = ""')  # Counted from 1, this is the line above.
    with pytest.raises(Refusal, match=f"line {heading}: A name is"):
        fallout_in_use(path)
