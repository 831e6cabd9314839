"""The settings file: each setting is declared here once, with its default and its help."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias, get_type_hints

import msgspec
import tomlkit
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from companion.files import convert, located, lower_keys, read_toml, write_file
from companion.i18n import Language, Message, Refusal, say

GPIO = range(2, 28)
LEAST_AREA = 20
"""The shortest side of the camera's area, in percent of its picture."""

Pin: TypeAlias = int | Literal["none"]
Rotation: TypeAlias = Literal[0, 90, 180, 270]


def _help(text: str) -> Meta:
    return Meta(description=text)


class Pins(Struct, frozen=True):
    leds: Annotated[
        tuple[int, ...], Meta(max_length=6), _help("left to right; [] if there are none")
    ] = (5, 6, 16, 20, 21, 26)
    buzzer: Annotated[Pin, _help('"none" if there is none')] = 12
    active_buzzer: Annotated[bool, _help("true if it has one fixed pitch")] = False
    primary: Annotated[Pin, _help("button: does what the coloured one on screen does")] = 17
    undo: Annotated[Pin, _help("button")] = 27
    pause: Annotated[Pin, _help("button")] = 22
    scan: Annotated[Pin, _help("button")] = 23


NO_PINS = Pins((), "none", False, "none", "none", "none", "none")


class Settings(Struct, frozen=True):
    language: Annotated[Language | Literal["system"], _help('"fr", "en" or "system"')] = "system"
    sound: Annotated[bool, _help("false mutes the buzzer and the speaker")] = True
    sound_output: Annotated[
        str, _help('"auto", "buzzer", "speaker", or a sound card’s id, such as "Headphones"')
    ] = "auto"
    rotation: Annotated[Rotation, _help("of the screen: 0, 90, 180 or 270")] = 0
    flat: Annotated[bool, _help("true turns the far side's panels to face it")] = False
    brightness: Annotated[int, Meta(ge=10, le=100), _help("of the screen: 10 to 100")] = 100
    camera: Annotated[
        str, _help('"auto", "pi", "usb", "none", a number such as "1", or pictures or a video')
    ] = "auto"
    follow: Annotated[bool, _help("true: during a game, the camera follows the table")] = False
    camera_area: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=100)], ...],
        _help("all that is read: left, top, right and bottom, in percent; [] until it is aimed"),
    ] = ()
    dial_zero: Annotated[int, Meta(ge=-180, le=180), _help("the needle's offset, in degrees")] = 0
    phones: Annotated[bool, _help("true lets phones join from the start")] = False
    listen: Annotated[str, _help("where they join: 0.0.0.0 is every network")] = "0.0.0.0:8420"
    hotspot: Annotated[bool, _help("true: with phones, an appliance makes its own Wi-Fi")] = False
    pins: Annotated[Pins, _help('BCM numbers, or "none" for a part that is not fitted')] = Pins()

    def __post_init__(self) -> None:
        match self.camera_area:
            case ():
                return
            case (left, top, right, bottom) if min(right - left, bottom - top) >= LEAST_AREA:
                return
        raise ValueError(f"`camera_area` is [left, top, right, bottom], {LEAST_AREA} or more apart")

    @property
    def has_camera(self) -> bool:
        return self.camera.strip().lower() != "none"


class SettingsFile:
    """A wrong setting falls back to its default and is listed in `problems`.

    Wrong pins are the exception: none is driven, since a default could be wired to anything.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: list[str] = []
        self.load()

    def load(self) -> None:
        self.current = Settings()
        self.problems: list[Message] = []
        try:
            data = lower_keys(self._parse().unwrap()) if os.path.lexists(self.path) else {}
        except Refusal as refusal:
            self._without_pins(refusal)
            return
        for name, value in data.items():
            try:
                self._take(name, value)
            except Refusal as refusal:
                if isinstance(value, dict) or name in ("pins", *Pins.__struct_fields__):
                    self._without_pins(refusal)
                else:
                    self.problems.append(refusal.reason)

    def change(self, **changes: Any) -> None:
        """Apply changes, then write them into the file, keeping its comments."""
        self.current = replace(self.current, **changes)
        document = self._parse()
        spelling = {key.lower(): key for key in document}
        for name, value in changes.items():
            document[spelling.get(name, name)] = value
        write_file(self.path, tomlkit.dumps(document).encode(), parents=True)
        self.load()

    @property
    def is_new(self) -> bool:
        return not os.path.lexists(self.path)

    def create(self) -> None:
        """Give a new device a file that explains itself."""
        if self.is_new:
            self.change()

    def _parse(self) -> tomlkit.TOMLDocument:
        if not os.path.lexists(self.path):
            return _template()
        document, self._lines = read_toml(self.path)
        return document

    def _take(self, name: str, value: object) -> None:
        if name == "pins" and isinstance(value, dict):
            self.current = replace(self.current, pins=self._read_pins(lower_keys(value)))
            return
        with self._at_line_of(name):
            parsed = convert({name: value}, Settings)
        self.current = replace(self.current, **{name: getattr(parsed, name)})

    def _read_pins(self, data: dict[str, Any]) -> Pins:
        for name, value in data.items():
            with self._at_line_of(name):
                convert({name: value}, Pins)
        pins: Pins = convert(data, Pins)
        taken: dict[int, str] = {}
        # Defaults go first, so that a clash is laid at a line that the file really has.
        for name, pin in sorted(_wires(pins), key=lambda wire: wire[0] in data):
            with self._at_line_of(name):
                _check_pin(name, pin, taken)
            taken[pin] = name
        return pins

    def _without_pins(self, refusal: Refusal) -> None:
        self.problems.append(say("{reason} (no pin is in use)", reason=refusal.reason))
        self.current = replace(self.current, pins=NO_PINS)

    @contextmanager
    def _at_line_of(self, name: str) -> Iterator[None]:
        """The line is looked for only after a refusal, which keeps the start quick."""
        try:
            yield
        except Refusal as refusal:
            starts = re.compile(rf"""[\s\["']*(\w+\.)?{re.escape(name)}\b""", re.IGNORECASE)
            number = next((n for n, line in enumerate(self._lines, 1) if starts.match(line)), 1)
            raise Refusal(located(self.path, number, refusal.reason)) from None


def _wires(pins: Pins) -> Iterator[tuple[str, int]]:
    yield from (("leds", pin) for pin in pins.leds)
    yield from ((name, pin) for name, pin in asdict(pins).items() if type(pin) is int)


def _check_pin(name: str, pin: int, taken: dict[int, str]) -> None:
    if pin not in GPIO:
        reason = say("pin {pin} of “{part}” is not a GPIO from 2 to 27", pin=str(pin), part=name)
        raise Refusal(reason)
    if pin in taken:
        reason = say(
            "pin {pin} is given to both “{part}” and “{other}”",
            pin=pin,
            part=name,
            other=taken[pin],
        )
        raise Refusal(reason)


def _template() -> tomlkit.TOMLDocument:
    document = tomlkit.document()
    _describe(Settings(), document)
    return document


def _describe(defaults: Struct, into: Any) -> None:
    hints = get_type_hints(type(defaults), include_extras=True)
    for name, value in asdict(defaults).items():
        item = tomlkit.table() if isinstance(value, Struct) else tomlkit.item(value)
        if isinstance(value, Struct):
            _describe(value, item)
        meta: msgspec.Meta = hints[name].__metadata__[-1]
        into[name] = item.comment(meta.description or "")
