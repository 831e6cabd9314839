"""The Secret and Top Secret cards of the original deck, by their effect."""

from typing import Literal, NamedTuple, TypeAlias

from companion.i18n import Message, say

Effect: TypeAlias = Literal["gain", "lose", "give", "take", "strike", "stall", "delay"]

EFFECTS: dict[Effect, Message] = {
    "gain": say("you gain {n} M"),
    "lose": say("you lose {n} M"),
    "give": say("you give {n} M"),
    "take": say("you take {n} M"),
    "strike": say("an enemy loses {n} M"),
    "stall": say("you lose a turn"),
    "delay": say("an enemy loses a turn"),
}
AIMED: tuple[Effect, ...] = ("give", "take", "strike", "delay")
COUNTED: tuple[Effect, ...] = ("gain", "lose", "give", "take", "strike")


class Secret(NamedTuple):
    title: Message
    effect: Effect
    millions: int = 0
    only_in_peace: bool = False

    def is_void(self, *, at_war: bool) -> bool:
        return self.only_in_peace and at_war


SECRETS = {
    "population-explosion": Secret(say("Population explosion"), "gain", 5),
    "old-ladies": Secret(say("Little old ladies"), "give", 2),
    "beatniks": Secret(say("Beatnik pacifists"), "take", 2),
    "stock-market": Secret(say("Stock market boom"), "take", 2),
    "peace-corps": Secret(say("Peace Corps"), "take", 2, only_in_peace=True),
    "moon": Secret(say("First on the Moon"), "take", 5),
    "taxes": Secret(say("Tax rise"), "take", 5),
    "summit": Secret(say("Summit talk"), "delay"),
    "ambassador": Secret(say("Drunk ambassador"), "delay", only_in_peace=True),
    "test-ban": Secret(say("Test ban"), "stall"),
    "tornado": Secret(say("Tornado"), "lose", 10),
    "emigration": Secret(say("Emigration"), "lose", 10),
    "earthquake": Secret(say("Earthquake"), "strike", 10),
    "supergerm": Secret(say("Supergerm"), "strike", 25),
    "vaporized": Secret(say("Vaporized"), "strike", 25),
}
