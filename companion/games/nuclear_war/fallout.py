"""The fallout spinner and the warheads' casualties: data, which other editions may change."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.engine.rules import Frozen, check_name
from companion.engine.spinner import sector_of
from companion.games.nuclear_war.arsenal import WARHEADS, Warhead
from companion.i18n import Message, Refusal, say, signed

Millions = Annotated[int, Meta(ge=0, le=999)]

MOST_SECTORS = 12


class Sector(Frozen, frozen=True, omit_defaults=True):
    """The target loses the warhead's casualties, multiplied by `times`, and then `plus`."""

    name: str
    percent: Annotated[int, Meta(ge=1, le=99)]
    plus: Annotated[int, Meta(ge=-99, le=99)] = 0
    times: Annotated[int, Meta(ge=0, le=9)] = 1
    event: Literal["none", "misfire", "stockpile"] = "none"

    @property
    def modifier(self) -> str:
        """As the spinner prints it: ×2, +5."""
        times = f"×{self.times}" if self.times != 1 else ""
        return times + signed(self.plus)

    @property
    def harmless(self) -> bool:
        return not self.times and not self.plus

    @property
    def label(self) -> str | Message:
        return _LABELS.get(self.name, self.name)


class Fallout(Frozen, frozen=True):
    casualties: Annotated[tuple[Millions, ...], Meta(min_length=4, max_length=4)]
    """Of the four warheads, smallest first."""
    sectors: Annotated[tuple[Sector, ...], Meta(min_length=2, max_length=MOST_SECTORS)]

    @property
    def weights(self) -> list[int]:
        return [sector.percent for sector in self.sectors]

    def sector(self, roll: int) -> Sector:
        return self.sectors[sector_of(self.weights, roll)]

    def base(self, warhead: Warhead) -> int:
        return self.casualties[WARHEADS.index(warhead)]

    def loss(self, warhead: Warhead, sector: Sector) -> int:
        return max(0, self.base(warhead) * sector.times + sector.plus)

    def check(self) -> None:
        for sector in self.sectors:
            check_name(sector.name)
        if len({sector.name for sector in self.sectors}) < len(self.sectors):
            raise Refusal(say("two sectors have the same name"))
        if (total := sum(self.weights)) != 100:
            raise Refusal(say("the sectors add up to {total}%, not 100%", total=total))


_LABELS = {
    "Misfire": say("Misfire"),
    "Dud": say("Dud"),
    "Bomb shelters": say("Bomb shelters"),
    "Fireball": say("Fireball"),
    "No fallout": say("No fallout"),
    "Radioactive fallout": say("Radioactive fallout"),
    "Beta rays": say("Beta rays"),
    "Gamma rays": say("Gamma rays"),
    "Dirty bomb": say("Dirty bomb"),
    "Nuclear stockpile": say("Nuclear stockpile"),
}

STANDARD = Fallout(
    casualties=(2, 5, 10, 25),
    sectors=(
        Sector("Misfire", 5, times=0, event="misfire"),
        Sector("Dud", 5, times=0),
        Sector("Bomb shelters", 13, plus=-2),
        Sector("Fireball", 13, plus=1),
        Sector("No fallout", 14),
        Sector("Radioactive fallout", 14, plus=2),
        Sector("Beta rays", 13, plus=5),
        Sector("Gamma rays", 13, plus=10),
        Sector("Dirty bomb", 5, times=2),
        Sector("Nuclear stockpile", 5, times=3, event="stockpile"),
    ),
)
