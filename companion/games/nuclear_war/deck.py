"""The cards of La guerre nucléaire, for the camera."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.engine.cards import Card, Catalogue, asked
from companion.games.nuclear_war.arsenal import (
    CARRIERS,
    MODELS,
    WARHEADS,
    AntiMissile,
    Carrier,
    Warhead,
)
from companion.games.nuclear_war.secrets import EFFECTS, SECRETS, Effect
from companion.games.nuclear_war.state import POPULATION_CARDS
from companion.i18n import Text, say

PROPAGANDA = (5, 10, 25)

_MILLIONS = asked(say("Millions"))
_LETTERS = {letter: letter.upper() for letter in CARRIERS["polaris"].stopped_by}
_TITLES = {name: secret.title for name, secret in SECRETS.items()}
_EFFECTS = {effect: text.given(n="…") for effect, text in EFFECTS.items()}


class CarrierCard(Card, frozen=True, tag="carrier"):
    title = say("Carrier")
    carrier: Annotated[Carrier, asked(title, MODELS)]

    @property
    def label(self) -> Text:
        return MODELS[self.carrier]


class WarheadCard(Card, frozen=True, tag="warhead"):
    title = say("Warhead")
    megatons: Annotated[Warhead, asked(say("Megatons"))]

    @property
    def label(self) -> Text:
        return f"{self.megatons} Mt"


class AntiMissileCard(Card, frozen=True, tag="anti-missile"):
    title = say("Anti-missile")
    letter: Annotated[AntiMissile, asked(title, _LETTERS)]

    @property
    def label(self) -> Text:
        return f"Anti-{self.letter.upper()}"


class PropagandaCard(Card, frozen=True, tag="propaganda"):
    title = say("Propaganda")
    millions: Annotated[int, Meta(ge=1, le=99), _MILLIONS]

    @property
    def label(self) -> Text:
        return say("Propaganda {n} M", n=self.millions)


class PopulationCard(Card, frozen=True, tag="population"):
    title = say("Population")
    millions: Annotated[int, Meta(ge=1, le=99), _MILLIONS]

    @property
    def label(self) -> Text:
        return f"{self.millions} M"


class SecretCard(Card, frozen=True, tag="secret"):
    title = say("Secret")
    secret: Annotated[Literal[tuple(SECRETS)], asked(title, _TITLES)]  # type: ignore[valid-type]

    @property
    def label(self) -> Text:
        return _TITLES[self.secret]


class EffectCard(Card, frozen=True, tag="other-secret"):
    title = say("Another secret")
    effect: Annotated[Effect, asked(say("Effect"), _EFFECTS)]
    millions: Annotated[int, Meta(ge=0, le=99), _MILLIONS] = 0

    @property
    def label(self) -> Text:
        return EFFECTS[self.effect].given(n=self.millions)


DECK = Catalogue(
    (
        CarrierCard,
        WarheadCard,
        AntiMissileCard,
        PropagandaCard,
        PopulationCard,
        SecretCard,
        EffectCard,
    ),
    {
        **{carrier: CarrierCard(carrier) for carrier in CARRIERS},
        **{f"warhead-{megatons}": WarheadCard(megatons) for megatons in WARHEADS},
        **{f"anti-{letter}": AntiMissileCard(letter) for letter in _LETTERS},
        **{f"propaganda-{millions}": PropagandaCard(millions) for millions in PROPAGANDA},
        **{f"population-{millions}": PopulationCard(millions) for millions in POPULATION_CARDS},
        **{name: SecretCard(name) for name in SECRETS},
    },
)
