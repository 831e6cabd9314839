"""How much a deck may hold, which is no more than its files can, and how much it does."""

from collections import Counter
from collections.abc import Iterable, Sequence

from companion.i18n import Refusal, say
from companion.store.cards import Picture

MOST_CARDS = 3000
MOST_PICTURES = 3000
MOST_PICTURES_OF_A_CARD = 12
MOST_PICTURE_BYTES = 400_000_000


class DeckTally:
    """Kept up as cards are added, so that the last of a batch costs what the first did."""

    def __init__(self, names: Iterable[str], pictures: Sequence[Picture]) -> None:
        self.name_of: dict[str, str] = {}
        """By a picture's digest."""
        self.pictures_of: Counter[str] = Counter()
        self._names: set[str] = set()
        self._bytes = 0
        self._count(names, pictures)

    def add(self, names: Iterable[str], pictures: Sequence[Picture]) -> None:
        """Refused whole if there is no room."""
        pictured = Counter(each.name for each in pictures)
        if new := {*names, *pictured} - self._names:
            check_cards(len(self._names) + len(new))
        if pictures:
            counts = Counter({name: n + self.pictures_of[name] for name, n in pictured.items()})
            check_pictures(len(self.name_of) + len(pictures), counts)
            check_bytes(self._bytes + sum(len(each.jpeg) for each in pictures))
        self._count(new, pictures)

    def _count(self, names: Iterable[str], pictures: Sequence[Picture]) -> None:
        self._names.update(names, (each.name for each in pictures))
        self.name_of.update((each.digest, each.name) for each in pictures)
        self.pictures_of.update(each.name for each in pictures)
        self._bytes += sum(len(each.jpeg) for each in pictures)


def check_cards(cards: int) -> None:
    if cards > MOST_CARDS:
        raise Refusal(say("A deck holds {n} cards at most.", n=MOST_CARDS))


def check_bytes(of_pictures: int) -> None:
    if of_pictures > MOST_PICTURE_BYTES:
        most = MOST_PICTURE_BYTES // 10**6
        raise Refusal(say("A deck holds {n} MB of pictures at most.", n=most))


def check_pictures(total: int, by_card: Counter[str]) -> None:
    if total > MOST_PICTURES:
        raise Refusal(say("A deck holds {n} pictures at most.", n=MOST_PICTURES))
    for name, held in by_card.most_common(1):
        if held > MOST_PICTURES_OF_A_CARD:
            reason = say("“{name}” cannot have more than {n} pictures.", n=MOST_PICTURES_OF_A_CARD)
            raise Refusal(reason.given(name=name))
