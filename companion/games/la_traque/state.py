"""Where a game of La Traque stands."""

from typing import Annotated, Literal, Self, TypeAlias

from msgspec import Meta

from companion.engine.cards import asked
from companion.engine.rules import Frozen, with_item
from companion.i18n import Message, Refusal, say

GOAL = 12
ACTIONS_A_TURN = 3
OBJECTIVES = 3
TRIBUNAL_STEP = 6
LAST_BONUS_STEP = 30

Faction: TypeAlias = Literal["usa", "cccp", "tzaar", "reseau"]
Influence: TypeAlias = Literal["military", "science", "politics"]
Category: TypeAlias = Literal[Influence, "collaborator"]
Marker: TypeAlias = Literal[1, 2, 3, 4, 5]
Level: TypeAlias = Literal[1, 2, 3]
Lane: TypeAlias = Literal["ambition", "trial"] | Influence
"""A track of a faction's board. The Réseau has one for each influence; "trial" counts levels."""
Change: TypeAlias = Annotated[int, Meta(ge=-99, le=99)]

FACTIONS: dict[Faction, Message] = {
    "usa": say("USA"),
    "cccp": say("CCCP"),
    "tzaar": say("Tzaar"),
    "reseau": say("Network"),
}
INFLUENCES: dict[Influence, Message] = {
    "military": say("Military"),
    "science": say("Science"),
    "politics": say("Politics"),
}
CATEGORIES: dict[Category, Message] = {
    "military": say("Soldier"),
    "science": say("Scientist"),
    "politics": say("Politician"),
    "collaborator": say("Collaborator"),
}
TRACKS = {"domination": say("Domination")} | {str(name): text for name, text in INFLUENCES.items()}
# The rulebook names only two of the five.
MARKERS: dict[Marker, Message] = {
    1: say("Strikes"),
    2: say("Leaders"),
    3: say("Marker {n}", n=3),
    4: say("Marker {n}", n=4),
    5: say("Marker {n}", n=5),
}


class Gain(Frozen, frozen=True, omit_defaults=True):
    domination: Annotated[Change, asked(TRACKS["domination"])] = 0
    military: Annotated[Change, asked(TRACKS["military"])] = 0
    science: Annotated[Change, asked(TRACKS["science"])] = 0
    politics: Annotated[Change, asked(TRACKS["politics"])] = 0

    def changes(self) -> dict[str, int]:
        return {track: getattr(self, track) for track in TRACKS if getattr(self, track)}


class Bonus(Frozen, frozen=True):
    """What a faction's board gives at one step. The rulebook does not print these."""

    faction: Faction
    lane: Lane
    step: Annotated[int, Meta(ge=1, le=LAST_BONUS_STEP)]
    gain: Gain


class BoardStep(Frozen, frozen=True):
    seat: int
    lane: Lane
    step: int


class Options(Frozen, frozen=True, omit_defaults=True):
    factions: tuple[Faction, ...] = ()
    first_game: bool = False
    bonuses: Annotated[tuple[Bonus, ...], Meta(max_length=200)] = ()
    by_seat: bool | None = None
    """Nobody's turn is followed. Unset means no, and lets a table's own no be remembered."""


class Power(Frozen, frozen=True):
    name: str
    used: bool = False


class Player(Frozen, frozen=True, omit_defaults=True):
    faction: Faction
    domination: int = 0
    military: int = 0
    science: int = 0
    politics: int = 0
    ambition: int = 0
    ambition_military: int = 0
    ambition_science: int = 0
    ambition_politics: int = 0
    markers: tuple[Marker, ...] = ()
    agents: int = 5
    destiny_spent: bool = False
    has_tribunal: bool = False
    powers: tuple[Power, ...] = ()
    collected: tuple[tuple[Lane, int], ...] = ()
    """The steps whose bonus has been counted, so that correcting a track pays none twice."""
    completed: tuple[str, ...] = ()
    """Those of its objectives that were given a name."""
    # The rest lasts one round.
    tribunal_in_reserve: bool = False
    passed: bool = False
    objectives: int = OBJECTIVES
    trial_held: bool = False
    captures_owed: int = 0
    """Granted by an objective or a card, and not reported yet."""

    @property
    def influence(self) -> int:
        return self.military + self.science + self.politics

    @property
    def lanes(self) -> tuple[Lane, ...]:
        return tuple(INFLUENCES) if self.faction == "reseau" else ("ambition",)

    @property
    def advances_by_captures(self) -> bool:
        return self.faction in ("tzaar", "reseau")

    @property
    def can_use_tribunal(self) -> bool:
        """To play its card or, once that is done, to hold this round's trial."""
        if self.has_tribunal:
            return not self.trial_held
        return self.ambition >= TRIBUNAL_STEP and not self.tribunal_in_reserve

    def reach(self, lane: Lane) -> int:
        return len(self.markers) if self.faction == "cccp" else int(getattr(self, field_of(lane)))

    def next_round(self) -> "Player":
        powers = tuple(Power(power.name) for power in self.powers)
        return self.but(
            passed=False,
            objectives=OBJECTIVES,
            trial_held=False,
            captures_owed=0,
            tribunal_in_reserve=False,
            powers=powers,
        )


class State(Frozen, frozen=True):
    players: tuple[Player, ...]
    bonuses: tuple[Bonus, ...]
    first_game: bool
    round: int = 1
    first: int = 0
    turn: int = 0
    """By seat, it stays with the first player."""
    actions: int = 0
    """Counted so far in this turn."""
    stage: Literal["choosing", "dealing", "playing", "maintenance", "over"] = "choosing"
    """Until the game is over, a reminder at most: any action goes on to "playing"."""
    last_round: bool = False
    prompts: tuple[Message, ...] = ()
    """What the last action asks a player to take from the table."""
    unknown_bonus: BoardStep | None = None
    """Just reached, and nobody has yet entered what the board gives there."""
    by_seat: bool = False
    turn_ran_out: bool = False
    """The last turn ended by itself on its third action, which the table may not have noticed."""

    def with_player(self, seat: int, **changes: object) -> Self:
        return self.but(players=with_item(self.players, seat, self.players[seat].but(**changes)))

    @property
    def still_in(self) -> list[int]:
        """Those who have not passed, in the order in which they play after this turn."""
        count = len(self.players)
        clockwise = ((self.turn + places) % count for places in range(1, count + 1))
        return [seat for seat in clockwise if not self.players[seat].passed]

    def is_late(self, seat: int) -> bool:
        """What this seat reports now belongs to an earlier turn."""
        return not self.by_seat and seat != self.turn

    def bonus(self, faction: Faction, lane: Lane, step: int) -> Gain | None:
        at = (faction, lane, step)
        return next((b.gain for b in self.bonuses if (b.faction, b.lane, b.step) == at), None)


def field_of(lane: Lane) -> str:
    return "ambition" if lane == "ambition" else f"ambition_{lane}"


def dealt(players: int, chosen: tuple[Faction, ...]) -> tuple[Faction, ...]:
    """The factions chosen, then the others in the rulebook's order."""
    return (*chosen, *(each for each in FACTIONS if each not in chosen))[:players]


def opening(players: int, options: Options) -> State:
    if len(set(options.factions)) < len(options.factions):
        raise Refusal(say("Two players cannot have the same faction."))
    factions = tuple(map(Player, dealt(players, options.factions)))
    return State(factions, options.bonuses, options.first_game, by_seat=bool(options.by_seat))
