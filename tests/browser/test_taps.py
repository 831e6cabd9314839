"""What a seat commonly does takes no more taps than the touchscreen is allowed for it."""

from functools import partial

import pytest

from tests.support.browser import start
from tests.support.games import NAMES


@pytest.fixture
def sit(player, browser, played):
    """Gives a check that these taps make one step, and leave the page at rest."""

    def at(game, players, *lines, **options):
        start(player, game, NAMES[:players], **options)
        player.play(*lines)
        phone = browser.phone("Léa")

        def check(*taps, **fields):
            action = played(partial(phone.tap, *taps))
            assert action.items() >= fields.items()
            phone.lacks(".panel")

        return check

    return at


def test_traque(sit):
    check = sit("traque", 1)
    check("Hide (−1 Time)", do="hide")
    check("Health −", do="adjust", track="health", by=-1)
    check("Time 19", "−", "1", "2", "OK", do="adjust", track="time", by=-12)
    check("4+", "5+", "Fight", do="fight", targets=[4, 5])


def test_la_traque(sit):
    science = {"do": "adjust", "seat": 0, "track": "science", "by": 3}
    check = sit("la-traque", 4, science, by_seat=True)
    chips = ("Cost: Science", "3"), ("Domination", "1"), ("Apollo symbols", "2")
    check("Objective", *chips, "Complete it", do="objective", science=3, points=1, apollo=2)
    check("Capture", ("Scientist", "★★"), do="capture", category="science", level=2)
    check("Military +", do="adjust", track="military", by=1)
    check("Pass", do="pass")


def test_le_gang(sit):
    riches = {"do": "adjust", "seat": 0, "track": "thunes", "by": 5_000_000}
    check = sit("gang", 6, riches, {"do": "next"})
    check("+3:00", do="extra-time")
    check("Pay", "Noé", "0.5 bricks", do="pay", to=3, amount=500_000)
    check("Pay", "Sam", "Other…", "1", ".", "4", "Pay", do="pay", to=1, amount=1_400_000)
    check("Over to Sam", do="next")


def test_la_guerre_nucleaire(player, sit):
    check = sit("nuclear-war", 3, {"do": "begin"}, population=[40, 40, 40])
    check("10 M", "Inès", do="propaganda", target=2, millions=10)
    player.play({"do": "next"}, {"do": "next"})
    check("Attack", ("Saturn", "50 Mt"), "Sam", carrier="saturn", warhead=50, target=1)
    check("Spin", do="spin")


def test_the_free_table(sit):
    check = sit("free-table", 2, counters=[{"name": "Life", "start": 20}])
    check("Life −", track="Life", by=-1)
    check("Life 19", "−", "7", "OK", track="Life", by=-7)
    check("Over to Sam", do="next")


def test_a_deal_of_tarot(sit):
    check = sit("tarot", 4)
    check(("Taker", "Sam"), do="round")
    check("Garde", ("Bouts", "2"), "4", "7", "Enter", do="round")
    check("Score it", do="next")
