"""What can carry what, and what can stop it."""

from typing import Literal, NamedTuple, TypeAlias

Carrier: TypeAlias = Literal["polaris", "atlas", "b70", "saturn"]
Warhead: TypeAlias = Literal[10, 20, 50, 100]
AntiMissile: TypeAlias = Literal["p", "a", "b", "s"]

WARHEADS: tuple[Warhead, ...] = (10, 20, 50, 100)


class Model(NamedTuple):
    name: str
    megatons: int
    stopped_by: tuple[AntiMissile, ...]


CARRIERS: dict[Carrier, Model] = {
    "polaris": Model("Polaris", 10, ("p", "a", "b", "s")),
    "atlas": Model("Atlas", 20, ("a", "b", "s")),
    "b70": Model("B-70", 50, ("b", "s")),
    "saturn": Model("Saturn", 100, ("s",)),
}
MODELS = {carrier: model.name for carrier, model in CARRIERS.items()}
