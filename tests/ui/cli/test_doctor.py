import json
import subprocess

from companion.paths import Paths
from hardware.findings import of_storage, of_touch
from hardware.gpio import Status
from tests.support.command import COMPANION, output
from tests.support.drm import PI_4, connect


def test_each_part_has_a_status_and_a_remedy(tmp_path):
    found = json.loads(output("--camera", "none", "doctor", "--json"))
    assert list(found) == [
        "gpio",
        "leds",
        "buzzer",
        "buttons",
        "dial",
        "camera",
        "touch",
        "storage",
        "hotspot",
    ]
    assert all(each["status"] in set(Status) and each["remedy"] for each in found.values())
    assert (found["camera"]["status"], found["storage"]["status"]) == ("absent", "ok")
    assert (
        json.loads(output("--camera", tmp_path / "gone.avi", "doctor", "--json"))["camera"][
            "status"
        ]
        == "faulty"
    )


def test_simulated_parts_are_never_called_ok():
    found = json.loads(output("--simulate", "doctor", "--json"))
    assert {found[part]["status"] for part in ("gpio", "leds", "dial", "camera")} == {"simulated"}
    assert output("--simulate", "quiet") == ""


def test_an_led_that_stays_dark_is_named_with_its_pin():
    command = [COMPANION, "--simulate", "doctor", "--ask", "--json"]
    done = subprocess.run(
        command, input="y\ny\nn\ny\ny\ny\ny\n", capture_output=True, text=True, check=True
    )
    found = json.loads(done.stdout)
    assert (found["leds"]["status"], found["leds"]["detail"]) == ("faulty", "LED 3")
    assert "GPIO16" in found["leds"]["remedy"]
    assert found["buttons"]["status"] == "simulated"


def test_a_touchscreen_is_told_from_a_mouse(tmp_path):
    for name, properties in (("mouse", "1"), ("ft5x06", "2")):
        assert of_touch(tmp_path).status is Status.ABSENT
        (tmp_path / f"input-{name}").mkdir()
        (tmp_path / f"input-{name}/name").write_text(f"{name}\n")
        (tmp_path / f"input-{name}/properties").write_text(f"{properties}\n")
    assert of_touch(tmp_path)[:2] == (Status.OK, "ft5x06")


def test_a_panel_that_hdmi_would_take_the_picture_from_is_pointed_out(tmp_path, monkeypatch):
    (tmp_path / "input0").mkdir()
    (tmp_path / "input0/name").write_text("ft5x06\n")
    (tmp_path / "input0/properties").write_text("2\n")
    connect(monkeypatch, tmp_path, PI_4)
    assert "unplug the HDMI cable" in str(of_touch(tmp_path).remedy)


def test_storage_that_is_damaged_or_takes_no_writes(tmp_path):
    (tmp_path / "companion.db").write_text("not a store" * 99)
    assert "damaged" in str(of_storage(Paths.at(tmp_path)).detail)
    assert "cannot be written" in str(of_storage(Paths.at(tmp_path / "companion.db/x")).detail)
