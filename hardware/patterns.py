"""How each cue sounds and looks.

Tunes differ in rhythm as well as pitch, for buzzers that have one pitch. No LED comes on more than
three times a second.
"""

from typing import NamedTuple, TypeAlias

from companion.engine.cues import Cue

Tune: TypeAlias = tuple[tuple[int, float], ...]
"""Pitches in hertz, 0 for a rest, each with its length in seconds."""
Lit: TypeAlias = tuple[bool, ...]
Flashes: TypeAlias = tuple[tuple[Lit, float], ...]

_GAP = 0.04
C5, E5, G5, A5, C6, E6, G6, C7 = 523, 659, 784, 880, 1047, 1319, 1568, 2093
A3, D4, E4, F4, G4 = 220, 294, 330, 349, 392


class Pattern(NamedTuple):
    tune: Tune
    flashes: Flashes = ()


def _tune(*notes: tuple[int, float]) -> Tune:
    return tuple(part for note in notes for part in (note, (0, _GAP)))


def _flashes(frames: str, seconds: float) -> Flashes:
    return tuple((tuple(led == "#" for led in frame), seconds) for frame in frames.split())


PATTERNS: dict[Cue, Pattern] = {
    Cue.ROLL: Pattern(_tune((A5, 0.02), (E6, 0.02), (G5, 0.02), (C6, 0.02), (A5, 0.02))),
    Cue.SUCCESS: Pattern(_tune((C6, 0.07), (G6, 0.14)), _flashes("..##.. .#..#. #....#", 0.12)),
    Cue.FAILURE: Pattern(_tune((E4, 0.18)), _flashes("......", 0.35)),
    Cue.HIT: Pattern(_tune((G4, 0.06), (A3, 0.35)), _flashes("###### ...... ###### ......", 0.18)),
    Cue.TURN: Pattern(_tune((A5, 0.06))),
    Cue.MONEY: Pattern(_tune((E6, 0.04), (G6, 0.04), (C7, 0.1))),
    Cue.TICK: Pattern(((C6, 0.012),)),
    Cue.TIME_SHORT: Pattern(_tune((A5, 0.15), (A5, 0.15)), _flashes("###... ...###", 0.35)),
    Cue.TIME_UP: Pattern(
        _tune(*[(G6, 0.21), (C6, 0.21)] * 4), _flashes("###### ...... " * 4, 0.25)
    ),
    Cue.TIME_LOW: Pattern(
        _tune((E6, 0.08), (E6, 0.08), (E6, 0.08)), _flashes("#.#.#. .#.#.# #.#.#. .#.#.#", 0.2)
    ),
    Cue.LAUNCH: Pattern(
        tuple((hertz, 0.05) for hertz in (A3, D4, G4, C5, E5, G5, C6, E6)),
        _flashes("#..... .#.... ..#... ...#.. ....#. .....#", 0.07),
    ),
    Cue.WAR: Pattern(((C5, 0.3), (G5, 0.3)) * 2, _flashes("##..## ..##.. " * 2, 0.3)),
    Cue.ELIMINATED: Pattern(
        _tune((E5, 0.12), (C5, 0.12), (A3, 0.6)), _flashes("###### .####. ..##.. ......", 0.25)
    ),
    Cue.LAST_ROUND: Pattern(
        _tune((G5, 0.4), (G5, 0.15), (C6, 0.4)), _flashes("#....# ###### " * 3, 0.3)
    ),
    Cue.VICTORY: Pattern(
        _tune((C5, 0.1), (E5, 0.1), (G5, 0.1), (C6, 0.22), (G5, 0.1), (C6, 0.5)),
        _flashes("#..... ##.... ###... ####.. #####. ###### " * 2, 0.15),
    ),
    Cue.DEFEAT: Pattern(
        _tune((G4, 0.25), (F4, 0.25), (E4, 0.25), (D4, 0.7)),
        _flashes("###### #####. ####.. ###... ##.... #..... ......", 0.25),
    ),
}
