"""docs/wiring.svg, read as a builder would: each wire's label, and the hole that it starts from."""

import re
from pathlib import Path
from xml.etree import ElementTree

from gpiozero.pins.mock import MockFactory
from msgspec.structs import asdict

from companion.settings import Pins
from firmware.pins import COILS, HALL, RING

DIAGRAM = ElementTree.parse(Path(__file__).parents[2] / "docs/wiring.svg")
PICO = {4: "GP2", 5: "GP3", 6: "GP4", 7: "GP5", 9: "GP6", 21: "GP16", 38: "GND", 40: "VBUS"}


def group(name):
    return DIAGRAM.find(f".//*[@id='{name}']")


def hole(board, wire):
    start = re.match(r"M(\d+) (\d+)", group(wire).find("{*}path").get("d")).groups()
    (number,) = [
        pin[1].text for pin in group(board) if (pin[0].get("cx"), pin[0].get("cy")) == start
    ]
    return int(number)


def labels(wire):
    return [text.text for text in group(wire).findall("{*}text")]


def test_the_pi_is_wired_as_the_default_settings_say():
    header = MockFactory().board_info.headers["J8"].pins
    wires = {name: pin for name, pin in asdict(Pins()).items() if type(pin) is int}
    wires |= {f"led{number}": pin for number, pin in enumerate(Pins().leds, 1)}
    for wire, pin in wires.items():
        assert header[hole("pi", wire)].name == labels(wire)[0] == f"GPIO{pin}"
        assert wire.replace("buzzer", "piezo") in labels(wire)[1].lower().replace(" ", "")
    assert {header[hole("pi", f"ground-{side}")].name for side in ("left", "right")} == {"GND"}


def test_the_pico_is_wired_as_the_firmware_says():
    wires = {f"coil{number}": pin for number, pin in enumerate(COILS, 1)}
    for wire, pin in (wires | {"hall": HALL, "ring": RING}).items():
        assert PICO[hole("pico", wire)] == labels(wire)[0] == f"GP{pin}"
    assert [labels(wire)[1] for wire in wires] == ["IN1", "IN2", "IN3", "IN4"]
    assert [PICO[hole("pico", wire)] for wire in ("vbus", "ground-pico")] == ["VBUS", "GND"]
