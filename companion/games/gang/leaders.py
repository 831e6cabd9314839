"""The six leaders, in the rulebook's order."""

from typing import Literal, TypeAlias

from companion.i18n import Message, say

Leader: TypeAlias = Literal["pierrot", "moko", "mammouth", "gros", "monmon", "riton"]

NAMES: dict[Leader, str] = {
    "pierrot": "Pierrot le Fou",
    "moko": "Le Moko",
    "mammouth": "Le Mammouth",
    "gros": "Le Gros",
    "monmon": "Monmon",
    "riton": "Riton le Tatoué",
}

POWERS: dict[Leader, Message] = {
    "pierrot": say("{who} has a free Sten this turn."),
    "moko": say("{who} may bar one square to a player, once a turn."),
    "mammouth": say("{who}’s men take two hits each, in every fight."),
    "gros": say("{who} may bring 2 pawns into each bank being robbed."),
    "monmon": say("{who} takes 2 cards, Colt or Dodge, and shows them."),
    "riton": say("{who} takes 2 Tractions."),
}

# The rulebook leaves out Naudy, then Fefeu. Fefeu was Riton; that Naudy is Monmon is inferred.
_LEFT_OUT: dict[int, tuple[Leader, ...]] = {4: ("monmon", "riton"), 5: ("monmon",)}


def dealt(players: int, chosen: tuple[Leader, ...]) -> tuple[Leader, ...]:
    """The leaders chosen, then the usual ones for the seats that remain."""
    usual = [each for each in NAMES if each not in (*_LEFT_OUT.get(players, ()), *chosen)]
    return (*chosen, *usual)[:players]
