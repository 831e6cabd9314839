"""What just happened, for the screen, the LEDs and the buzzer to show each in its own way."""

from enum import Enum, auto


class Cue(Enum):
    ROLL = auto()
    SUCCESS = auto()
    FAILURE = auto()
    HIT = auto()
    TURN = auto()
    MONEY = auto()
    TICK = auto()
    TIME_SHORT = auto()
    TIME_LOW = auto()
    TIME_UP = auto()
    LAUNCH = auto()
    WAR = auto()
    ELIMINATED = auto()
    LAST_ROUND = auto()
    VICTORY = auto()
    DEFEAT = auto()
