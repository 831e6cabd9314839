"""What the players do in each phase, for a table that has never played."""

from companion.games.gang.state import FOURTH_PHASE, Phase, State
from companion.i18n import Message, say

_USUAL = {
    Phase.SCHEMES: say(
        "Gangs with a man in a café may promise anything and sign alliances. "
        "Cards and money pass only within one café."
    ),
    Phase.MOVEMENT: say(
        "Spend 12 points: recruit first, at 4 a man, then move, at 1 a square. "
        "Hotels and cafés earn cards; banks, money."
    ),
    Phase.CARDS: say(
        "Cards are chosen, not drawn: Colts to shoot, Dodges to survive, "
        "Tractions to get the loot home."
    ),
}
_AT_ONCE = say(
    "The first gang with 20 bricks at home and a lead of 2 wins at once. "
    "A brick is a million: rob banks and rivals."
)
_AFTER_RAIDS = say(
    "Have 20 bricks at home and a lead of 2 when the raids end, and you win. "
    "A brick is a million: rob banks and rivals."
)
_ROBBERIES = say(
    "Three pawns in a bank or a rival’s base take a brick each. "
    "Settle the heists first, then the raids."
)
_WITH_THE_VAN = say(
    "Three pawns in a bank or a rival’s base take a brick each. "
    "Settle the heists, move the van by 2 dice, then raid."
)
_HEIST = say(
    "Each gang secretly orders flight or fire. Tap who flees and who falls; "
    "noting the shots is optional. Then share out."
)
_FIGHT = say(
    "The attacker fires first. Each bullet takes a Dodge card, or a man. "
    "Tap who falls; noting the shots is optional."
)


def lesson(state: State) -> Message:
    if state.fight:
        return _FIGHT if state.skirmish else _HEIST
    if state.phase is Phase.FIRST_PLAYER:
        return _AT_ONCE if state.options.wins_at_once else _AFTER_RAIDS
    if state.phase in FOURTH_PHASE:
        return _WITH_THE_VAN if state.options.van else _ROBBERIES
    return _USUAL[state.phase]
