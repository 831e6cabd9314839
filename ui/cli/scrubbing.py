"""Takes what is personal out of text that will be sent to a stranger.

Known names are not enough: the log outlives a deleted game or card. So whatever has the shape of
users' text goes too: quotations, paths, addresses, and the messages of the program's own errors.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator

HIDDEN = "<hidden>"

_DEVICE = r"/(?:dev|sys|proc)/[\w/.:@-]+"
_PATH = re.compile(rf"(?<![\w/])(?!{_DEVICE})(?:\w+:/|~)?/[^\s/].*?(?=[:,;] |$)")
_ADDRESS = re.compile(r"\b\d{1,3}(?:\.\d{1,3}){3}\b|\b(?:[\da-f]{2}:){5}[\da-f]{2}\b", re.I)
_QUOTATION = re.compile(rf"""(?<!\w)(?!'{_DEVICE}'$)['"“«].*['"”»]""")

_RECORD = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")
_FRAME = re.compile(r'  File "(.*)"(, line \d+.*)')
_MODULE = re.compile(
    r"(?:.*/(?:\w+-packages/|python3[.\d]*/|(?=(?:companion|hardware|ui)/)))?([\w<].*)"
)
_LINKS = ("Traceback (most recent", "During handling of the above", "The above exception was")
_ERROR = re.compile(r"(?:\w+(?:Error|Exception)|(?:\w+\.)+[A-Z]\w*):")
_DEVICE_ERRORS = re.compile(
    r"(?:OS|Permission|FileNotFound|Timeout|Import|ModuleNotFound)Error\b"
    r"|(?:sqlite3|serial|termios|lgpio|gpiozero|cv2)\."
)


class Scrubber:
    def __init__(self, names: Iterable[str]) -> None:
        spellings = {_composed(name).strip() for name in names} - {""}
        longest_first = map(re.escape, sorted(spellings, key=len, reverse=True))
        self._names = re.compile(
            rf"(?<![^\W_])(?:{'|'.join(longest_first) or '(?!)'})(?![^\W_])", re.I
        )

    def sentence(self, text: str) -> str:
        """One of the program's own, whose quotations are not users' text."""
        for pattern in (self._names, _PATH, _ADDRESS):
            text = pattern.sub(HIDDEN, _composed(text))
        return text

    def log(self, text: str, last: int) -> list[str]:
        lines = list(_without_error_messages(text.split("\n")))
        return [self._line(line) for line in lines[-last:]]

    def _line(self, line: str) -> str:
        if frame := _FRAME.fullmatch(line):
            module = _MODULE.fullmatch(frame[1])
            return f'  File "{module[1] if module else HIDDEN}"{frame[2]}'
        return self.sentence(_QUOTATION.sub(HIDDEN, line))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _without_error_messages(lines: Iterable[str]) -> Iterator[str]:
    """A traceback keeps its frames and its error's type. A device's error keeps its message."""
    in_frames = in_message = False
    for line in filter(str.strip, lines):
        if _RECORD.match(line) or line.startswith(_LINKS):
            in_frames = in_message = False
        elif in_message:
            continue
        elif _FRAME.fullmatch(line):
            in_frames = True
        elif _ERROR.match(line) or (in_frames and not line.startswith(" ")):
            in_frames, in_message = False, True
            line = line if _DEVICE_ERRORS.match(line) else line.partition(":")[0]
        yield line
