import pytest

from hardware import inventory

PI = {
    "firmware/devicetree/base/model": "Raspberry Pi 5 Model B Rev 1.0\0",
    "class/thermal/thermal_zone0/temp": "51800\n",
    "class/hwmon/hwmon2/in0_lcrit_alarm": "1\n",
    "class/video4linux/v4l-subdev2/name": "imx708\n",
    "class/video4linux/video20/name": "pispbe-input\n",
    "class/video4linux/video21/name": "pispbe-input\n",
    "class/input/input0/name": "ft5x06\n",
    "class/input/input0/id/bustype": "0018\n",
    "class/input/input1/name": "Clavier de Léa\n",
    "class/input/input1/id/bustype": "0005\n",
    **{f"class/input/input{n}/id/{key}": "004c\n" for n in "01" for key in ("vendor", "product")},
}


@pytest.fixture
def sysfs(tmp_path):
    for name, text in PI.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def test_a_pi_tells_its_model_its_heat_and_a_weak_supply(sysfs):
    found = inventory.computer(sysfs)
    assert found["model"] == "Raspberry Pi 5 Model B Rev 1.0"
    assert (found["celsius"], found["under_voltage"]) == (52, True)


def test_devices_are_listed_but_a_bluetooth_one_is_not_named(sysfs):
    assert inventory.video_devices(sysfs) == ["imx708", "pispbe-input"]
    assert inventory.input_devices(sysfs) == ["ft5x06 (004c:004c)", "Bluetooth device (004c:004c)"]
