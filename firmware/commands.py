"""What the Pi may ask for, once it has said hello."""

from firmware.display import Display
from firmware.faces import WHITE, Face, Gauge, Point, Timer, Turn
from firmware.lines import is_number
from firmware.needle import CIRCLE
from firmware.ring import PIXELS

_ANGLE, _COLOUR = (0, CIRCLE - 1), (0, WHITE)
_PART, _WHOLE = (0, 999_999_999), (1, 999_999_999)
_LIMITS: dict[str, tuple[tuple[int, int], ...]] = {
    "ping": (),
    "zero": (_ANGLE,),
    "spin": (_ANGLE,),
    "blank": (),
    "point": (),
    "turn": ((0, PIXELS - 1), (1, PIXELS), _COLOUR),
    "gauge": (_PART, _WHOLE, _COLOUR),
    "timer": (_PART, _WHOLE, (0, 1), _COLOUR),
}
_FACES = {"blank": Face, "point": Point, "turn": Turn, "gauge": Gauge, "timer": Timer}


def is_valid(verb: str, values: list[str]) -> bool:
    if verb not in _LIMITS or len(values) != len(_LIMITS[verb]):
        return False
    return all(_within(values[index], *limits) for index, limits in enumerate(_LIMITS[verb]))


def obey(display: Display, verb: str, values: list[int]) -> None:
    if verb in _FACES:
        display.face = _FACES[verb](*values)
    if verb == "point":
        display.needle.home()
    elif verb == "zero":
        display.needle.zero = values[0]
    elif verb == "spin":
        display.spin(values[0])


def _within(word: str, least: int, most: int) -> bool:
    return is_number(word) and least <= int(word) <= most
