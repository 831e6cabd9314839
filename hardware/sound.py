"""The sound outputs that there are, and which of them the `sound_output` setting means."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from companion.i18n import Text, say

AUTO, BUZZER, SPEAKER = "auto", "buzzer", "speaker"

_CARD_LINE = re.compile(r"^ ?(\d+) \[(\S+) *\]: .*? - (.*)$", re.MULTILINE)


class SoundCard(NamedTuple):
    id: str
    """ALSA's. Unlike its number, it does not depend on what else is plugged in."""
    name: Text


DESKTOP_SPEAKER = SoundCard(SPEAKER, say("Speaker"))
"""Whichever the desktop has chosen."""


class Route(NamedTuple):
    buzzer: bool
    cards: tuple[SoundCard, ...]
    """The first that opens is used."""


def desktop_speaker() -> list[SoundCard]:
    return [DESKTOP_SPEAKER]


def find_sound_cards(alsa: Path = Path("/proc/asound")) -> list[SoundCard]:
    """Those that can play, the likeliest to have a speaker first."""
    try:
        listed = _CARD_LINE.findall((alsa / "cards").read_text(errors="replace"))
    except OSError:
        return []
    cards = [
        SoundCard(card_id, name.strip())
        for number, card_id, name in listed
        if any(alsa.glob(f"card{number}/pcm*p"))  # A webcam's microphone is a card too.
    ]
    # A Pi has HDMI, and perhaps a jack, whatever is plugged in. Any other card is there by choice.
    return sorted(cards, key=lambda card: ("hdmi" in card.id.lower(), card.id == "Headphones"))


def outputs(cards: Sequence[SoundCard], *, has_buzzer: bool) -> dict[str, Text]:
    """The values of the setting that are worth offering, with their names."""
    buzzer = {BUZZER: say("Buzzer")} if has_buzzer else {}
    return {AUTO: say("Automatic"), **buzzer, **{card.id: card.name for card in cards}}


def route(setting: str, cards: Sequence[SoundCard], *, has_buzzer: bool) -> Route:
    """An output that is not there counts as "auto".

    That plays on both the buzzer and a card: a Pi cannot tell whether either leads to anything.
    """
    wanted = setting.strip().casefold()
    if wanted == BUZZER and has_buzzer:
        return Route(True, ())
    if chosen := tuple(card for card in cards if wanted in (SPEAKER, card.id.casefold())):
        return Route(False, chosen)
    return Route(has_buzzer, tuple(cards))
