from hardware.patterns import PATTERNS


def pitches(*cues):
    return [hertz for cue in cues for hertz, _ in PATTERNS[cue].tune if hertz]
