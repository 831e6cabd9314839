"""Where phones join, as `--listen` and the settings spell it."""

import re
from typing import NamedTuple, Self

from companion.i18n import Refusal, say

_SPELLING = re.compile(r"(?:\[([\da-f:.]+)\]|([a-z\d.-]{1,253})):(\d{1,5})", re.ASCII)
_LAST_PORT = 65_535


class Endpoint(NamedTuple):
    host: str
    port: int

    @classmethod
    def read(cls, text: str) -> Self:
        found = _SPELLING.fullmatch(text.strip().lower())
        if not found or int(found[3]) > _LAST_PORT:
            reason = say("“{text}” is not a host and a port, such as 0.0.0.0:8420", text=text[:60])
            raise Refusal(reason)
        return cls(found[1] or found[2], int(found[3]))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"
