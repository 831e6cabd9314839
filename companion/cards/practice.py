"""Practice cards of our own, a sheet for each game, which every reader knows from the start.

Their values are for trying the camera. They are not those of any published card.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from companion.cards.artwork import Design, Twin, draw
from companion.cards.vision.face import CardFace
from companion.cards.vision.geometry import Image
from companion.engine.cards import Card
from companion.games.gang.deck import TrickCard
from companion.games.la_traque.deck import ClueCard, FugitiveCard, ObjectiveCard, Terms
from companion.games.nuclear_war import deck as war
from companion.games.traque.deck import OtherCard, TerroristCard, WeaponCard

DECK = "practice"
"""The deck that holds all of them."""


class Practice(NamedTuple):
    card: Card
    design: Design
    copies: int = 1


def _sheet(**cards: Practice) -> dict[str, Practice]:
    return {f"practice-{name.replace('_', '-')}": card for name, card in cards.items()}


SHEETS = {
    "nuclear-war": _sheet(
        atlas=Practice(war.CarrierCard("atlas"), Design("LANCEUR", "ATLAS", "20 Mt maximum")),
        warhead_10=Practice(war.WarheadCard(10), Design("OGIVE", "10 Mt")),
        warhead_20=Practice(war.WarheadCard(20), Design("OGIVE", "20 Mt")),
        anti_a=Practice(war.AntiMissileCard("a"), Design("ANTI-MISSILE", "A", "Polaris, Atlas")),
        propaganda=Practice(war.PropagandaCard(10), Design("PROPAGANDE", "10 M")),
        secret=Practice(
            war.SecretCard("earthquake"), Design("SECRET", "10 M", "Tremblement de terre")
        ),
        population_5=Practice(war.PopulationCard(5), Design("POPULATION", "5 M")),
        population_10=Practice(war.PopulationCard(10), Design("POPULATION", "10 M")),
        population_25=Practice(war.PopulationCard(25), Design("POPULATION", "25 M")),
    ),
    "traque": _sheet(
        terrorist_5=Practice(TerroristCard((5,)), Design("TERRORISTE", "5+")),
        terrorists_3_4=Practice(TerroristCard((3, 4)), Design("TERRORISTES", "3+  4+")),
        door=Practice(OtherCard(noise=1), Design("PORTE", "1 Bruit"), copies=3),
        corridor=Practice(OtherCard(), Design("COULOIR", "Silence"), copies=3),
        rifle=Practice(WeaponCard(8, 2, 1), Design("FUSIL", "2 d8", "1 chargeur")),
    ),
    "la-traque": _sheet(
        scientist=Practice(
            FugitiveCard("science", 2, document=1, rumour=2),
            Design("SCIENTIFIQUE", "Niveau 2", "1 document, 2 rumeurs"),
        ),
        collaborator=Practice(
            FugitiveCard("collaborator", 1, microfilm=1),
            Design("COLLABORATEUR", "Niveau 1", "1 microfilm"),
        ),
        objective=Practice(
            ObjectiveCard(success=Terms(science=2, points=1), triumph=Terms(science=4, points=3)),
            Design("OBJECTIF", "2 science : 1 pt", "Triomphe, 4 science : 3 pts"),
        ),
        document=Practice(ClueCard("document"), Design("DOCUMENT", "Indice"), copies=2),
        microfilm=Practice(ClueCard("microfilm"), Design("MICROFILM", "Indice")),
        rumour=Practice(ClueCard("rumour"), Design("RUMEUR", "Indice"), copies=3),
    ),
    "gang": _sheet(
        traction=Practice(TrickCard("traction"), Design("TRACTION", "+6", "Embrouille"), copies=3),
        colt=Practice(TrickCard("colt"), Design("COLT", "1 balle", "Embrouille"), copies=2),
        dodge=Practice(TrickCard("dodge"), Design("ESQUIVE", "-1 balle", "Embrouille")),
        sten=Practice(TrickCard("sten"), Design("STEN", "5 balles", "Super Embrouille")),
        coup_de_force=Practice(
            TrickCard("coup-de-force"), Design("COUP DE FORCE", "3 pions", "Super Embrouille")
        ),
        implantation=Practice(
            TrickCard("implantation"), Design("IMPLANTATION", "1 tour", "Super Embrouille")
        ),
    ),
}
CARDS = {name: card for sheet in SHEETS.values() for name, card in sheet.items()}
TWINS = {
    **{f"practice-{ink}-7": Twin(ink) for ink in ("red", "yellow", "green", "blue", "black")},
    **{
        f"practice-{ink}-{pips}": Twin(ink, corners)
        for ink in ("red", "black")
        for pips, corners in (("pentagons", 5), ("discs", 40))
    },
}
"""They belong to no game, and show whether a camera and a lamp keep colours and shapes apart."""


def meaning(deck: str, name: str) -> Card | None:
    return CARDS[name].card if name in _of(deck) else None


def faces(deck: str) -> list[CardFace]:
    return [_face(name) for name in (*_of(deck), *(TWINS if deck == DECK else ()))]


@cache
def picture(name: str) -> Image:
    design = TWINS[name] if name in TWINS else CARDS[name].design
    return np.asarray(draw(design).reduce(2))[..., ::-1].copy()


def _of(deck: str) -> dict[str, Practice]:
    return CARDS if deck == DECK else SHEETS.get(deck, {})


@cache
def _face(name: str) -> CardFace:
    return CardFace.of(name, picture(name))
