from functools import cache
from itertools import takewhile

import cv2
import pytest

from companion.cards import practice
from companion.cards.follow.events import WHOLE, CameraArea
from companion.cards.follow.film import comings_and_goings
from companion.cards.follow.follower import Follower
from companion.cards.scenes import photograph
from companion.cards.vision.face import CardFace
from companion.cards.vision.lineup import Sighting
from companion.cards.vision.reader import Reader
from tests.support.camera import card, picture_of
from tests.support.evenings import compared, evening
from tests.support.films import Film

SMALL = {"size": (800, 450), "height": 0.42}
LEFT, MIDDLE, RIGHT = (0.2, 0.45), (0.5, 0.45), (0.8, 0.45)


@cache
def practice_reader():
    return Reader(practice.faces(practice.DECK))


class Table:
    """A film, and a follower that keeps up with it."""

    def __init__(self, seed=0, area=WHOLE, **looks):
        self.film = Film(seed, **SMALL | {"mat": "green"} | looks)
        self.taught, self.parts = None, []
        self.follower = Follower(lambda: self.taught or self, area)

    def read(self, part):
        self.parts.append(part.copy())
        return practice_reader().read(part)

    def told(self, retouch=lambda frame: frame):
        self.events = [
            event
            for frame, now in self.film.frames()
            for event in self.follower.see(retouch(frame), now)
        ]
        return [f"{change.name.lower()} {short(card.name)}" for _, change, card in self.events]

    def start_with(self, *cards):
        places = (LEFT, MIDDLE, RIGHT)
        laid = [self.film.put(each, at) for each, at in zip(cards, places, strict=False)]
        self.film.wait(1)
        assert len(self.told()) == len(cards)
        assert self.follower.is_settled
        return laid

    @property
    def identities(self):
        return [each.identity for each in self.follower.cards]


def short(name):
    return (name or "?").removeprefix("practice-")


@pytest.mark.parametrize("seed", range(3))
def test_an_evening_drawn_by_lot_is_told_as_it_happened(seed):
    film = evening(seed, gestures=6, size=(960, 540))
    delays, missed, false = compared(
        comings_and_goings(practice_reader(), film.frames()), film.truth
    )
    assert (missed, false) == ([], [])
    assert delays


@pytest.mark.parametrize(
    ("mat", "skin", "sleeve"),
    [
        ("wood", "brown", "none"),
        ("black", "dark", "black"),
        ("pale", "fair", "white"),
        ("busy", "olive", "striped"),
    ],
)
def test_a_card_outlasts_a_hand_of_the_mat_s_colour_and_leaves_when_taken(mat, skin, sleeve):
    table = Table(mat=mat, skin=skin, sleeve=sleeve)
    (colt,) = table.start_with("colt")
    before = table.identities
    table.film.rest_on(colt, 3)
    table.film.slide(colt, RIGHT, hold=1)
    assert (table.told(), table.identities) == ([], before)
    assert table.follower.cards[0].corners.mean(axis=0) == pytest.approx(colt.pose[:2], abs=5)
    table.film.take(colt)
    assert (table.told(), table.follower.cards) == (["left colt"], ())


def test_shadows_lamps_darkness_and_a_bump_are_no_event():
    table = Table(mat="busy")
    table.start_with("colt", card("INCONNUE", "7"), "sten")
    film, before = table.film, table.identities
    film.shadow(2)
    film.wait(2.5)
    for light in ((0.45, 0.55, 0.7), (0.02, 0.02, 0.02), (1.1, 1, 0.8)):
        film.light(*light)
        film.wait(2)
    film.bump(40, -20, 3)
    assert (table.told(), table.identities) == ([], before)
    film.lay("dodge", (0.35, 0.6))
    assert table.told() == ["arrived dodge"]


def test_a_restless_hand_does_not_blind_the_rest():
    table = Table()
    table.film.fidget((0.85, 0.5), seconds=7)
    table.film.wait(0.5)
    table.film.take(table.film.lay("colt", LEFT))
    told = comings_and_goings(practice_reader(), table.film.frames())
    assert compared(told, table.film.truth)[1:] == ([], [])


def test_a_card_does_not_arrive_while_it_is_held_unless_it_is_being_shown():
    table = Table()
    table.film.wait(0.3)
    table.film.lay("colt", (0.3, 0.35), hold=1.5)
    table.film.lay("sten", (0.7, 0.35), hold=4)
    assert table.told() == ["arrived colt", "arrived sten"]
    colt, sten = (
        told.at - true.at for told, true in zip(table.events, table.film.truth, strict=True)
    )
    assert sten < 0 < colt < 1


@pytest.mark.parametrize("over", ["warhead-20", card("DOS")], ids=["twin", "unknown"])
def test_a_covered_card_has_left_and_arrives_again_when_uncovered(over):
    table, name = Table(), over if isinstance(over, str) else "?"
    (under,) = table.start_with("warhead-10")
    top = table.film.cover(under, over)
    assert sorted(table.told()) == [f"arrived {name}", "left warhead-10"]
    table.film.slide(top, RIGHT)
    assert table.told() == ["arrived warhead-10"]


def test_two_copies_are_two_cards_even_when_they_overlap():
    table = Table()
    (first,) = table.start_with("door")
    second = table.film.lay("door", (0.31, 0.5))
    assert table.told() == ["arrived door"]
    one, other = table.identities
    table.film.slide(second, RIGHT)
    table.film.take(first)
    assert (table.told(), table.events[0].card.identity) == (["left door"], one)
    assert table.identities == [other]


@pytest.mark.parametrize("twin", ["warhead-20", card("OGIVE", "50 Mt")], ids=["taught", "untaught"])
def test_a_twin_in_the_very_same_place_is_noticed(twin):
    table = Table()
    (first,) = table.start_with("warhead-10")
    table.follower.forget()
    table.film.remove(first)
    table.film.put(twin, LEFT, turn=first.pose[2])
    table.film.wait()
    name = twin if isinstance(twin, str) else "?"
    assert table.told() == ["left warhead-10", f"arrived {name}"]


def test_a_film_that_is_cut_as_the_hand_goes_out_still_tells_of_its_card():
    film = Film(0, mat="green", **SMALL)
    film.wait(0.3)
    film.lay("colt", MIDDLE)
    film.end = film.truth[0].at + 0.3
    ((at, *what),) = comings_and_goings(practice_reader(), film.frames())
    assert (at < film.end, what) == (True, ["arrived", "practice-colt"])


def test_a_token_on_a_card_is_no_event():
    table = Table()
    table.start_with("warhead-10")
    table.film.wait(3)
    assert table.told(lambda frame: cv2.circle(frame, (160, 245), 26, (20, 20, 200), -1)) == []


def test_an_unknown_card_keeps_its_identity_and_is_named_once_taught():
    table, picture = Table(), card("INCONNUE", "7")
    _, stranger = table.start_with("colt", picture)
    before = table.identities
    table.film.slide(stranger, RIGHT)
    assert table.told() == []

    faces = [*practice.faces("gang"), CardFace.of("seven", table.follower.cards[1].picture)]
    table.taught = Reader(faces)
    table.film.wait(0.5)
    assert (table.told(), table.identities) == (["named seven"], before)


def test_nothing_outside_the_area_is_read():
    table = Table(area=CameraArea(0.35, 0.1, 1, 0.9))

    def marked(frame):
        frame[:, :280] = frame[:45] = frame[405:] = (255, 0, 255)
        return frame

    table.film.put("colt", LEFT)
    sten = table.film.lay("sten", MIDDLE)
    assert table.told(marked) == ["arrived sten"]
    assert not any(cv2.inRange(part, (255, 0, 255), (255, 0, 255)).any() for part in table.parts)
    assert table.follower.cards[0].corners.mean(axis=0) == pytest.approx(sten.pose[:2], abs=5)


def test_only_what_has_changed_is_read():
    table = Table()
    table.start_with("colt", "sten")
    cards, table.parts = table.follower.cards, []
    table.film.wait(3)
    assert (table.told(), table.parts) == ([], [])
    assert table.follower.cards is cards
    table.film.put("dodge", RIGHT)
    table.film.wait()
    assert table.told() == ["arrived dodge"]
    named = [[each.name for each in practice_reader().read(part)] for part in table.parts]
    assert named == [["practice-dodge"]] * 2


def follow(follower, frame, start):
    events = (each for tick in range(12) for each in follower.see(frame, start + tick / 10))
    return sorted((each.change.name, short(each.card.name)) for each in events)


def test_cards_that_hide_most_of_the_mat_from_the_start_leave_together():
    follower = Follower(practice_reader)
    assert follow(follower, photograph([picture_of("door")] * 8, 1), 0) == [("ARRIVED", "door")] * 8
    assert follow(follower, photograph([], 2), 1.2) == [("LEFT", "door")] * 8


def test_after_missed_frames_a_card_stays_and_a_copy_elsewhere_is_new():
    table = Table()
    _, door = table.start_with("colt", "door")
    colt = table.identities[0]
    table.follower.forget()
    table.film.remove(door)
    table.film.put("door", RIGHT)
    table.film.wait()
    assert (sorted(table.told()), table.identities[0]) == (["arrived door", "left door"], colt)


def test_another_size_of_frame_is_no_event():
    table = Table()
    table.start_with("colt")
    table.film.wait()
    assert table.told(lambda frame: cv2.resize(frame, (1280, 720))) == []
    assert table.follower.cards[0].corners.mean(axis=0) == pytest.approx((256, 324), abs=5)


def test_reads_that_never_agree_give_no_name():
    class Wavering:
        reads = 0

        def read(self, frame):
            self.reads += 1
            name = ("10 Mt", "20 Mt")[self.reads % 2]
            return [Sighting(name, each.corners) for each in practice_reader().read(frame)]

    reader = Wavering()
    follower = Follower(lambda: reader)
    assert follow(follower, photograph([picture_of("colt")], 1), 0) == [("ARRIVED", "?")]


@pytest.mark.parametrize(
    "area", [CameraArea(0.5, 0.5, 0.5, 0.5), CameraArea(0.9, 0, 0.1, 1), CameraArea(2, 2, 3, 3)]
)
def test_an_area_with_no_room_shows_nothing(area):
    follower = Follower(practice_reader, area)
    assert follow(follower, photograph([picture_of("colt")], 1), 0) == []
    assert follower.is_settled


def test_a_card_is_slid_away_while_the_arm_lies_over_its_old_place():
    table = Table()
    rifle = table.film.put("rifle", (0.4, 0.73))
    table.film.wait(1)
    assert table.told() == ["arrived rifle"]
    table.film.slide(rifle, (0.4, 0.27), hold=2)
    assert table.told() == []


def mistakes(film, until):
    """The events up to then that were missed or late, and those that were false."""
    frames = takewhile(lambda frame: frame[1] < until, film.frames())
    truth = [each for each in film.truth if each.at < until]
    return compared(comings_and_goings(practice_reader(), frames), truth)[1:]


def test_a_bump_that_uncovers_only_a_strip_of_a_cards_old_place_is_no_event():
    _, false = mistakes(evening(6, gestures=10), until=28.5)
    assert false == []


def test_a_hand_of_the_table_s_tint_rests_on_a_card_under_a_shadow():
    assert mistakes(evening(41), until=16) == ([], [])
