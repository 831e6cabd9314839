import pytest

from companion.i18n import Refusal
from companion.settings import NO_PINS, Pins, Settings, SettingsFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def load(path, text):
    path.write_text(text)
    return SettingsFile(path)


def test_a_new_file_holds_the_defaults_and_explains_them(path):
    SettingsFile(path).create()
    assert "rotation = 0 # of the screen" in path.read_text()
    reread = SettingsFile(path)
    assert (reread.current, reread.problems) == (Settings(), [])


def test_a_change_keeps_comments_and_spelling(path):
    file = load(path, "# mine\nSOUND = true\n[pins]\nbuzzer = 13 # moved\n")
    file.change(sound=False, rotation=90)
    assert "# mine" in path.read_text()
    assert "# moved" in path.read_text()
    assert SettingsFile(path).current == Settings(sound=False, rotation=90, pins=Pins(buzzer=13))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it(path, encoding):
    path.write_bytes('Language = "FR"\r\n\r\n[Pins]\r\nBuzzer = "None"\r\n'.encode(encoding))
    assert SettingsFile(path).current == Settings(language="fr", pins=Pins(buzzer="none"))


@pytest.mark.parametrize(
    ("pins", "problem"),
    [
        ("buzzer = 40", "line 3: pin 40 of “buzzer” is not a GPIO from 2 to 27"),
        ("buzzer = 17", "line 3: pin 17 is given to both “buzzer” and “primary”"),
        ("undo = 4\nleds = [5, 4]", "pin 4 is given to both"),
        ("leds = [5, 5]", "line 3: pin 5 is given to both “leds” and “leds”"),
        ('undo = "GPIO4"', "line 3: “GPIO4” is not one of: none"),
        ('buzzer = "13"', "line 3: write 13 without quotes"),
        ("buzzer = 0x" + "f" * 5000, "this is not TOML"),
        ("buzer = 4", "line 3: “buzer” is not one of"),
        ("leds = [5,", "this is not TOML"),
    ],
)
def test_a_wrong_pin_is_named_and_then_no_pin_is_driven(path, pins, problem):
    file = load(path, f"sound = false\n[pins]\n{pins}\n")
    assert [problem in str(each) for each in file.problems] == [True]
    assert file.current.pins == NO_PINS


def test_one_wrong_setting_does_not_cost_the_others(path):
    file = load(path, "sound = false\nrotation = 45\n")
    assert file.current == Settings(sound=False)
    assert "line 2: “45” is not one of: 0, 90, 180, 270" in str(file.problems[0])


def test_a_mistake_is_forgotten_once_mended_and_a_misspelt_name_leaves_the_pins(path):
    file = load(path, 'sound = "loud"\nlangage = "fr"\n')
    file.change(sound=False)
    assert (file.current, len(file.problems)) == (Settings(sound=False), 1)


def test_a_broken_file_is_never_overwritten(path):
    file = load(path, "sound = ?\n")
    with pytest.raises(Refusal, match="line 1"):
        file.change(flat=True)
    assert (file.current.flat, path.read_text()) == (True, "sound = ?\n")


@pytest.mark.parametrize(("camera", "has_one"), [("usb", True), ("none", False), (" None ", False)])
def test_the_camera_is_off_however_none_is_typed(path, camera, has_one):
    assert load(path, f'camera = "{camera}"').current.has_camera is has_one
