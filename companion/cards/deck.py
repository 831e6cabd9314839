"""One deck, open: its cards, the teaching of new ones, and a reader that knows them all."""

import hashlib
import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import NamedTuple

import msgspec

from companion.cards import practice
from companion.cards.names import Names, checked_name
from companion.cards.pictures import from_jpeg, to_jpeg
from companion.cards.tally import DeckTally, check_pictures
from companion.cards.vision.bands import grey
from companion.cards.vision.face import INDEX_VERSION, CardFace, Index
from companion.cards.vision.geometry import Image, rectangle, size_of
from companion.cards.vision.lineup import Lineup
from companion.cards.vision.quality import is_blank, is_blurred
from companion.cards.vision.reader import Reader
from companion.engine.cards import Card, Catalogue
from companion.files import plain
from companion.games import GAMES
from companion.i18n import Message, Refusal, Text, say, say_n
from companion.store.cards import Picture
from companion.store.store import Store

logger = logging.getLogger(__name__)


class Duplicate(Refusal):
    """Under two names, a card would never be named again."""


class Entry(NamedTuple):
    """All that a deck has under one name."""

    name: str
    card: Card | None
    pictures: Sequence[Picture]

    def describe(self) -> Message:
        pictures = say_n("{n} picture", "{n} pictures", len(self.pictures))
        if self.card is None or str(self.card.label) == self.name:
            return pictures
        return say("{first}, {second}", first=self.card.label, second=pictures)


def taught(name: str, jpeg: bytes) -> Picture:
    """Worked out from the JPEG as it is kept, so that a later reader starts from the same."""
    worked = Index.of(from_jpeg(jpeg)).packed()
    return Picture(hashlib.sha256(jpeg).hexdigest(), name, jpeg, INDEX_VERSION, worked)


class Deck:
    """Change it from one thread. Another may ask for its `reader` meanwhile."""

    pictures: tuple[Picture, ...]
    _tally: DeckTally
    _lineup: Lineup | None

    def __init__(self, store: Store, name: str) -> None:
        self._store, self._cards = store, store.cards
        known = _deck_called(checked_name(name), self.all_names(store))
        self.exists = known is not None
        self.name = known or checked_name(name)
        self.catalogue = (self.name in GAMES and GAMES[self.name].cards) or Catalogue(())
        self._hold(store.cards.pictures(self.name))
        self._faces: dict[tuple[str, str], CardFace | None] = {}
        self._reader: tuple[tuple[Picture, ...], Reader] | None = None

    @staticmethod
    def all_names(store: Store) -> list[str]:
        return list(dict.fromkeys([*practice.SHEETS, practice.DECK, *store.cards.decks()]))

    def reload(self) -> None:
        """Take in what the command line has changed."""
        self._store.library.reload()
        kept = [(each.digest, each.name) for each in self.pictures]
        is_same = sorted(kept) == self._cards.digests(self.name)
        self._hold(self.pictures if is_same else self._cards.pictures(self.name))

    def values(self) -> dict[str, Card]:
        return self._cards.values(self.name)

    def names(self) -> list[str]:
        names = {*self.values(), *(each.name for each in self.pictures)}
        return sorted(names, key=lambda name: (plain(name), name))

    def entries(self) -> list[Entry]:
        """Every card, in one pass: to ask for each by name would take a pass for each."""
        values, pictures = self.values(), defaultdict(list)
        for picture in self.pictures:
            pictures[picture.name].append(picture)
        return [Entry(name, self._meaning(name, values), pictures[name]) for name in self.names()]

    def describe(self, name: str) -> Message:
        return Entry(name, self.meaning(name), self.pictures_of(name)).describe()

    def name_for(self, card: Card) -> str:
        """The name that these values go by already, or else a free one."""
        known = {**self.catalogue.listed, **self.values()}
        names = (f"{card.label} ({n})" if n > 1 else str(card.label) for n in count(1))
        same = (name for name, each in known.items() if each == card and not card.needs_a_name)
        return next(same, None) or next(name for name in names if name not in known)

    def may_have_untaught_twins(self, name: str) -> bool:
        """The game lists cards of its kind that differ by a number, and some have no picture."""
        card, pictured = self.catalogue.listed.get(name), {each.name for each in self.pictures}
        family = {
            each for each, other in self.catalogue.listed.items() if type(other) is type(card)
        }
        return name[-1].isdecimal() and "-" in name and not family <= pictured

    def pictures_of(self, name: str) -> list[Picture]:
        return [each for each in self.pictures if each.name == name]

    def count_pictures(self, name: str) -> int:
        return self._tally.pictures_of[name]

    def meaning(self, name: str) -> Card | None:
        return self._meaning(name, self.values())

    def lacks_values(self, name: str) -> bool:
        """The game's cards have values, and this one's were never given."""
        return bool(self.catalogue.kinds) and self.meaning(name) is None

    def label(self, name: str) -> Text:
        """A player's own name for a card stays as it was typed."""
        card = practice.meaning(self.name, name) or self.catalogue.listed.get(name)
        return card.label if card else name

    def reader(self) -> Reader:
        pictures = self.pictures
        if self._reader is None or self._reader[0] is not pictures:
            faces = self._faces_of(pictures)
            faces += _uncorrected(practice.faces(self.name), faces)
            self._reader = pictures, Reader(faces)
        return self._reader[1]

    def taken_for(self, image: Image, among: Iterable[Picture] | None = None) -> str | None:
        """The taught card that this picture of one card passes for."""
        if among is None:
            lineup = self._lineup = self._lineup or Lineup(self._faces_of(self.pictures))
        else:
            lineup = Lineup(self._faces_of(among))
        return _name_in(lineup, image)

    def teach(self, name: str, image: Image, card: Card | None = None) -> str:
        """The picture shows one card and nothing else. Returns the name as it is kept."""
        name = checked_name(name)
        if is_blank(image):
            raise Refusal(say("Nothing is printed on this card."))
        if is_blurred(image):
            raise Refusal(say("This picture is too blurred to learn from."))
        picture = taught(name, to_jpeg(image))
        if (known_as := self._tally.name_of.get(picture.digest, name)) != name:
            raise Duplicate(say("This very picture is already “{name}”.", name=known_as))
        self.add({name: card} if card else {}, [picture])
        return name

    def add(self, values: Mapping[str, Card | None], pictures: Iterable[Picture] = ()) -> int:
        """Pictures that are there already are left as they are. Returns how many were not."""
        kept = self._tally.name_of
        new = list({each.digest: each for each in pictures if each.digest not in kept}.values())
        self._tally.add((name for name, card in values.items() if card), new)
        self._cards.save(self.name, values, new)
        if new:
            self.pictures = (*self.pictures, *new)
        if self._lineup:
            self._lineup.extend(self._faces_of(new))
        return len(new)

    def rename(self, old: str, new: str) -> None:
        """Under a name that exists, its pictures join that card's."""
        new, card = checked_name(new), self.meaning(old)
        if new == old:
            return
        renamed = tuple(
            each._replace(name=new) if each.name == old else each for each in self.pictures
        )
        check_pictures(len(renamed), Counter(each.name for each in renamed))
        values = {old: None} if self.meaning(new) else {old: None, new: card}
        self._cards.save(self.name, values, [each for each in renamed if each.name == new])
        self._hold(renamed)

    def unteach(self, name: str, image: Image) -> None:
        """Drop the pictures of this name that are really of this card."""
        for picture in self.pictures_of(name):
            if self.taken_for(image, [picture]):
                self.drop(picture)

    def drop(self, picture: Picture) -> None:
        self._cards.save(self.name, {}, dropped=[picture])
        self._hold(each for each in self.pictures if each.digest != picture.digest)

    def forget(self, *names: str) -> None:
        gone = set(names)
        dropped = [each for each in self.pictures if each.name in gone]
        self._cards.save(self.name, dict.fromkeys(names), dropped=dropped)
        self._hold(each for each in self.pictures if each.name not in gone)

    def _meaning(self, name: str, values: Mapping[str, Card]) -> Card | None:
        given = values.get(name) or practice.meaning(self.name, name)
        return given or self.catalogue.listed.get(plain(name))

    def _hold(self, pictures: Iterable[Picture]) -> None:
        """After any change but an addition, what was worked out from the pictures starts again."""
        self.pictures = tuple(pictures)
        self._tally = DeckTally(self.values(), self.pictures)
        self._lineup = None

    def _faces_of(self, pictures: Iterable[Picture]) -> list[CardFace]:
        faces = (self._face(picture) for picture in pictures)
        return [face for face in faces if face]

    def _face(self, picture: Picture) -> CardFace | None:
        key = picture.digest, picture.name
        if key not in self._faces:
            index = self._index(picture)
            self._faces[key] = index and CardFace(
                picture.name, index, partial(from_jpeg, picture.jpeg)
            )
        return self._faces[key]

    def _index(self, picture: Picture) -> Index | None:
        """None for a damaged picture, which costs only itself."""
        if hashlib.sha256(picture.jpeg).hexdigest() != picture.digest:
            logger.warning("The picture of %r is damaged", picture.name)
            return None
        if picture.version == INDEX_VERSION:
            with suppress(msgspec.DecodeError, ValueError):
                return Index.unpacked(picture.worked)
        rebuilt = taught(picture.name, picture.jpeg)
        self._cards.rework(self.name, rebuilt)
        return Index.unpacked(rebuilt.worked)


def _name_in(lineup: Lineup, card: Image) -> str | None:
    pose = lineup.pose_in(grey(card), rectangle(size_of(card)))
    sighting = None if pose is None else lineup.identify(card, pose)
    return sighting.name if sighting else None


def _uncorrected(practice_cards: list[CardFace], learnt: list[CardFace]) -> list[CardFace]:
    """A practice card that was taught as something else gives way, or neither would be named."""
    ours, theirs = Lineup(practice_cards), Lineup(learnt)

    def is_corrected(face: CardFace) -> bool:
        name = _name_in(theirs, face.picture())
        rivals = (each for each in learnt if each.name == name != face.name)
        return any(_name_in(ours, each.picture()) == face.name for each in rivals)

    return [face for face in practice_cards if not (learnt and is_corrected(face))]


def _deck_called(typed: str, decks: Sequence[str]) -> str | None:
    """Accents may be left out, but a name with other accents is another deck."""
    for game in practice.SHEETS:
        if plain(typed) in (game, game.replace("-", " "), plain(str(GAMES[game].title))):
            return game
    names = Names(decks)
    if same := names.spelt(typed):
        return same
    return names.only(typed, names.alike(typed)) if typed.isascii() else None
