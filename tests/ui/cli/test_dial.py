from math import cos, radians, sin

import pypdfium2
import pytest

from companion.games.nuclear_war.fallout import STANDARD, Fallout, Sector
from companion.paths import Paths
from companion.spinner_file import as_toml
from hardware.dial.sources import sources
from tests.support.command import output, refusal
from tests.support.rig import rig  # noqa: F401
from ui.touch import theme

PER_MM = 5


def printed(folder, *options):
    assert "face.pdf" in output(*options, "dial", "print", folder / "face.pdf")
    (page,) = pypdfium2.PdfDocument(folder / "face.pdf")
    return page.get_textpage().get_text_range(), page.render(PER_MM * 25.4 / 72).to_pil()


def colour_at(picture, degrees, radius):
    x, y = 105 + radius * sin(radians(degrees)), 122 - radius * cos(radians(degrees))
    pixel = picture.getpixel((x * PER_MM, y * PER_MM))
    return pytest.approx(tuple(channel / 255 for channel in pixel[:3]), abs=0.01)


def test_the_face_is_180_millimetres_wide_and_speaks_french(tmp_path):
    text, picture = printed(tmp_path, "--lang", "fr")
    assert "Stock nucléaire" in text
    assert all(sector.modifier in text for sector in STANDARD.sectors if not sector.harmless)
    assert all(f"{share} %" in text for share in range(10, 101, 10))
    for degrees in (15, 90, 195, 270):
        assert colour_at(picture, degrees, 89.5) == theme.NEUTRAL.background[:3]
        assert colour_at(picture, degrees, 90.5) == (1, 1, 1)


def test_the_sectors_are_those_of_the_table_in_use_clockwise_from_the_top(tmp_path):
    sectors = (Sector("Żar", 10, plus=1), Sector("Œil", 65), Sector("Cendres", 25, times=2))
    spinner = Paths.find().spinner
    spinner.parent.mkdir()
    spinner.write_text(as_toml(Fallout(STANDARD.casualties, sectors)))
    text, picture = printed(tmp_path)
    assert all(sector.name in text for sector in sectors)
    for start, end, colour in ((0, 36, theme.PINK), (36, 270, theme.INK), (270, 360, theme.GREEN)):
        assert colour_at(picture, start + 1, 77) == colour[:3]
        assert colour_at(picture, end - 1, 77) == colour[:3]


def test_a_file_that_cannot_be_written_is_refused(tmp_path):
    assert "cannot be written" in refusal("dial", "print", tmp_path / "nowhere/face.pdf")


def test_flashing_says_what_the_dial_now_runs(rig):  # noqa: F811
    pico = rig.plug({}, live=True)
    assert "now runs firmware 1" in output("dial", "flash", "--port", pico.port.name)
    assert pico.files() == sources()


def test_a_simulated_flash_touches_no_board_and_says_so(rig):  # noqa: F811
    pico = rig.plug({}, live=True)
    assert "Nothing was uploaded" in output("--simulate", "dial", "flash", "--port", pico.port.name)
    assert pico.files() == {}


def test_a_port_that_is_no_port_is_refused(tmp_path):
    assert "No such file" in refusal("dial", "flash", "--port", tmp_path / "nothing")
    (tmp_path / "file").write_text("kept")
    assert "cannot be opened" in refusal("dial", "flash", "--port", tmp_path / "file")
    assert (tmp_path / "file").read_text() == "kept"
