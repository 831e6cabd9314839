"""The shape of a line, for both ends: a mark, a number, words, and a checksum."""

from binascii import crc32

VERSION = 1

REQUEST = "#"  # To a board at its prompt, a request is a comment.
REPLY = "!"
LONGEST = 80


def seal(mark: str, number: int, words: str) -> str:
    body = f"{mark}{number} {words}"
    return f"{body}*{_checksum(body)}"


def is_number(word: str) -> bool:
    return word.isdigit() and len(word) <= 9


class Reader:
    """Picks whole lines out of a stream. Anything else in it is dropped."""

    def __init__(self, mark: str) -> None:
        self._mark = ord(mark)
        self._line = bytearray()

    def take(self, byte: int) -> tuple[int, list[str]] | None:
        """The number and the words of the line that this byte ends, if it ends one."""
        line = self._line
        if byte == self._mark:
            self._line = bytearray((byte,))
        elif 32 <= byte < 127 and 0 < len(line) < LONGEST:
            line.append(byte)
        elif line:
            self._line = bytearray()
            return _unseal(line.decode()) if byte in (10, 13) else None
        return None


def _unseal(line: str) -> tuple[int, list[str]] | None:
    body = line[:-9]
    words = body[1:].split()
    if len(words) < 2 or not is_number(words[0]) or line[-9:] != "*" + _checksum(body):
        return None
    return int(words[0]), words[1:]


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
