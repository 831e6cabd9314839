"""Whether the cards under an agent pay for a fugitive."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal, TypeAlias

from companion.i18n import Message, joined, say

Clue: TypeAlias = Literal["medal", "document", "microfilm", "funding", "rumour"]

CLUES: dict[Clue, Message] = {
    "medal": say("Medal"),
    "document": say("Document"),
    "microfilm": say("Microfilm"),
    "funding": say("Funding"),
    "rumour": say("Rumour"),
}


def missing(cost: Mapping[Clue, int], revealed: Mapping[Clue, int]) -> Counter[Clue]:
    """Any clue can stand for a rumour. A fugitive under the agent counts as the clues it shows."""
    lacking = Counter(cost) - Counter(revealed)
    lacking["rumour"] -= (Counter(revealed) - Counter(cost)).total()
    return +lacking


def listed(clues: Counter[Clue]) -> Message:
    return joined(say("{amount} {track}", amount=n, track=CLUES[clue]) for clue, n in clues.items())
